// `npm run train`: compiles the trainer, so that its threads can load it, and runs it.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { installIfNeeded } from './install.js';
import { root, run } from './run.js';

const built = join(root, '.cache/trainer/training');

installIfNeeded();
run(process.execPath, ['node_modules/typescript-7/bin/tsc', '-p', 'tsconfig.training.json']);
cpSync(join(root, 'training/kernels.wat'), join(built, 'kernels.wat'));
run(process.execPath, [join(built, 'train.js'), ...process.argv.slice(2)]);
