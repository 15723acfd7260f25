// Draws a Ten Pennies table.
import { type Card, inPackOrder, JOKER_RANK, makeCards, rankOf } from '../../../core/card.ts';
import type { TenPenniesSight } from '../../../games/ten-pennies/board.ts';
import { roundTermsOf } from '../../../games/ten-pennies/events.ts';
import { contractProgress } from '../../../games/ten-pennies/progress.ts';
import { isWild, nameContract } from '../../../games/ten-pennies/terms.ts';
import type { Display } from '../../terminal/display.ts';
import { flow, hanging } from '../../terminal/layout.ts';
import { groupedCards, seatRows, unbroken } from '../../terminal/picture.ts';
import { counted } from '../../terminal/words.ts';
import { nameWilds, roundTitle } from './narrator.ts';
import { layoffsOf, suggestedMeld, swapsOf } from './short-cuts.ts';

const label = (text: string): string => `  ${text.padEnd(10)}`;

/** Wilds that are not jokers get a star. */
export const markedCard = ({ board }: TenPenniesSight, display: Display, card: Card): string =>
  display.card(card) + (isWild(card, board.terms) && rankOf(card) !== JOKER_RANK ? '*' : '');

function sets({ board }: TenPenniesSight, display: Display): string[] {
  const pieces = board.sets.flatMap(({ cards }, place) =>
    unbroken([display.bold(`[${place + 1}]`), ...cards.map(display.card)]),
  );
  return pieces.length === 0 ? [] : flow(label('Sets'), pieces, '   ');
}

function hand(sight: TenPenniesSight, display: Display): string[] {
  const groupOf = (card: Card): number => (isWild(card, sight.board.terms) ? JOKER_RANK : rankOf(card));
  const cards = inPackOrder(sight.hand).sort((a, b) => groupOf(a) - groupOf(b));
  return groupedCards(label('Your hand'), cards, groupOf, (card) => markedCard(sight, display, card));
}

function progress({ board, seat, hand }: TenPenniesSight, display: Display): string[] {
  if (board.down[seat]) return [];
  const parts = contractProgress(hand, board.terms).map(({ size, cards }) =>
    Array.from({ length: size }, (_, place) => (place < cards.length ? display.card(cards[place]) : '__')).join(' '),
  );
  return hanging(label('Contract'), `${parts.join(' / ')} ${display.dim(`(${nameContract(board.terms.contract)})`)}`);
}

function options(sight: TenPenniesSight, display: Display): string[] {
  const meld = suggestedMeld(sight);
  const row = (title: string, moves: readonly { card: Card }[], command: string): string[] => {
    const cards = inPackOrder([...new Set(moves.map(({ card }) => card))]).map(display.card);
    const help = display.dim(`(type ${command}, or ${command} and a card)`);
    return cards.length === 0 ? [] : hanging(label(title), `${cards.join(' ')} ${help}`);
  };
  return [
    ...(meld
      ? hanging(label('Can meld'), `${display.notation(meld.map(makeCards).join(' / '))} ${display.dim('(type m)')}`)
      : []),
    ...row('Can lay', layoffsOf(sight), 'l'),
    ...row('Can swap', swapsOf(sight), 'swap'),
  ];
}

function piles(sight: TenPenniesSight, display: Display): string {
  const { discards, stockSize, restocksLeft, pot } = sight.board;
  const top = discards.at(-1);
  const discard = top === undefined ? 'none' : markedCard(sight, display, top);
  const stock = `${stockSize}, ${counted(restocksLeft, 'reshuffle')} left`;
  return `${label('Discard')}${discard}     Stock ${stock}     Pot ${counted(pot, 'penny', 'pennies')}`;
}

export function drawTable(sight: TenPenniesSight, display: Display): string[] {
  const { board } = sight;
  const terms = roundTermsOf(board.rules, board.terms);
  const figures = {
    Cards: board.handSizes,
    Down: board.down.map((down) => (down ? 'yes' : '-')),
    ...(board.rules.buys !== null && { Buys: board.buysLeft as number[] }),
    Points: board.scores,
  };
  return [
    display.heading(roundTitle(board.round, terms)),
    ...seatRows(figures, board.turn, display),
    '',
    `  ${nameWilds(terms)}`,
    piles(sight, display),
    ...sets(sight, display),
    '',
    ...hand(sight, display),
    ...progress(sight, display),
  ];
}

/** Offers are frequent, so for them only the cards that bear on the choice are drawn. */
export function drawPosition(sight: TenPenniesSight, display: Display): string[] {
  const { board, seat } = sight;
  if (board.phase === 'play') return [...drawTable(sight, display), ...options(sight, display)];
  return [...(board.down[seat] ? sets(sight, display) : []), ...hand(sight, display), ...progress(sight, display)];
}
