// `potluck arena --bots`: several bots, and a rating for each.
import { type Interval, type Rating, TournamentResults } from '../../bots/arena/ratings.ts';
import { mostSeats } from '../../bots/arena/seating.ts';
import { eachSeat } from '../../core/game.ts';
import { WrongCall } from '../failure.ts';
import { readBot, splitBots } from '../lineup.ts';
import { describeSetUp, readSetUp, seedOf } from '../set-up.ts';
import { grid, shorten, wrap } from '../terminal/layout.ts';
import { harmless, print, printJson } from '../terminal/output.ts';
import { counted, duration, percent, signed } from '../terminal/words.ts';
import { planOf, type RunFlags } from './runs/plan.ts';
import { runGames } from './runs/run.ts';

export interface TournamentFlags extends RunFlags {
  readonly bots: string;
}

const MOST_BOTS = 32;
const WIDEST_NAME = 20;

const points = (rating: number): string => signed(Math.round(rating));
const range = (interval: Interval): string => interval.map(points).join(' to ');

function ratingLines(ratings: readonly Rating[], bots: readonly string[], seatsEach: number): string[] {
  const names = bots.map(harmless);
  const short = names.map((name) => shorten(name, WIDEST_NAME));
  // A name that is cut short or repeated is told apart by its place in --bots.
  const labels = short.map((name, bot) =>
    name === names[bot] && short.indexOf(name) === short.lastIndexOf(name) ? name : `${name} #${bot + 1}`,
  );
  const rows = ratings.map(({ bot, rating, interval, wins, leads: [next] }) => [
    labels[bot],
    points(rating),
    range(interval),
    percent(wins / seatsEach),
    next ? range(next.interval) : '',
  ]);
  const notes = ratings.flatMap(({ bot, wins, leads: [next] }) => [
    ...(short[bot] === names[bot] ? [] : [`#${bot + 1} is ${names[bot]}`]),
    ...(next && next.interval[0] <= 0 ? [`These games do not tell ${labels[bot]} from ${labels[next.bot]}.`] : []),
    ...(wins === 0 ? [`${labels[bot]} won no game, so its true rating may be far lower.`] : []),
  ]);
  return [
    ...grid([['Bot', 'Rating', '95% interval', 'Wins', 'Lead on the next'], ...rows]),
    '',
    ...notes.flatMap(wrap),
  ];
}

export async function tournament(name: string, flags: TournamentFlags): Promise<void> {
  const setUp = readSetUp(name, flags);
  const { game, players, rules } = setUp;
  const bots = splitBots(flags.bots).map((typed) => readBot(game, typed));
  if (bots.length < 2 || bots.length > MOST_BOTS) {
    throw new WrongCall(`--bots takes 2 to ${MOST_BOTS} bots with commas between, not ${bots.length}`);
  }
  const seed = seedOf(flags);
  const seating = { bots: bots.length, seats: players, seed };
  // Only a whole deal gives every bot the same cards.
  const deals = Math.ceil(flags.games / bots.length);
  const games = deals * bots.length;
  const lineup = eachSeat(mostSeats(seating), bots).flat();
  const plan = { ...planOf(setUp, { ...flags, games, seed }, lineup, false), tournament: seating };

  const results = new TournamentResults(seating, deals);
  const { tally, seconds } = await runGames(plan, flags, ({ from, winners }) => {
    for (const [place, seats] of winners.entries()) results.add(from + place, seats);
    return '';
  });

  const ratings = results.ratings();
  const seatsEach = deals * players;
  const evenShare = 1 / players;
  if (flags.json) {
    const rows = ratings.map(({ bot, leads, ...figures }) => ({
      bot: bots[bot],
      ...figures,
      winRate: figures.wins / seatsEach,
      leads: leads.map((lead) => ({ ...lead, bot: bots[lead.bot] })),
    }));
    const asked = { game: game.id, players, rules, bots, seed };
    return printJson({ ...asked, games, deals, ratings: rows, evenShare, moves: tally.moves, seconds });
  }
  print([
    ...wrap(describeSetUp(setUp)),
    `${counted(games, 'game')} on ${counted(deals, 'deal')}, seed ${harmless(seed)}, in ${duration(seconds)}`,
    '',
    ...ratingLines(ratings, bots, seatsEach),
    ...wrap(`A rating of 0 is the bots' mean strength, and 120 more wins twice as often.`),
    ...wrap(`Wins are for each seat played, where ${percent(evenShare)} is even.`),
  ]);
}
