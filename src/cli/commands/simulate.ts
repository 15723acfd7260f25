import { WIN, wilsonInterval } from '../../bots/arena/results.ts';
import { terminalGame } from '../games/index.ts';
import { readLineup, splitBots } from '../lineup.ts';
import { describeSetUp, readSetUp } from '../set-up.ts';
import { grid, shorten, wrap } from '../terminal/layout.ts';
import { harmless, print, printJson } from '../terminal/output.ts';
import { counted, duration, figure, percent } from '../terminal/words.ts';
import { DatasetFile } from './runs/dataset/dataset-file.ts';
import { inOrder } from './runs/dataset/in-order.ts';
import type { GameRows } from './runs/dataset/rows.ts';
import { type Plan, planOf, type RunFlags } from './runs/plan.ts';
import { type Outcome, runGames } from './runs/run.ts';
import { addInto, type Tally } from './runs/tally.ts';

export interface SimulateFlags extends RunFlags {
  readonly bots: string;
  readonly dataset?: string;
  readonly force?: boolean;
}

/** All rounds together: how many there were, then each statistic's total. */
const roundTotals = ({ game }: Plan, { rounds }: Tally): number[] =>
  rounds.reduce(addInto, [0, ...terminalGame(game).statistics.each.map(() => 0)]);

function summaryJson(plan: Plan, { tally, seconds }: Outcome): object {
  const { game, players, rules, bots, seed } = plan;
  const { each, byRound } = terminalGame(game).statistics;
  const named = ([rounds, ...totals]: readonly number[]): object => ({
    rounds,
    ...Object.fromEntries(each.map(({ key }, place) => [key, totals[place]])),
  });
  return {
    game,
    players,
    rules,
    bots,
    seed,
    games: tally.games,
    moves: tally.moves,
    seconds,
    wins: tally.wins.map((parts) => parts / WIN),
    meanScores: tally.scores.map((total) => total / tally.games),
    fewestRounds: tally.fewestRounds,
    mostRounds: tally.mostRounds,
    ...named(roundTotals(plan, tally)),
    ...(byRound && { byRound: tally.rounds.map(named) }),
  };
}

function seatTable({ game, bots }: Plan, { games, wins, scores }: Tally): string[] {
  const rows = bots.map((bot, seat) => {
    const rate = wins[seat] / WIN / games;
    const interval = wilsonInterval(rate, games).map(percent).join(' to ');
    return [`${seat}`, shorten(harmless(bot), 30), percent(rate), interval, figure(scores[seat] / games, 1)];
  });
  return grid(
    [['Seat', 'Bot', 'Wins', '95% interval', `Mean ${terminalGame(game).statistics.scoreUnit}`], ...rows],
    'rlr',
  );
}

function roundTable(plan: Plan, tally: Tally): string[] {
  const { each, byRound } = terminalGame(plan.game).statistics;
  const totals = roundTotals(plan, tally);
  if (totals[0] === 0) return ['  No round was finished.'];
  const row = (label: string, [rounds, ...sums]: readonly number[], over = rounds): string[] => [
    label,
    ...each.map(({ share }, place) => (share ? percent(sums[place] / rounds) : figure(sums[place] / over, 1))),
  ];
  const perGame = row('Per game', totals, tally.games).map((cell, place) => (each[place - 1]?.share ? '' : cell));
  return grid([
    ['Means', ...each.map(({ label }) => label)],
    ...(byRound ? tally.rounds.map((sums, place) => row(`Round ${place + 1}`, sums)) : []),
    row('Per round', totals),
    perGame,
  ]);
}

function gameLength(plan: Plan, tally: Tally): string {
  const { games, moves, fewestRounds, mostRounds } = tally;
  const rounds =
    fewestRounds === mostRounds
      ? counted(mostRounds, 'round')
      : `${figure(roundTotals(plan, tally)[0] / games, 1)} rounds (${fewestRounds} to ${figure(mostRounds)})`;
  return `A game takes ${rounds} and ${figure(moves / games)} moves on average.`;
}

async function runIntoDataset(plan: Plan, flags: RunFlags, dataset: DatasetFile): Promise<Outcome> {
  const add = inOrder((game: GameRows) => dataset.add(game));
  const outcome = await runGames({ ...plan, dataset: true }, flags, async ({ from, rows }) => {
    await add(from, rows);
    return counted(dataset.rows, 'row');
  });
  dataset.finish(plan);
  return outcome;
}

export async function simulate(name: string, flags: SimulateFlags): Promise<void> {
  const typed = splitBots(flags.bots);
  const setUp = readSetUp(name, flags, typed.length);
  const bots = readLineup(setUp.game, typed, setUp.players);
  const dataset = flags.dataset === undefined ? null : new DatasetFile(flags.dataset, flags.force === true);
  const plan = planOf(setUp, flags, bots, false);
  const outcome = await (dataset ? runIntoDataset(plan, flags, dataset) : runGames(plan, flags));
  if (flags.json) return printJson({ ...summaryJson(plan, outcome), ...(dataset && { rows: dataset.rows }) });
  const { tally, seconds } = outcome;
  print([
    ...wrap(describeSetUp(setUp)),
    `${counted(tally.games, 'game')}, seed ${harmless(plan.seed)}`,
    '',
    ...seatTable(plan, tally),
    '',
    ...roundTable(plan, tally),
    '',
    gameLength(plan, tally),
    `Played in ${duration(seconds)}: ${figure(tally.moves / seconds)} moves a second.`,
    ...(plan.records ? [`The records are in ${harmless(plan.records.path)}`] : []),
    ...(dataset ? [`The dataset, with ${counted(dataset.rows, 'row')}, is in ${harmless(dataset.path)}`] : []),
  ]);
}
