import { type Card, JOKER, rankOf, SUITS, suitOf } from '../../../core/card.ts';
import { listOf } from '../../../core/linked-list.ts';
import type { SixesSight } from '../../../games/sixes/board.ts';
import { playableOn } from '../../../games/sixes/layout.ts';
import { cardsIn, noCards } from '../../../games/sixes/masks.ts';
import { PASS, type SixesMove } from '../../../games/sixes/move.ts';
import {
  COMMON_FIELDS,
  counts,
  FACE_LABELS,
  type Field,
  oneSeat,
  pairs,
  relativeSeat,
  SEAT_LABELS,
  single,
} from '../fields.ts';

const CARD_LABELS = FACE_LABELS.slice(0, JOKER);

/** Sixes has no restocks. */
const movesOf = ({ board }: SixesSight) => listOf(board.steps) as { seat: number; move: SixesMove }[];

const suitsPlayed = (sight: SixesSight): number[] =>
  movesOf(sight)
    .filter(({ move }) => move !== PASS)
    .map(({ seat, move }) => relativeSeat(sight, seat) * SUITS.length + suitOf(move));

/** For each pass, the cards that could have been played then. */
function passedOn(sight: SixesSight): number[] {
  const places: number[] = [];
  const played = noCards();
  for (const { seat, move } of movesOf(sight)) {
    if (move !== PASS) played[suitOf(move)] |= 1 << rankOf(move);
    else {
      const start = relativeSeat(sight, seat) * CARD_LABELS.length;
      for (const card of cardsIn(playableOn(played, sight.board.layout))) places.push(start + card);
    }
  }
  return places;
}

const cards = (name: string, read: (sight: SixesSight) => readonly Card[]) => counts(name, CARD_LABELS, read);

const RULES = ['chips', 'payForCardsLeft', 'endAtOnce', 'ante', 'mayPass', 'maxRounds'] as const;

export const FIELDS: readonly Field<SixesSight>[] = [
  ...COMMON_FIELDS,
  cards('hand', ({ hand }) => cardsIn(hand)),
  cards('played', ({ board }) => cardsIn(board.played)),
  cards('playable', ({ board }) => cardsIn(board.playable)),
  oneSeat('nextDealer', ({ board }) => board.nextDealer),
  counts('suitsPlayed', pairs(SEAT_LABELS, SUITS), suitsPlayed),
  counts('passedOn', pairs(SEAT_LABELS, CARD_LABELS), passedOn),
  single('deck', ({ board }) => board.rules.deck),
  single('opener', ({ board }) => Number(board.rules.opener)),
  counts('leadSuit', SUITS, ({ board }) => [suitOf(board.layout.lead)]),
  ...RULES.map((rule) => single<SixesSight>(rule, ({ board }) => board.rules[rule])),
];
