// `npm run train`: trains the Ten Pennies networks from nothing, and writes their weights.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { train } from './training.ts';
import { commandOf, USUAL, weightsFile } from './weights-file.ts';

const CHECKPOINTS = 50;

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, 1 or more.');
}

const options = program
  .name('npm run train --')
  .option('--rounds <count>', 'how many rounds to learn from', count, USUAL.rounds)
  .option('--seed <text>', 'the same seed and rounds give the same weights', USUAL.seed)
  .option('--threads <count>', 'how many threads play', count, availableParallelism())
  .option('--out <file>', 'where the weights go', 'src/bots/ten-pennies/weights.ts')
  .option('--checkpoint <file>', 'where progress is saved', '.cache/training.checkpoint')
  .option('--resume', 'go on from the checkpoint')
  .parse()
  .opts<{ rounds: number; seed: string; threads: number; out: string; checkpoint: string; resume?: true }>();

const { rounds, seed, threads, out, checkpoint } = options;
const command = commandOf(options);

if (options.resume && !existsSync(checkpoint)) program.error(`There is no checkpoint at ${checkpoint}`);
const from = options.resume ? loadCheckpoint(checkpoint) : undefined;
if (from && from.command !== command) program.error(`The checkpoint was made by another command: ${from.command}`);
for (const file of [out, checkpoint]) mkdirSync(dirname(file), { recursive: true });

const start = performance.now();
let first: number | undefined;
for await (const { steps, done, loss, states, weights } of train({ rounds, seed, threads, from })) {
  first ??= done - done / steps;
  if (done === 1) writeFileSync(out, weightsFile(weights, command));
  else if (steps % Math.ceil(steps / done / CHECKPOINTS) === 0) saveCheckpoint(checkpoint, { command, steps, states });
  else continue;
  const minutes = (performance.now() - start) / 60_000;
  const time = `${minutes.toFixed(1)} minutes gone, about ${Math.round((minutes * (1 - done)) / (done - first))} left`;
  console.log(`${Math.round(done * rounds)} of ${rounds} rounds; loss ${loss.toFixed(4)}; ${time}`);
}
const { user, system } = process.cpuUsage();
console.log(`Wrote ${out}, after ${((user + system) / 60e6).toFixed(1)} minutes of processor time`);
