// Type-checks and builds the library, the command and the page into dist/.
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const tsc = 'node_modules/typescript/bin/tsc';

rmSync(join(root, 'dist'), { recursive: true, force: true });
run(process.execPath, [tsc, '-p', 'tsconfig.node.json']);
chmodSync(join(root, 'dist/cli/main.js'), 0o755);
// This is also what fails the build when a language lacks a message.
run(process.execPath, [tsc, '-p', 'tsconfig.web.json']);
run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn']);
