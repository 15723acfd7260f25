/** A file of the build. It is the same one whether the caller runs from dist/ or, as tests do, from src/. */
export const builtFile = (path: string): URL => new URL(`../../dist/${path}`, import.meta.url);
