import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SERVER_MARK } from '../../src/server/links/preview.ts';

export const BUILT_PAGE = fileURLToPath(new URL('../../dist/web', import.meta.url));

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

export interface Site {
  /** Ends with a slash: `${site.url}#/pad`. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * The built page alone, as a server would send it, with no tables behind it: enough for all but online play. With
 * `staticAt`, it is a static host that has the files, unchanged, under that path.
 */
export async function servePage(folder = BUILT_PAGE, staticAt?: string): Promise<Site> {
  const base = staticAt ?? '/';
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const body = path.startsWith(base) && (await readFile(join(folder, path.slice(base.length))).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
      'content-security-policy': "default-src 'self'",
      'cache-control': 'no-store',
    });
    if (body && !staticAt && extname(path) === '.html') response.end(`${body}`.replace('</head>', `${SERVER_MARK}$&`));
    else response.end(body || '');
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
