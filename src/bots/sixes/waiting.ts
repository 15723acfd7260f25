// When a pass by choice is worth its chip.
import { rankOf, suitOf } from '../../core/card.ts';
import type { SixesBoard, SixesSight } from '../../games/sixes/board.ts';
import { mayChoosePass, playableCards } from '../../games/sixes/check.ts';
import { playableIn } from '../../games/sixes/layout.ts';
import { PASS } from '../../games/sixes/move.ts';
import { countBits } from '../bits.ts';
import { ranksBehind } from './columns.ts';

/** Tuned by play: the others' cards that a card must hold up to be worth a chip, and the chips needed to spare one. */
const HOLDING = { cards: 3, chips: 3 };

/** Whether the seat could play all its cards, one a turn, with nobody's help. */
function needsNobody({ board, hand }: SixesSight): boolean {
  return hand.every((held, suit) => {
    let column = board.played[suit];
    while (held & playableIn(column, board.layout)) column |= held & playableIn(column, board.layout);
    return (held & ~column) === 0;
  });
}

/** Whether, of the others' latest turns, more were passes by seats that can pay again than were plays. */
function othersArePaying({ steps, players, scores }: SixesBoard): boolean {
  let balance = 0;
  for (
    let [link, left] = [steps, players - 1];
    link && link.last !== 'restock' && left > 0;
    link = link.before, left--
  ) {
    if (link.last.move !== PASS) balance--;
    else if (scores[link.last.seat] > 0) balance++;
  }
  return balance > 0;
}

/** Whether the seat could pass and still be sure to go out first and take the pot, which the others are filling. */
export function waitsForPot(sight: SixesSight): boolean {
  const { board, seat } = sight;
  // Under `endAtOnce` the game could end with the pot unwon.
  if (!mayChoosePass(board, seat) || board.rules.endAtOnce) return false;
  const { handSizes } = board;
  const ahead = handSizes.every((cards, other) => other === seat || cards > handSizes[seat]);
  return ahead && othersArePaying(board) && needsNobody(sight);
}

/** Whether the seat waits for others' cards, and every card that it could play would only free many of theirs. */
function holdsOthersUp(sight: SixesSight): boolean {
  const { board, seat, hand } = sight;
  if (board.scores[seat] < HOLDING.chips || needsNobody(sight)) return false;
  return playableCards(sight).every((card) => {
    const behind = ranksBehind(rankOf(card), board.layout);
    return (behind & hand[suitOf(card)]) === 0 && countBits(behind) >= HOLDING.cards;
  });
}

/** Whether a bot may think of a pass. It never chooses one after a pass, since a table that only pays is no game. */
export function mayConsiderPass({ board, seat }: SixesSight): boolean {
  if (!mayChoosePass(board, seat)) return false;
  let link = board.steps;
  for (let others = board.players - 1; others > 0; others--) link = link?.before ?? null;
  return link === null || link.last === 'restock' || link.last.move !== PASS;
}

export const prefersToPass = (sight: SixesSight): boolean =>
  mayConsiderPass(sight) && (waitsForPot(sight) || holdsOthersUp(sight));
