// `npm run train`: trains the Ten Pennies networks from nothing, and writes their weights.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { ROUNDS_A_STEP, train } from './training.ts';
import { weightsFile } from './weights-file.ts';

const USUAL_ROUNDS = 400_000;
const STEPS_A_CHECKPOINT = 10;

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, 1 or more.');
}

const options = program
  .name('npm run train --')
  .option('--rounds <count>', 'how many rounds to learn from', count, USUAL_ROUNDS)
  .option('--seed <text>', 'the same seed and rounds give the same weights', 'training')
  .option('--threads <count>', 'how many threads play', count, availableParallelism())
  .option('--out <file>', 'where the weights go', 'src/bots/ten-pennies/weights.ts')
  .option('--checkpoint <file>', 'where progress is saved', '.cache/training.checkpoint')
  .option('--resume', 'go on from the checkpoint')
  .parse()
  .opts<{ rounds: number; seed: string; threads: number; out: string; checkpoint: string; resume?: true }>();

const { seed, threads, out, checkpoint } = options;
const steps = Math.ceil(options.rounds / ROUNDS_A_STEP);
const command = `npm run train -- --rounds ${options.rounds} --seed ${seed}`;

if (options.resume && !existsSync(checkpoint)) program.error(`There is no checkpoint at ${checkpoint}`);
const from = options.resume ? loadCheckpoint(checkpoint) : undefined;
if (from && from.command !== command) program.error(`The checkpoint was made by another command: ${from.command}`);
for (const file of [out, checkpoint]) mkdirSync(dirname(file), { recursive: true });

const start = performance.now();
for await (const { steps: done, loss, states, weights } of train({ steps, seed, threads, from })) {
  if (done === steps) writeFileSync(out, weightsFile(weights, command));
  else if (done % STEPS_A_CHECKPOINT === 0) saveCheckpoint(checkpoint, { command, steps: done, states });
  else continue;
  const minutes = (performance.now() - start) / 60_000;
  const left = (minutes * (steps - done)) / (done - (from?.steps ?? 0));
  const time = `${minutes.toFixed(1)} minutes gone, ${left.toFixed(1)} left`;
  console.log(`${done * ROUNDS_A_STEP} of ${steps * ROUNDS_A_STEP} rounds; loss ${loss.toFixed(4)}; ${time}`);
}
const { user, system } = process.cpuUsage();
console.log(`Wrote ${out}, after ${((user + system) / 60e6).toFixed(1)} minutes of processor time`);
