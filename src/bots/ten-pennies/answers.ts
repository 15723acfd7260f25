// How the bots answer an offer under any house rules. Each judges for itself only whether a card is worth a buy.
import { type Card, JOKER_RANK, rankOf } from '../../core/card.ts';
import type { TenPenniesBoard, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { BUY, DECLINE, TAKE, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { mayBuy, mayTake } from '../../games/ten-pennies/offer.ts';
import { mustGrow } from '../../games/ten-pennies/progress.ts';
import { drawsWithBuy } from '../../games/ten-pennies/rules.ts';
import { fits } from '../../games/ten-pennies/set.ts';
import { FEWEST_NATURALS, isWild } from '../../games/ten-pennies/terms.ts';
import { HandCounts } from './hand-counts.ts';

/** How many turns each the table may go without a draw. */
const TURNS_WITHOUT_DRAW = 2;

const counts = new HandCounts();

/** Whether the latest turns all left the stock alone. Bots then draw, since only the stock is sure to end a round. */
export function isStalled({ rules, steps, players }: TenPenniesBoard): boolean {
  const buyingDraws = drawsWithBuy(rules, true) > 0;
  if (!rules.freeDiscard && buyingDraws) return false;
  let [turns, mover] = [0, -1];
  for (let link = steps; link !== null && link.last !== 'restock'; link = link.before) {
    const { seat, move } = link.last;
    if (move.kind === 'discard') {
      if (mover >= 0) return false;
      mover = seat;
    } else if (seat === mover && (move.kind === 'take' || (move.kind === 'buy' && !buyingDraws))) {
      if (++turns >= TURNS_WITHOUT_DRAW * players) return true;
      mover = -1;
    }
  }
  return false;
}

/** How many more cards the seat has after a buy than after declining. */
export function cardsGained({ board: { rules, turn }, seat }: TenPenniesSight): number {
  return 1 + drawsWithBuy(rules, seat === turn) - (seat === turn ? rules.turnDraws : 0);
}

/** Whether a card does more for the hand than a draw is likely to. */
function beatsDrawing({ board, seat, hand }: TenPenniesSight, card: Card): boolean {
  const { terms, sets, down } = board;
  if (down[seat] && sets.some((set) => fits(set, card, terms))) return true;
  counts.read(hand, terms);
  if (isWild(card, terms)) return terms.wildLimit > 0 && (!down[seat] || counts.longest >= FEWEST_NATURALS);
  const length = counts.lengths[rankOf(card)];
  if (length === 0 || (!terms.duplicates && counts.faces[card] > 0)) return false;
  if (length >= FEWEST_NATURALS) return true;
  if (down[seat]) return counts.wilds > 0 && terms.wildLimit > 0;
  // A first pair is worth having only while the contract lacks groups to build on.
  let groups = 0;
  for (let rank = 0; rank < JOKER_RANK; rank++) if (counts.lengths[rank] >= FEWEST_NATURALS) groups++;
  return groups < terms.sizes.length;
}

export function answerOffer(
  sight: TenPenniesSight,
  isWorthBuying: (sight: TenPenniesSight) => boolean,
): TenPenniesMove {
  const { board, seat } = sight;
  if (isStalled(board)) return DECLINE;
  const buying = mayBuy(board, seat);
  if (buying && mustGrow(sight) && cardsGained(sight) > 0) return BUY;
  if (mayTake(board, seat) && beatsDrawing(sight, board.discards[board.discards.length - 1])) return TAKE;
  return buying && isWorthBuying(sight) ? BUY : DECLINE;
}
