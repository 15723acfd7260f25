import { type Card, cardOf, makeCard, suitOf } from '../../../core/card.ts';
import type { Sixes, SixesSight } from '../../../games/sixes/board.ts';
import { legalMoves, playableCards } from '../../../games/sixes/check.ts';
import { cardsIn, has } from '../../../games/sixes/masks.ts';
import { makeMove, PASS } from '../../../games/sixes/move.ts';
import type { Display } from '../../terminal/display.ts';
import type { Controls } from '../../terminal/game.ts';
import { looksLikeCard, refuse } from '../../terminal/input.ts';
import { flow, padStart } from '../../terminal/layout.ts';
import { groupedCards, seatRows } from '../../terminal/picture.ts';
import { counted, listed } from '../../terminal/words.ts';

const SUIT_LABELS = ['Clubs', 'Diamonds', 'Hearts', 'Spades'];

function columns({ board }: SixesSight, display: Display): string[] {
  const cell = (card: Card): string => padStart(has(board.played, card) ? display.card(card) : display.dim('.'), 4);
  return SUIT_LABELS.map(
    (label, suit) => `  ${label.padEnd(8)}${board.layout.ranks.map((rank) => cell(cardOf(rank, suit))).join('')}`,
  );
}

function drawTable(sight: SixesSight, display: Display): string[] {
  const { board, hand } = sight;
  return [
    display.heading(`Round ${board.round}: ${counted(board.pot, 'chip')} in the pot`),
    ...seatRows({ Cards: board.handSizes, Chips: board.scores }, board.toMove, display),
    '',
    ...columns(sight, display),
    '',
    ...groupedCards('  Your hand ', cardsIn(hand), suitOf, display.card),
  ];
}

export const controls: Controls<Sixes> = {
  table: drawTable,

  position(sight, display) {
    const playable = playableCards(sight);
    const cards = playable.map((card) => display.bold(display.card(card)));
    return [...drawTable(sight, display), ...flow('  Playable  ', playable.length > 0 ? cards : ['nothing'])];
  },

  prompt(sight, display) {
    const moves = legalMoves(sight);
    const [first] = moves;
    if (moves.length > 1) return moves.includes(PASS) ? 'Your card (p passes, for a chip)' : 'Your card';
    return `Your card (Enter ${first === PASS ? 'passes' : `plays ${display.card(first)}`})`;
  },

  expand(words, sight) {
    const [first, ...rest] = words;
    if (first === undefined) {
      const moves = legalMoves(sight);
      if (moves.length === 1) return makeMove(moves[0]);
      refuse(`Type a card: ${listed(playableCards(sight).map(makeCard), 'or')}`);
    }
    if (first === 'p') return rest.length === 0 ? 'pass' : `play ${rest.join(' ')}`;
    return rest.length === 0 && looksLikeCard(first) ? `play ${first}` : words.join(' ');
  },

  automatic: (sight) => (legalMoves(sight)[0] === PASS ? PASS : undefined),

  verbs: ['play', 'pass'],
  moves: [
    ['6d, play 6D', 'Play a card: A 2 3 4 5 6 7 8 9 10 J Q K, then C, D, H or S'],
    ['p, pass', 'Pay a chip and pass although you can play, if the house rules allow'],
    ['Enter', 'Play your only playable card. With none, you pass by yourself'],
  ],
};
