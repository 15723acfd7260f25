export const seedOr = (seed: string | number | undefined): string => String(seed ?? Math.random());
