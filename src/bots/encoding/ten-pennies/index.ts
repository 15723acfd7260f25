import type { TenPennies, TenPenniesSight } from '../../../games/ten-pennies/board.ts';
import { legalMoves } from '../../../games/ten-pennies/legal-moves.ts';
import { meld, type TenPenniesMove } from '../../../games/ten-pennies/move.ts';
import type { Encoding } from '../encoding.ts';
import { namesOf, observerOf } from '../fields.ts';
import { ACTIONS, actionOf, draftOf, stepsOf } from './actions.ts';
import { meldActions } from './meld-steps.ts';
import { FIELDS } from './observation.ts';

const endsMeld = (steps: readonly number[]): boolean => steps.at(-1) === actionOf('endMeld');

/** The moves whose steps begin with these, each with its other steps. Melds are left out, as only some are listed. */
const begunBy = (sight: TenPenniesSight, moves: readonly TenPenniesMove[], steps: readonly number[]) =>
  moves
    .filter(({ kind }) => kind !== 'meld')
    .map((move) => ({ move, all: stepsOf(sight, move) }))
    .filter(({ all }) => steps.every((step, place) => all[place] === step))
    .map(({ move, all }) => ({ move, rest: all.slice(steps.length) }));

function nextActions(sight: TenPenniesSight, steps: readonly number[]): number[] {
  const draft = draftOf(sight.board, steps);
  if (draft.kind === 'meld') return endsMeld(steps) ? [] : meldActions(sight, draft);
  const moves = legalMoves(sight);
  const actions = begunBy(sight, moves, steps).flatMap(({ rest }) => rest.slice(0, 1));
  const mayMeld = draft.kind === null && moves.some(({ kind }) => kind === 'meld');
  return mayMeld ? [...actions, ...meldActions(sight, draft)] : actions;
}

function moveOf(sight: TenPenniesSight, steps: readonly number[]): TenPenniesMove | null {
  const { kind, closed, picked } = draftOf(sight.board, steps);
  if (kind === 'meld') return endsMeld(steps) ? meld([...closed, picked]) : null;
  return begunBy(sight, legalMoves(sight), steps).find(({ rest }) => rest.length === 0)?.move ?? null;
}

const observe = observerOf(FIELDS);

export const tenPennies: Encoding<TenPennies> = {
  observationNames: namesOf(FIELDS),
  actionNames: ACTIONS.map(({ name }) => name),
  observe: ({ board, seat, hand }, steps) => observe({ board, seat, hand, draft: draftOf(board, steps) }),
  nextActions,
  stepsOf,
  moveOf,
};
