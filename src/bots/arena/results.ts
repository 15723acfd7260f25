// One bot's win rate against a table of others, when every deal is played once from each seat.

/** One win. Up to eight winners can divide it exactly, so sums do not depend on the order of adding. */
export const WIN = 840;

export const shareOfWin = (winners: readonly number[], seat: number): number =>
  winners.includes(seat) ? WIN / winners.length : 0;

/** Game `index` of a run, from 0: its deal, and the measured bot's seat. */
export const rotation = (index: number, players: number): { deal: number; seat: number } => ({
  deal: Math.floor(index / players),
  seat: index % players,
});

/**
 * The spread between deals is estimated as if this many deals of independent games had been seen too. This keeps the
 * interval wide when a few deals happen to agree. When many agree, its width is about 3 divided by their number.
 */
export const PRIOR_DEALS = 3;
const Z = 1.959964;

/** Student's 97.5% point, by its expansion in 1/df: within 1% from three degrees of freedom. */
export const studentT = (df: number): number =>
  Z +
  (Z ** 3 + Z) / (4 * df) +
  (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * df ** 2) +
  (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / (384 * df ** 3);

export function wilsonInterval(rate: number, games: number, point: number = Z): [number, number] {
  const pull = point ** 2 / games;
  const middle = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return [rate === 0 ? 0 : middle - reach, rate === 1 ? 1 : middle + reach];
}

/** Takes results in any order, and gives the same figures for all. */
export class ArenaResults {
  games = 0;
  private won = 0;
  private readonly players: number;
  /** Deals with games still to come. */
  private readonly open = new Map<number, { games: number; won: number }>();
  private readonly whole = { deals: 0, won: 0, squares: 0 };

  constructor(players: number) {
    this.players = players;
  }

  /** `share` is in parts of `WIN`. */
  add(index: number, share: number): void {
    this.games++;
    this.won += share;
    const { deal } = rotation(index, this.players);
    const { games, won } = this.open.get(deal) ?? { games: 0, won: 0 };
    if (games + 1 < this.players) {
      this.open.set(deal, { games: games + 1, won: won + share });
      return;
    }
    this.open.delete(deal);
    this.whole.deals++;
    this.whole.won += won + share;
    this.whole.squares += (won + share) ** 2;
  }

  get deals(): number {
    return this.whole.deals + this.open.size;
  }

  get winRate(): number {
    return this.won / WIN / this.games;
  }

  /** Wilson's 95% interval, for as many independent games as these are worth, judged by how much the deals differ. */
  interval(): [number, number] {
    const { winRate, games, deals } = this;
    const df = deals - 1 + PRIOR_DEALS;
    const independent = (winRate * (1 - winRate) * games) / deals;
    const designEffect = independent === 0 ? 1 : (this.squaresBetweenDeals() / independent + PRIOR_DEALS) / df;
    return wilsonInterval(winRate, games / designEffect, studentT(df));
  }

  /** The sum, over deals, of the square of wins less the wins expected. */
  private squaresBetweenDeals(): number {
    const rate = this.won / this.games;
    const expected = rate * this.players;
    let squares = this.whole.squares - 2 * expected * this.whole.won + this.whole.deals * expected ** 2;
    for (const { games, won } of this.open.values()) squares += (won - rate * games) ** 2;
    return Math.max(0, squares) / WIN ** 2;
  }
}
