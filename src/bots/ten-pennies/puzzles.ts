// What makes a puzzle in Ten Pennies.
import { type Card, rankOf } from '../../core/card.ts';
import type { Random } from '../../core/random.ts';
import type { TenPennies, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { legalMoves } from '../../games/ten-pennies/legal-moves.ts';
import type { TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { offers } from '../../games/ten-pennies/offer.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import type { PlayOuts, PuzzleSettings } from '../puzzles/mining/settings.ts';
import { priceOfBuysMade } from './buy-price.ts';
import { casual } from './casual.ts';
import { expert } from './expert.ts';
import { goingOutPuzzle } from './going-out-puzzles.ts';
import { samplerOf } from './sampler.ts';
import { strong } from './strong.ts';
import { marginOf } from './win-chance.ts';

const FEWEST_DISCARDS = 4;
/** A seat that is down, with this many cards or fewer, may soon go out. Then a discard matters, and play-outs are short. */
const FEW_CARDS = 5;
/** What a saved buy is worth is only an estimate, so an answer must hold with that price set against it. */
const PRICE_SCALES: Partial<Record<TenPenniesMove['kind'], number>> = { buy: 4 / 3, decline: 2 / 3 };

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
  const isPressing = board.down.some((down, seat) => down && board.handSizes[seat] <= FEW_CARDS);
  return isPressing && moves.length >= FEWEST_DISCARDS && moves[0].kind === 'discard'
    ? ['discard', 'discard-wild']
    : [];
}

function kindOf({ board, hand }: TenPenniesSight, best: TenPenniesMove, wrong: TenPenniesMove): string | null {
  if (best.kind === 'buy' && isWild(offers.card(board), board.terms)) return null;
  if (best.kind !== 'discard' || wrong.kind !== 'discard') return best.kind;
  // Nobody is tempted to throw a wild, or to break up a longer group than they need to.
  if (isWild(wrong.card, board.terms)) return null;
  if (isWild(best.card, board.terms)) return 'discard-wild';
  return ofRank(hand, wrong.card) <= ofRank(hand, best.card) ? 'discard' : null;
}

/** `strong` plays against `casual`. The value is the others' mean points less the seat's, and less its buys' worth. */
function wholeRounds(sight: TenPenniesSight, random: Random, best?: TenPenniesMove): PlayOuts<TenPennies> {
  const { board, seat } = sight;
  const priceScale = (best && PRICE_SCALES[best.kind]) ?? 1;
  const sample = samplerOf(sight);
  return {
    deal: () => sample(random),
    play: (next) => (next.seat === seat ? strong(next) : casual(next, random)),
    value({ board: end }) {
      if (end.rounds === board.rounds) return null;
      return marginOf(end, seat) - priceOfBuysMade(board, end, seat, priceScale);
    },
  };
}

export const puzzles: PuzzleSettings<TenPennies> = {
  tables: [4, 3, 4, 2],
  gamesForGrades: 300,
  kinds: {
    'go-out': { theme: 'go-out', count: 66, most: {} },
    discard: { theme: 'discard', count: 44, most: { casual: 18, strong: 20 } },
    // These are much alike, and would otherwise be half of all the discards.
    'discard-wild': { theme: 'discard', count: 12, most: {} },
    buy: { theme: 'penny', count: 44, most: { casual: 8, strong: 22 } },
    decline: { theme: 'penny', count: 44, most: { casual: 8, strong: 22 } },
  },
  kindsAt,
  kindOf,
  mostAnswers: 3,
  exactAnswer: goingOutPuzzle,
  outline: ({ board, hand }) => `${board.round} ${board.phase} ${hand.map(rankOf).sort()}`,
  shortTrials: [
    {
      playOuts: (sight, random) => expert.problemAt(sight, random, 'explain'),
      batch: 12,
      mostBatches: 6,
      margin: 1.5,
      errors: 2,
    },
  ],
  longTrial: { playOuts: wholeRounds, batch: 200, mostBatches: 6, margin: 1, errors: 3 },
};
