import type { Plugin } from 'vite';

/** The server's policy, less `frame-ancestors`, which only a header can set. */
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Builds into site/, and puts in the page the security policy that a static host will not send. */
export const forStaticHost = (): Plugin => ({
  name: 'static-host',
  apply: (_, { mode }) => mode === 'site',
  config: () => ({ build: { outDir: '../../site' } }),
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    $&`),
});
