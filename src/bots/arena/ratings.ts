// Ratings from a tournament, with intervals that take each deal, and not each game, as one observation.
import { addOuter, dot, type Matrix, solve, times, zeroMatrix, zeros } from './matrix.ts';
import { PRIOR_DEALS, rotation, studentT, WIN } from './results.ts';
import { type Tournament, tablesOf } from './seating.ts';
import { chancesAt, expectedWins, fitStrengths, informationOf, type Lineup } from './strengths.ts';

export type Interval = [low: number, high: number];

export interface Rating {
  /** The bot's place in the tournament's list. */
  readonly bot: number;
  /** On Elo's scale, where 400 more is ten times the chance of winning. A bot of the mean strength has 0. */
  readonly rating: number;
  readonly interval: Interval;
  /** A shared win counts as its share. */
  readonly wins: number;
  /** How far it is above each bot that is rated after it, in their order. */
  readonly leads: readonly { readonly bot: number; readonly lead: number; readonly interval: Interval }[];
}

/** Each bot is given this many wins at an imagined table of them all, so that one that never wins has a rating. */
const PRIOR_WINS = 0.5;
const ELO = 400 / Math.LN10;

function lineupOf(table: readonly number[], bots: number): Lineup {
  const seats = zeros(bots);
  for (const bot of table) seats[bot]++;
  return { seats, games: 1 };
}

/** Takes results in any order, and gives the same figures for all. */
export class TournamentResults {
  private readonly tournament: Tournament;
  private readonly deals: number;
  /** By deal, then bot: its wins, in parts of `WIN`. */
  private readonly won: Uint16Array;

  constructor(tournament: Tournament, deals: number) {
    this.tournament = tournament;
    this.deals = deals;
    this.won = new Uint16Array(deals * tournament.bots);
  }

  /** `winners` are seats. */
  add(index: number, winners: readonly number[]): void {
    const { bots } = this.tournament;
    const { deal, seat: game } = rotation(index, bots);
    const table = tablesOf(this.tournament, deal)[game];
    for (const seat of winners) this.won[deal * bots + table[seat]] += WIN / winners.length;
  }

  /** Best first, once every game is in. */
  ratings(): Rating[] {
    const { bots } = this.tournament;
    const parts = zeros(bots);
    for (let place = 0; place < this.won.length; place++) parts[place % bots] += this.won[place];
    const wins = parts.map((count) => count / WIN);
    const lineups = [...this.lineups(), { seats: wins.map(() => 1), games: PRIOR_WINS * bots }];
    const strengths = fitStrengths(
      lineups,
      wins.map((count) => count + PRIOR_WINS),
    );
    const around = this.intervalMaker(informationOf(lineups, strengths), strengths);
    const order = [...wins.keys()].sort((one, other) => strengths[other] - strengths[one]);

    return order.map((bot, place) => {
      // The estimate is nearest to normal as the log odds against all the others, so the interval is made there.
      const others = strengths.map((strength, other) => (other === bot ? 0 : strength));
      const rest = others.reduce((total, strength) => total + strength);
      const odds = Math.log(strengths[bot] / rest);
      const ratingAt = (logOdds: number): number => ELO * Math.log(bots / (1 + Math.exp(-logOdds)));
      const [low, high] = around(odds, others.map((strength) => -strength / rest).with(bot, 1));
      const leads = order.slice(place + 1).map((other) => {
        const lead = Math.log(strengths[bot] / strengths[other]);
        const [least, most] = around(lead, zeros(bots).with(bot, 1).with(other, -1));
        return { bot: other, lead: ELO * lead, interval: [ELO * least, ELO * most] as Interval };
      });
      return { bot, rating: ratingAt(odds), interval: [ratingAt(low), ratingAt(high)], wins: wins[bot], leads };
    });
  }

  private lineupsOn(deal: number): Lineup[] {
    return tablesOf(this.tournament, deal).map((table) => lineupOf(table, this.tournament.bots));
  }

  private lineups(): Iterable<Lineup> {
    const lineups = new Map<string, Lineup>();
    for (let deal = 0; deal < this.deals; deal++) {
      for (const lineup of this.lineupsOn(deal)) {
        const key = lineup.seats.join();
        const known = lineups.get(key);
        if (known) known.games++;
        else lineups.set(key, lineup);
      }
    }
    return lineups.values();
  }

  /**
   * Makes the 95% interval of an estimate, given its slope in each strength's logarithm. The variance is the sandwich
   * estimate with deals as clusters, drawn toward that of independent games as in `ArenaResults`.
   */
  private intervalMaker(information: Matrix, strengths: number[]): (estimate: number, slopes: number[]) => Interval {
    const { deals, won } = this;
    const { bots } = this.tournament;
    const df = deals - 1 + PRIOR_DEALS;
    const spread = zeroMatrix(bots);
    for (let deal = 0; deal < deals; deal++) {
      const expected = expectedWins(this.lineupsOn(deal), strengths);
      const surplus = expected.map((count, bot) => won[deal * bots + bot] / WIN - count);
      addOuter(spread, surplus, deals / df);
    }
    // The imagined wins are observations too. Without them, a bot that never wins would seem to be known exactly.
    const chances = chancesAt(zeros(bots).fill(1), strengths);
    for (const winner of chances.keys()) {
      const surplus = chances.map((chance, bot) => Number(bot === winner) - chance);
      addOuter(spread, surplus, PRIOR_WINS);
    }
    return (estimate, slopes) => {
      const influence = solve(information, slopes);
      const variance = dot(influence, times(spread, influence)) + (PRIOR_DEALS / df) * dot(influence, slopes);
      const reach = studentT(df) * Math.sqrt(variance);
      return [estimate - reach, estimate + reach];
    };
  }
}
