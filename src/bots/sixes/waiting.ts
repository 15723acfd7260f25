import type { SixesBoard, SixesSight } from '../../games/sixes/board.ts';
import { mayChoosePass } from '../../games/sixes/check.ts';
import { playableIn } from '../../games/sixes/layout.ts';
import { PASS } from '../../games/sixes/move.ts';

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

/** Whether a pass by choice pays: the seat is still sure to go out first and take the pot, which the others are filling. */
export function gainsByWaiting(sight: SixesSight): boolean {
  const { board, seat } = sight;
  // Under `endAtOnce` the game could end with the pot unwon.
  if (!mayChoosePass(board, seat) || board.rules.endAtOnce) return false;
  const { handSizes } = board;
  const ahead = handSizes.every((cards, other) => other === seat || cards > handSizes[seat]);
  return ahead && othersArePaying(board) && needsNobody(sight);
}
