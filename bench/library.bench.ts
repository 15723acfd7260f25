// What a bot's author gets from the library as it is built, by processor time on one core.
import type * as Library from '../src/index.ts';
import { report } from './report.ts';

const { builtInBot, resumeGame, sampleGame, startGame }: typeof Library = await import(
  new URL('../dist/index.js', import.meta.url).href
);

const SECONDS = 1;

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Microseconds for each unit of work, after a warm-up. `work` says how many units it did. */
function cost(work: () => number): number {
  function runFor(seconds: number): number {
    const start = processorSeconds();
    let units = 0;
    while (processorSeconds() - start < seconds) units += work();
    return (1e6 * (processorSeconds() - start)) / units;
  }
  runFor(SECONDS / 2);
  return runFor(SECONDS);
}

/** Results are kept, so that the compiler cannot leave out the making of them. */
const kept: unknown[] = [];

function costOf(make: (time: number) => unknown): number {
  const TIMES = 500;
  return cost(() => {
    for (let time = 0; time < TIMES; time++) kept[time % 16] = make(time);
    return TIMES;
  });
}

/** Whole games of random moves, with their set-up, shuffles and scoring. */
function moveCost(game: Library.GameId, games: number): number {
  let seed = 0;
  return cost(() => {
    let moves = 0;
    for (let left = games; left > 0; left--) {
      for (const match = startGame(game, { seed: seed++ }); !match.over; moves++) {
        const legal = match.legalMoves();
        match.play(legal[Math.floor(Math.random() * legal.length)]);
      }
    }
    return moves;
  });
}

/** A long game, ten moves from its start and ten from its end. */
function positionsIn(game: Library.GameId, rules: object): { moves: number; match: Library.Match }[] {
  const bot = builtInBot('casual', { seed: 1 });
  const whole = startGame(game, { rules, seed: 1 });
  while (!whole.over) whole.play(bot(whole.view()));
  const record = whole.record();
  return [10, record.log.length - 10].map((entries) => {
    const log = record.log.slice(0, entries);
    return { moves: log.filter((entry) => /^\d/.test(entry)).length, match: resumeGame({ ...record, log }) };
  });
}

/** The first view in a game between casual bots that `wanted` picks, and the view after it. */
function viewsIn(game: Library.GameId, wanted: (view: Library.View) => boolean): Library.View[] {
  const bot = builtInBot('casual', { seed: 1 });
  for (let seed = 0; ; seed++) {
    for (const match = startGame(game, { seed }); !match.over; ) {
      const view = match.view();
      match.play(bot(view));
      if (wanted(view)) return [view, match.view()];
    }
  }
}

const GAMES = [
  { game: 'sixes', title: 'Sixes', games: 50, target: { atLeast: 2_000_000 }, rules: { chips: 100, maxRounds: 99 } },
  {
    game: 'ten-pennies',
    title: 'Ten Pennies',
    games: 2,
    target: undefined,
    rules: { contracts: Array(30).fill([3, 3]) },
  },
] as const;

for (const { game, title, games, target, rules } of GAMES) {
  const move = moveCost(game, games);
  report(`${title}, legalMoves and play`, 1e6 / move, 'moves/s', target);
  for (const { moves, match } of positionsIn(game, rules)) {
    const clone = costOf(() => match.clone());
    report(`${title}, a clone after ${moves} moves`, clone, 'µs');
    report('The same, in moves', clone / move, 'moves', { atMost: 10 });
  }
}

const inRound3 = (moves: number) => (view: Library.View) => view.round === 3 && view.moves.length === moves;
for (const [title, views] of [
  ['Sixes', viewsIn('sixes', inRound3(15))],
  ['Ten Pennies', viewsIn('ten-pennies', inRound3(40))],
  ['Ten Pennies after a restock', viewsIn('ten-pennies', ({ moves }) => moves.at(-20) === 'restock')],
] as const) {
  const sampleCost = (different: number): number => costOf((seed) => sampleGame(views[seed % different], { seed }));
  report(`${title}, sampleGame`, sampleCost(1), 'µs');
  report('The same, with a new view each time', sampleCost(2), 'µs');
}
