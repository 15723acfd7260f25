// Draws a Ten Pennies table.
import { type Card, inPackOrder, JOKER_RANK, rankOf } from '../../../core/card.ts';
import { legalMoves } from '../../../games/ten-pennies/legal-moves.ts';
import { contractProgress } from '../../../games/ten-pennies/progress.ts';
import type { TenPenniesSight } from '../../../games/ten-pennies/table.ts';
import { isWild, nameContract } from '../../../games/ten-pennies/terms.ts';
import { groupedCards, seatRows, unbroken } from '../../play/pictures.ts';
import { heading, type Voice } from '../../story/voice.ts';
import { flow, hanging } from '../../terminal/layout.ts';
import { counted } from '../../terminal/words.ts';
import { suggestedMeld } from './short-cuts.ts';
import { nameWilds, roundTitle, showSets } from './teller.ts';

const label = (text: string): string => `  ${text.padEnd(10)}`;

/** Wilds that are not jokers get a star. */
export const markedCard = ({ table }: TenPenniesSight, voice: Voice, card: Card): string =>
  voice.card(card) + (isWild(card, table.terms) && rankOf(card) !== JOKER_RANK ? '*' : '');

function sets({ table }: TenPenniesSight, voice: Voice): string[] {
  const pieces = table.sets.flatMap(({ cards }, place) =>
    unbroken([voice.bold(`[${place + 1}]`), ...cards.map(voice.card)]),
  );
  return pieces.length === 0 ? [] : flow(label('Sets'), pieces, '   ');
}

function hand(sight: TenPenniesSight, voice: Voice): string[] {
  const groupOf = (card: Card): number => (isWild(card, sight.table.terms) ? JOKER_RANK : rankOf(card));
  const cards = inPackOrder(sight.hand).sort((a, b) => groupOf(a) - groupOf(b));
  return groupedCards(label('Your hand'), cards, groupOf, (card) => markedCard(sight, voice, card));
}

function progress({ table, seat, hand }: TenPenniesSight, voice: Voice): string[] {
  if (table.down[seat]) return [];
  const parts = contractProgress(hand, table.terms).map(({ size, cards }) =>
    Array.from({ length: size }, (_, place) => (place < cards.length ? voice.card(cards[place]) : '__')).join(' '),
  );
  return hanging(label('Contract'), `${parts.join(' / ')} ${voice.dim(`(${nameContract(table.terms.contract)})`)}`);
}

function options(sight: TenPenniesSight, voice: Voice): string[] {
  const meld = suggestedMeld(sight);
  const layoffs = new Set(legalMoves(sight).flatMap((move) => (move.kind === 'layoff' ? move.card : [])));
  return [
    ...(meld ? hanging(label('Can meld'), `${showSets(meld, voice)} ${voice.dim('(type m)')}`) : []),
    ...(layoffs.size > 0
      ? hanging(label('Can lay'), `${voice.cards(inPackOrder([...layoffs]))} ${voice.dim('(type l, or l and a card)')}`)
      : []),
  ];
}

function piles(sight: TenPenniesSight, voice: Voice): string {
  const { discards, stockSize, restocksLeft, pot } = sight.table;
  const top = discards.at(-1);
  const discard = top === undefined ? 'none' : markedCard(sight, voice, top);
  const stock = `${stockSize}, ${counted(restocksLeft, 'reshuffle')} left`;
  return `${label('Discard')}${discard}     Stock ${stock}     Pot ${counted(pot, 'penny', 'pennies')}`;
}

export function drawTable(sight: TenPenniesSight, voice: Voice): string[] {
  const { table } = sight;
  const figures = {
    Cards: table.handSizes,
    Down: table.down.map((down) => (down ? 'yes' : '-')),
    ...(table.rules.buys !== null && { Buys: table.buysLeft as number[] }),
    Points: table.scores,
  };
  return [
    heading(voice, roundTitle(table)),
    ...seatRows(figures, table.turn, voice),
    '',
    `  ${nameWilds(table.terms)}`,
    piles(sight, voice),
    ...sets(sight, voice),
    '',
    ...hand(sight, voice),
    ...progress(sight, voice),
  ];
}

/** Offers come often, so they show only what decides them. */
export function drawPosition(sight: TenPenniesSight, voice: Voice): string[] {
  const { table, seat } = sight;
  if (table.phase === 'play') return [...drawTable(sight, voice), ...options(sight, voice)];
  return [...(table.down[seat] ? sets(sight, voice) : []), ...hand(sight, voice), ...progress(sight, voice)];
}
