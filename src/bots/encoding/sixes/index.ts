import { JOKER } from '../../../core/card.ts';
import type { Sixes } from '../../../games/sixes/board.ts';
import { legalMoves } from '../../../games/sixes/check.ts';
import { makeMove, PASS, type SixesMove } from '../../../games/sixes/move.ts';
import type { Encoding } from '../encoding.ts';
import { namesOf, observerOf } from '../fields.ts';
import { FIELDS } from './observation.ts';

/** By action: every card but the joker, then the pass. */
const MOVES: readonly SixesMove[] = [...Array(JOKER).keys(), PASS];
const actionOf = (move: SixesMove): number => MOVES.indexOf(move);

export const sixes: Encoding<Sixes> = {
  observationNames: namesOf(FIELDS),
  actionNames: MOVES.map(makeMove),
  observe: observerOf(FIELDS),
  nextActions: (sight, steps) => (steps.length === 0 ? legalMoves(sight).map(actionOf) : []),
  stepsOf: (_, move) => [actionOf(move)],
  moveOf: (_, steps) => (steps.length === 0 ? null : MOVES[steps[0]]),
};
