import type { TenPennies } from '../../../games/ten-pennies/board.ts';
import { mayBuy, mayTake } from '../../../games/ten-pennies/offer.ts';
import type { Controls } from '../../terminal/game.ts';
import { drawPosition, drawTable, markedCard } from './picture.ts';
import { expand } from './short-cuts.ts';

export const controls: Controls<TenPennies> = {
  table: drawTable,
  position: drawPosition,

  prompt(sight, display) {
    const { board, seat } = sight;
    if (board.phase === 'play') return 'Your move (a card discards it)';
    const card = markedCard(sight, display, board.discards[board.discards.length - 1]);
    const left = board.buysLeft[seat] === null ? '' : `${board.buysLeft[seat]} left; `;
    if (mayTake(board, seat)) {
      const buying = mayBuy(board, seat) ? `b to buy it, ` : '';
      return `Your turn. Take ${card} for nothing? (y, ${buying}or Enter to draw)`;
    }
    return `${board.turn === seat ? 'Your turn. ' : ''}Buy ${card}? (${left}y, or Enter ${board.turn === seat ? 'to draw' : 'for no'})`;
  },

  expand,
  verbs: ['buy', 'take', 'decline', 'meld', 'layoff', 'swap', 'discard'],
  moves: [
    ['y, buy', 'Buy the card on offer'],
    ['take', 'Take it for nothing, if the house rules allow; then y does too'],
    ['Enter, n, decline', 'Let it go'],
    ['m', 'Lay the meld shown under your hand'],
    ['meld 3c 3d 3h / ks kd jk', 'Lay sets of your own choosing; m works too'],
    ['l, l kh, layoff 2 KH', 'Lay off any card that fits; this card; on this set'],
    ['swap, swap 2 KH JK', 'Swap a natural for a wild on the table, if the house rules allow'],
    ['9s, d 9s, discard 9S', 'Discard, which ends your turn'],
  ],
  usefulOffers: 'wilds, ranks you hold and cards you could lay off',
};
