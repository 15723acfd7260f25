// Guesses which shuffle each card that has been seen came from. After a restock, twins make that a puzzle: the guesses
// must not use a card twice, or give a seat more cards from a shuffle than it had drawn by then.
import type { Random } from '../../core/random.ts';
import { pickWeighted } from '../pick.ts';
import type { Shown, Shuffle } from './shuffles.ts';

/** The guess that one card came from one shuffle. */
interface Guess {
  /** The card's place among those shown. */
  readonly place: number;
  readonly shuffle: number;
  /** The first is the supply of its face. */
  readonly limits: Limit[];
}

/** At most `most` of these guesses can be right. */
interface Limit {
  readonly most: number;
  readonly guesses: Guess[];
  used: number;
  /** It grows each time that the limit is repaired, so that repairs do not go round in a circle. */
  weight: number;
}

const slack = ({ most, used }: Limit): number => most - used;

export class Origins {
  /** By card shown: the guesses that could be made. */
  private readonly options: Guess[][];
  private readonly limits: Limit[] = [];

  /** `inOrder` lists the places of cards that are known to have come in that order. */
  constructor(shuffles: readonly Shuffle[], shown: readonly Shown[], inOrder: readonly number[]) {
    this.options = shown.map(() => []);
    for (const [shuffle, { copies, drawn }] of shuffles.entries()) {
      const byFace = copies.map((): Guess[] => []);
      const bySeat = drawn.map((): Guess[] => []);
      for (const [place, { seat, card, shuffle: latest }] of shown.entries()) {
        if (latest < shuffle || copies[card] === 0) continue;
        const guess = { place, shuffle, limits: [] };
        for (const list of [this.options[place], byFace[card], bySeat[seat]]) list.push(guess);
      }
      for (const [card, guesses] of byFace.entries()) this.limit(copies[card], guesses);
      for (const [seat, guesses] of bySeat.entries()) {
        this.limit(drawn[seat], guesses);
        for (const [before, { place }] of guesses.entries()) {
          const then = shown[place];
          if (then.shuffle === shuffle && before >= then.drawn) this.limit(then.drawn, guesses.slice(0, before + 1));
        }
      }
    }
    for (let next = 1; next < inOrder.length; next++) {
      for (let from = 1; from < shuffles.length; from++) {
        const late = this.options[inOrder[next - 1]].filter(({ shuffle }) => shuffle >= from);
        this.limit(1, [...late, ...this.options[inOrder[next]].filter(({ shuffle }) => shuffle < from)]);
      }
    }
  }

  private limit(most: number, guesses: Guess[]): void {
    if (guesses.length === 0) return;
    const limit = { most, guesses, used: 0, weight: 1 };
    this.limits.push(limit);
    for (const { limits } of guesses) limits.push(limit);
  }

  /** By card shown: its shuffle. Null if so many repairs of a random first try do not make it fit. */
  guess(random: Random, repairs: number): number[] | null {
    const { options } = this;
    if (options.some((guesses) => guesses.length === 0)) return null;
    for (const limit of this.limits) {
      limit.used = 0;
      limit.weight = 1;
    }
    const made: Guess[] = [];
    /** It may also list limits that have since been mended. */
    const broken: Limit[] = [];
    function make(guess: Guess): void {
      if (guess.place < made.length) for (const limit of made[guess.place].limits) limit.used--;
      made[guess.place] = guess;
      for (const limit of guess.limits) if (limit.used++ === limit.most) broken.push(limit);
    }

    for (const guesses of options) {
      make(guesses[guesses.length === 1 ? 0 : Math.max(0, pickWeighted(guesses.map(waysFor), random))]);
    }
    for (let left = repairs; broken.length > 0; ) {
      const place = random.below(broken.length);
      if (slack(broken[place]) >= 0) broken.splice(place, 1);
      else {
        const repair = left-- > 0 && this.repairFor(broken[place], made, random);
        if (!repair) return null;
        make(repair);
      }
    }
    return made.map(({ shuffle }) => shuffle);
  }

  /** Another guess for one of the cards that break a limit. It breaks as few other limits as it can. */
  private repairFor(broken: Limit, made: readonly Guess[], random: Random): Guess | undefined {
    broken.weight++;
    let best: Guess[] = [];
    let least = Number.POSITIVE_INFINITY;
    for (const guess of broken.guesses) {
      if (made[guess.place] !== guess) continue;
      for (const other of this.options[guess.place]) {
        if (other.limits.includes(broken)) continue;
        let harm = 0;
        for (const limit of other.limits) if (slack(limit) <= 0) harm += limit.weight;
        for (const limit of guess.limits) if (slack(limit) < 0) harm -= limit.weight;
        if (harm < least) [best, least] = [[], harm];
        if (harm === least) best.push(other);
      }
    }
    return best[random.below(best.length)];
  }
}

/** The copies of the face that are left in the shuffle, times the seat's places for one. */
function waysFor({ limits }: Guess): number {
  let places = Number.POSITIVE_INFINITY;
  for (let at = 1; at < limits.length; at++) places = Math.min(places, slack(limits[at]));
  return Math.max(0, slack(limits[0])) * Math.max(0, places);
}
