import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { mountPage } from './page.ts';
import { temporaryFolder } from './testing/folders.ts';

const SCRIPT = 'console.log("deal");'.repeat(100);

function site() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'assets'));
  const files = { 'index.html': '<p>Hello', 'sw.js': SCRIPT, 'assets/app-a1b2.js': SCRIPT, 'icon.png': 'PNG' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const app = Fastify();
  mountPage(app, folder);
  // As in an upgrade under a running server.
  rmSync(folder, { recursive: true });
  return (url, headers) => app.inject({ url, headers });
}

test('assets are cached for good; the page and its service worker are checked each time', async () => {
  const get = site();
  expect((await get('/assets/app-a1b2.js')).headers['cache-control']).toContain('immutable');
  for (const url of ['/', '/index.html?v=1', '/sw.js']) {
    const { headers } = await get(url);
    expect(headers['cache-control']).toBe('no-cache');
    expect((await get(url, { 'if-none-match': headers.etag })).statusCode).toBe(304);
    expect((await get(url, { 'if-none-match': 'W/"older"' })).statusCode).toBe(200);
  }
  expect((await get('/sw.js')).headers['content-type']).toBe('text/javascript; charset=utf-8');
});

test.each([
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['br;q=0, gzip;q=0.5', 'gzip', gunzipSync],
  ['identity', undefined, (bytes) => bytes],
])('a browser that accepts "%s" gets %s', async (accepted, encoding, decode) => {
  const get = site();
  const { headers, rawPayload } = await get('/sw.js', { 'accept-encoding': accepted });
  expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'accept-encoding']);
  expect(decode(rawPayload).toString()).toBe(SCRIPT);
  expect((await get('/icon.png', { 'accept-encoding': accepted })).body).toBe('PNG');
});

test('nothing but the built files is served', async () => {
  const get = site();
  for (const url of ['/assets/', '/assets/gone.js', '/..%2fpackage.json'])
    expect((await get(url)).statusCode).toBe(404);
});
