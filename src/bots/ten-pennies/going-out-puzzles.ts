// Finds turns in which a hand can go out, but not by laying whatever fits.
import { type Random, seededRandom } from '../../core/random.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { legalMoves } from '../../games/ten-pennies/legal-moves.ts';
import { discard, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import type { ExactAnswer } from '../puzzles/mining/settings.ts';
import { planToGoOut } from './plans.ts';
import { after, canGoOut } from './swaps.ts';

/** Fewer cards are too easy, and more are a chore. */
const CARDS = { fewest: 6, most: 14 };
/** The way out is obvious if laying cards at random finds it in more than half of this many tries. */
const TRIES = 16;

const layings = (sight: TenPenniesSight): TenPenniesMove[] =>
  legalMoves(sight).filter(({ kind }) => kind !== 'discard');

function goesOutAtRandom(sight: TenPenniesSight, random: Random): boolean {
  if (sight.hand.length <= 1) return true;
  const moves = layings(sight);
  return moves.length > 0 && goesOutAtRandom(after(sight, moves[random.below(moves.length)]), random);
}

export function goingOutPuzzle(sight: TenPenniesSight): ExactAnswer<TenPenniesMove> | null {
  const { board, hand } = sight;
  const plan = board.phase === 'play' && hand.length >= CARDS.fewest && hand.length <= CARDS.most && planToGoOut(sight);
  if (!plan) return null;
  const traps = layings(sight).filter((move) => !canGoOut(after(sight, move)));
  if (traps.length === 0) return null;
  const random = seededRandom('going out');
  const successes = Array.from({ length: TRIES }, () => goesOutAtRandom(sight, random)).filter(Boolean).length;
  if (successes > TRIES / 2) return null;
  // People know to save their wilds, so any other move tempts more.
  const tempting = traps.find((move) => move.kind !== 'layoff' || !isWild(move.card, board.terms)) ?? traps[0];
  return { kind: 'go-out', solution: [...plan.moves, ...plan.kept.map(discard)], tempting };
}
