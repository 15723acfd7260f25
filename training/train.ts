// `npm run train`: trains the Ten Pennies networks from nothing, and writes their weights.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { beginAlike, scheduleOf } from './schedule.ts';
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

const { rounds, seed, threads, out } = options;
const schedule = scheduleOf(rounds);

if (options.resume && !existsSync(options.checkpoint)) program.error(`There is no checkpoint at ${options.checkpoint}`);
const from = options.resume ? loadCheckpoint(options.checkpoint) : undefined;
if (from && from.seed !== seed) program.error(`The checkpoint was made with --seed ${from.seed}`);
if (from && !beginAlike(from.schedule, schedule, from.steps)) {
  program.error(`A run of ${rounds} rounds does not pass through the checkpoint. Give the --rounds that made it`);
}
for (const file of [out, options.checkpoint]) mkdirSync(dirname(file), { recursive: true });

const start = performance.now();
for await (const { loss, weights, checkpoint } of train({ schedule, seed, threads, from })) {
  const { steps } = checkpoint;
  if (steps === schedule.steps) writeFileSync(out, weightsFile(weights, commandOf(options)));
  else if (steps % Math.ceil(schedule.steps / CHECKPOINTS) === 0) saveCheckpoint(options.checkpoint, checkpoint);
  else continue;
  const minutes = (performance.now() - start) / 60_000;
  const left = Math.round((minutes * (schedule.steps - steps)) / (steps - (from?.steps ?? 0)));
  const done = `${Math.round((rounds * steps) / schedule.steps)} of ${rounds} rounds`;
  console.log(`${done}; loss ${loss.toFixed(4)}; ${minutes.toFixed(1)} minutes gone, about ${left} left`);
}
const { user, system } = process.cpuUsage();
console.log(`Wrote ${out}, after ${((user + system) / 60e6).toFixed(1)} minutes of processor time`);
