// Type-checks and builds the library, the command and the page into dist/.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { root, run } from './run.js';

const tsc = 'node_modules/typescript-7/bin/tsc';

rmSync(join(root, 'dist'), { recursive: true, force: true });
run(process.execPath, [tsc, '-p', 'tsconfig.node.json']);
chmodSync(join(root, 'dist/cli/main.js'), 0o755);
// This is also what fails the build when a language lacks a message.
run(process.execPath, [tsc, '-p', 'tsconfig.web.json']);
run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn']);

// The server sends these copies to browsers that accept them. The HTML has none, since it gets its link preview added.
const page = join(root, 'dist/web');
for (const name of readdirSync(page, { recursive: true })) {
  if (!/\.(js|css|svg|txt|webmanifest)$/.test(name)) continue;
  const bytes = readFileSync(join(page, name));
  writeFileSync(join(page, `${name}.br`), brotliCompressSync(bytes));
  writeFileSync(join(page, `${name}.gz`), gzipSync(bytes, { level: 9 }));
}
