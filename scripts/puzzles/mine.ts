// `npm run puzzles`: mines the puzzles that the page ships. See docs/maintainers/puzzles.md.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { Tinypool } from 'tinypool';
import { mine } from '../../src/bots/puzzles/mining/mine.ts';
import { puzzleFileText } from '../../src/bots/puzzles/mining/store.ts';
import { GRADES, type Puzzle } from '../../src/bots/puzzles/puzzle.ts';
import { findGame, GAME_IDS } from '../../src/games/index.ts';

const SHIPPED = fileURLToPath(new URL('../../src/bots/puzzles/shipped', import.meta.url));

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, from 1.');
  return Number(text);
}

const command = new Command('npm run puzzles --')
  .description("Mines puzzles from bots' games. The same seed gives the same files, with any number of jobs.")
  .addArgument(new Argument('[game]', 'one game; without it, all').choices(GAME_IDS))
  .option('--seed <text>', 'decides the games that are played', 'puzzles')
  .option('--percent <n>', 'how much of a full set to mine', wholeNumber, 100)
  .option('--jobs <n>', 'threads', wholeNumber, availableParallelism())
  .option('--out <folder>', 'where to write', SHIPPED)
  .parse();
const { seed, percent, jobs, out } = command.opts<{ seed: string; percent: number; jobs: number; out: string }>();

function countsOf(puzzles: readonly Puzzle[]): Record<string, Record<string, number>> {
  const counts: Record<string, Record<string, number>> = {};
  for (const { theme, grade } of puzzles) {
    counts[theme] ??= Object.fromEntries(GRADES.map((each) => [each, 0]));
    counts[theme][grade]++;
  }
  return counts;
}

mkdirSync(out, { recursive: true });
const pool = new Tinypool({
  filename: new URL('worker.js', import.meta.url).href,
  name: 'mineGame',
  minThreads: jobs,
  maxThreads: jobs,
  execArgv: [],
});
for (const game of (command.args.length > 0 ? command.args : GAME_IDS).map(findGame)) {
  let reported = 0;
  const puzzles = await mine(game, {
    seed,
    share: percent / 100,
    run: (task) => pool.run(task),
    onProgress(games, { length }) {
      if (length < reported + 20) return;
      reported = length;
      console.log(`${game.title}: ${length} puzzles from ${games} games`);
    },
  });
  const file = join(out, `${game.id}.json`);
  writeFileSync(file, puzzleFileText(game, puzzles));
  console.log(`Wrote ${puzzles.length} puzzles to ${file}`);
  console.table(countsOf(puzzles));
}
await pool.destroy();
