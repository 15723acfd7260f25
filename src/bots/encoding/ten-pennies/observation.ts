import { type Card, cardOf, FACES, RANKS, rankOf, SUITS, suitOf } from '../../../core/card.ts';
import { listOf } from '../../../core/linked-list.ts';
import type { TenPenniesSight } from '../../../games/ten-pennies/board.ts';
import { drawsWithBuy } from '../../../games/ten-pennies/rules.ts';
import { fits } from '../../../games/ten-pennies/set.ts';
import { isWild, termsOf } from '../../../games/ten-pennies/terms.ts';
import {
  bySeat,
  COMMON_FIELDS,
  counts,
  FACE_LABELS,
  type Field,
  field,
  list,
  numbered,
  oneSeat,
  pairs,
  relativeSeat,
  SEAT_LABELS,
  SEATS,
  single,
} from '../fields.ts';
import { type Draft, SET_LABELS, SET_RANK_LABELS } from './actions.ts';
import { owedSizes } from './meld-steps.ts';

interface Source extends TenPenniesSight {
  readonly draft: Draft;
}

/** A contract has at most eight sets. */
const CONTRACT_LABELS = numbered(8, 1);
const SEAT_RANK_LABELS = pairs(SEAT_LABELS, RANKS);
const SET_PARTS = [...SUITS, 'wilds'];
const DRAFT_KINDS = ['meld', 'layoff', 'swap'];
const ALL_FACES = [...Array(FACES).keys()];

const seatAndRank = (sight: TenPenniesSight, seat: number, card: Card): number =>
  relativeSeat(sight, seat) * RANKS.length + rankOf(card);

/** The cards that each seat was seen to get this round, and has not shown since. */
function known(sight: TenPenniesSight): number[] {
  const held = Array.from({ length: SEATS }, (): Card[] => []);
  let offered = sight.board.upcard as Card;
  for (const step of listOf(sight.board.steps)) {
    if (step === 'restock' || step.move.kind === 'decline') continue;
    const { move } = step;
    const cards = held[step.seat];
    if (move.kind === 'buy' || move.kind === 'take') cards.push(offered);
    else {
      for (const shown of move.kind === 'meld' ? move.sets.flat() : [move.card]) {
        if (cards.includes(shown)) cards.splice(cards.indexOf(shown), 1);
      }
    }
    if (move.kind === 'swap') cards.push(move.wild);
    if (move.kind === 'discard') offered = move.card;
  }
  return held.flatMap((cards, seat) => cards.map((card) => seatAndRank(sight, seat, card)));
}

const discarded = field<Source>('discarded', SEAT_RANK_LABELS, (sight, add) => {
  for (const step of listOf(sight.board.steps)) {
    if (step !== 'restock' && step.move.kind === 'discard') add(seatAndRank(sight, step.seat, step.move.card));
  }
});

/** The sets that a `set` action chooses between. */
const targets = field<Source>('targets', pairs(SET_LABELS, SET_PARTS), ({ board, draft }, add) => {
  for (const [place, { cards }] of board.sets.filter(({ rank }) => rank === draft.rank).entries()) {
    for (const card of cards) add(place * SET_PARTS.length + (isWild(card, board.terms) ? SUITS.length : suitOf(card)));
  }
});

const nextContract = ({ board: { rules, round } }: Source): readonly number[] =>
  round < rules.contracts.length ? termsOf(rules, round + 1).sizes : [];

const cards = (name: string, read: (source: Source) => readonly Card[]) => counts(name, FACE_LABELS, read);
const ifAny = (place: number | null): number[] => (place === null ? [] : [place]);

const RULES = [
  'decks',
  'cardsDealt',
  'turnDraws',
  'buyDraws',
  'buyOwnDiscard',
  'buyAfterContract',
  'freeDiscard',
  'duplicates',
  'limitLayoffs',
  'swapWilds',
] as const;

export const FIELDS: readonly Field<Source>[] = [
  ...COMMON_FIELDS,
  cards('hand', ({ hand }) => hand),
  cards('topDiscard', ({ board }) => board.discards.slice(-1)),
  cards('discards', ({ board }) => board.discards),
  cards('laid', ({ board }) => board.sets.flatMap((set) => set.cards)),
  cards('fits', ({ board }) => ALL_FACES.filter((card) => board.sets.some((set) => fits(set, card, board.terms)))),
  counts('sets', SET_RANK_LABELS, ({ board }) => board.sets.map(({ rank }) => rank)),
  field('setWilds', SET_RANK_LABELS, ({ board }, add) => {
    for (const { rank, wilds } of board.sets) add(rank, wilds);
  }),
  oneSeat('turn', ({ board }) => board.turn),
  oneSeat('discarder', ({ board }) => board.discarder),
  bySeat('down', ({ board }) => board.down),
  bySeat('buysLeft', ({ board }) => board.buysLeft),
  bySeat('pennies', ({ board }) => board.pennies),
  counts('known', SEAT_RANK_LABELS, known),
  discarded,
  single('offer', ({ board }) => board.phase === 'offer'),
  single('stockSize', ({ board }) => board.stockSize),
  single('restocksLeft', ({ board }) => board.restocksLeft),
  single('roundsLeft', ({ board }) => board.rules.contracts.length - board.round),
  single('wildLimit', ({ board }) => board.terms.wildLimit),
  list('wildRanks', RANKS, ({ board }) => RANKS.map((_, rank) => isWild(cardOf(rank, 0), board.terms))),
  list('points', RANKS, ({ board }) => RANKS.map((rank) => board.rules.points[rank])),
  list('contract', CONTRACT_LABELS, ({ board }) => board.terms.sizes),
  list('nextContract', CONTRACT_LABELS, nextContract),
  ...RULES.map((rule) => single<Source>(rule, ({ board }) => board.rules[rule])),
  single('ownBuyDraws', ({ board }) => drawsWithBuy(board.rules, true)),
  list('building', DRAFT_KINDS, ({ draft }) => DRAFT_KINDS.map((kind) => kind === draft.kind)),
  cards('picked', ({ draft }) => draft.picked),
  cards('closed', ({ draft }) => draft.closed.flat()),
  list('owed', CONTRACT_LABELS, (source) => owedSizes(source, source.draft.closed)),
  counts('targetRank', SET_RANK_LABELS, ({ draft }) => ifAny(draft.rank)),
  counts('targetSet', SET_LABELS, ({ draft }) => ifAny(draft.set)),
  targets,
];
