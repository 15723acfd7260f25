import * as v from 'valibot';
import { enter } from '../../core/entry.ts';
import { listOf } from '../../core/linked-list.ts';
import type { Sixes, SixesBoard, SixesSight } from '../../games/sixes/board.ts';
import { mayChoosePass } from '../../games/sixes/check.ts';
import { sixes } from '../../games/sixes/index.ts';
import { cardsIn, has, type Masks, masksOf, noCards } from '../../games/sixes/masks.ts';
import { PASS } from '../../games/sixes/move.ts';
import {
  beforeDeal,
  type Deals,
  dealsOutsideRound,
  refuseField,
  requireTable,
  type ViewSampler,
} from '../view-sampler.ts';
import { UniformSampler } from './uniform-sampler.ts';

/** By seat: the cards that it is proved not to hold. The engine plays the round again, and so checks it too. */
function provedLacking(board: SixesBoard): Masks[] {
  const { layout, nextDealer: leader } = board;
  const state = beforeDeal(sixes, board);
  const past = state.board;
  past.scores = board.scores.map((chips, seat) => chips + board.paid[seat]);
  past.nextDealer = board.dealer as number;
  sixes.applyChance(state, layout.pack);
  past.nextDealer = past.toMove = leader;
  const lacks = state.hands.map((_, seat) => masksOf(seat === leader ? [] : [layout.lead]));
  for (const step of listOf(board.steps)) {
    if (step === 'restock') return refuseField('moves');
    const { seat, move } = step;
    if (move !== PASS && has(lacks[seat], move)) refuseField('moves');
    if (move === PASS && !mayChoosePass(past, seat)) {
      for (let suit = 0; suit < 4; suit++) lacks[seat][suit] |= past.playable[suit];
    }
    state.hands[seat] = move === PASS ? noCards() : masksOf([move]);
    enter(sixes, state, step);
  }
  requireTable(sixes, past, sixes.makeBoard(board));
  return lacks;
}

function dealsFor(sight: SixesSight): Deals<Sixes> {
  const outside = dealsOutsideRound(sixes, sight);
  if (outside) return outside;
  const { board, hand } = sight;
  if (cardsIn(hand).some((card) => has(board.played, card) || !board.layout.pack.includes(card))) refuseField('hand');
  const lacks = provedLacking(board);
  const sampler = new UniformSampler(
    sight,
    lacks.map((cards) => ({ lacks: cards })),
  );
  if (cardsIn(hand).some((card) => has(lacks[sight.seat], card)) || !sampler.canDeal()) refuseField('hand');
  return (random) => ({ board, hands: sampler.dealApart(random), stock: [] });
}

export const viewSampler: ViewSampler<Sixes> = {
  fields: ({ cards, seat }) => ({
    due: v.nullable(v.literal('deck')),
    played: cards,
    playable: cards,
    nextDealer: seat,
  }),
  dealsFor,
};
