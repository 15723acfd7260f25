// What makes a puzzle in Ten Pennies.
import { type Card, rankOf } from '../../core/card.ts';
import type { Random } from '../../core/random.ts';
import type { TenPennies, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { legalMoves } from '../../games/ten-pennies/legal-moves.ts';
import type { TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { offers } from '../../games/ten-pennies/offer.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import type { PlayOuts, PuzzleSettings } from '../puzzles/mining/settings.ts';
import { buyPrice } from './buy-price.ts';
import { goingOutPuzzle } from './going-out-puzzles.ts';
import { samplerOf } from './sampler.ts';
import { strong } from './strong.ts';
import { marginOf } from './win-chance.ts';

const FEWEST_DISCARDS = 4;

/** How many different cards of this one's rank the hand holds. */
const ofRank = (hand: readonly Card[], card: Card): number =>
  new Set(hand.filter((held) => rankOf(held) === rankOf(card))).size;

function kindsAt(sight: TenPenniesSight): string[] {
  const { board, hand } = sight;
  // After a restock, the answer can rest on remembering a whole pile.
  if (board.restocksLeft < board.rules.restocks) return [];
  if (board.phase === 'offer') {
    const card = offers.card(board);
    return isWild(card, board.terms) || (ofRank(hand, card) >= 2 && !hand.includes(card)) ? ['buy', 'decline'] : [];
  }
  const moves = legalMoves(sight);
  const isPressing = board.terms.acesWild || board.down.includes(true);
  return isPressing && moves.length >= FEWEST_DISCARDS && moves[0].kind === 'discard' ? ['discard'] : [];
}

function kindOf({ board, hand }: TenPenniesSight, best: TenPenniesMove, wrong: TenPenniesMove): string | null {
  if (best.kind === 'buy' && isWild(offers.card(board), board.terms)) return null;
  if (best.kind !== 'discard' || wrong.kind !== 'discard') return best.kind;
  // Nobody is tempted to throw a wild, or to break up a longer group than they need to.
  if (isWild(wrong.card, board.terms)) return null;
  return ofRank(hand, wrong.card) <= ofRank(hand, best.card) ? 'discard' : null;
}

/** `strong` plays every seat. The value is the others' mean points less the seat's, and less the worth of its buys. */
function wholeRounds(sight: TenPenniesSight, random: Random): PlayOuts<TenPennies> {
  const { board, seat } = sight;
  const sample = samplerOf(sight);
  return {
    deal: () => sample(random),
    play: strong,
    value({ board: end }) {
      if (end.rounds === board.rounds) return null;
      let value = marginOf(end, seat);
      for (let buys = board.buysLeft[seat] ?? 0; buys > (end.buysLeft[seat] ?? 0); buys--)
        value -= buyPrice(board, buys);
      return value;
    },
  };
}

export const puzzles: PuzzleSettings<TenPennies> = {
  tables: [4, 3, 4, 2],
  kinds: {
    'go-out': { theme: 'go-out', count: 70, most: { casual: 70, strong: 70, expert: 70 } },
    discard: { theme: 'discard', count: 60, most: { casual: 15, strong: 30, expert: 30 } },
    buy: { theme: 'penny', count: 40, most: { casual: 8, strong: 20, expert: 20 } },
    decline: { theme: 'penny', count: 40, most: { casual: 8, strong: 20, expert: 20 } },
  },
  kindsAt,
  kindOf,
  exactAnswer: goingOutPuzzle,
  outline: ({ board, hand }) => `${board.round} ${board.phase} ${hand.map(rankOf).sort()}`,
  first: { batch: 16, mostBatches: 6, margin: 1.5, errors: 2 },
  second: { batch: 250, mostBatches: 6, margin: 1, errors: 3 },
  wholeRounds,
};
