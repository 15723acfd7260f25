// Undo and redo. A step holds only what differs, so that the steps can be saved with the game.

import { type Change, dropDraft, keepDraft, moveDrafts, spliced } from './changes.ts';
import { type Draft, isSame, type PadEntry, type PadGame, type PadSetUp, type SeatEntry } from './pad-game.ts';
import { scoringOf } from './scoring.ts';
import { endsRound, roundsEnded } from './sheet.ts';

export const STEPS_KEPT = 100;

export const ROUND_ACTS = ['score', 'correct', 'remove'] as const;
export const GAME_ACTS = ['stop', 'playOn', 'dropAside', 'setUp', 'import'] as const;

interface RoundAct {
  readonly kind: (typeof ROUND_ACTS)[number];
  readonly round: number;
}

/** What a person did, so that Undo can name it in any language. */
export type Act = SeatEntry | RoundAct | { readonly kind: (typeof GAME_ACTS)[number] };

const isRoundAct = <Kind extends RoundAct['kind']>(act: Act, kind: Kind): act is RoundAct & { kind: Kind } =>
  act.kind === kind;

/** Taking a step puts `added` in place of `removed` entries from place `at`. */
export interface Step {
  readonly act: Act;
  readonly at: number;
  readonly removed: number;
  readonly added: readonly PadEntry[];
  readonly setUp?: PadSetUp;
}

export interface History {
  readonly pad: PadGame;
  /** The steps that Undo would take, starting from the end. */
  readonly undos: readonly Step[];
  readonly redos: readonly Step[];
}

export const setUpOf = ({ game, names, rules, firstDealer }: PadSetUp): PadSetUp => ({
  game,
  names,
  rules,
  firstDealer,
});

function stepBetween(from: PadGame, to: PadGame, act: Act): Step {
  const shorter = Math.min(from.entries.length, to.entries.length);
  let at = 0;
  while (at < shorter && isSame(from.entries[at], to.entries[at])) at++;
  let after = 0;
  while (at + after < shorter && isSame(from.entries.at(-1 - after), to.entries.at(-1 - after))) after++;
  return {
    act,
    at,
    removed: from.entries.length - at - after,
    added: to.entries.slice(at, to.entries.length - after),
    ...(!isSame(setUpOf(from), setUpOf(to)) && { setUp: setUpOf(to) }),
  };
}

const take = (pad: PadGame, { at, removed, added, setUp }: Step): PadGame => ({
  ...spliced(pad, at, removed, ...added),
  ...setUp,
});

/** Makes a change that Undo can take back. A change that alters nothing adds no step. */
export function record(history: History, act: Act, change: Change): History {
  const pad = change(history.pad);
  const back = stepBetween(pad, history.pad, act);
  if (back.removed === 0 && back.added.length === 0 && !back.setUp) return { ...history, pad };
  return { pad, undos: [...history.undos, back].slice(-STEPS_KEPT), redos: [] };
}

/** Saves a draft without adding a step. It clears Redo if that would score the round with other cards. */
export function recordDraft({ pad, undos, redos }: History, draft: Draft): History {
  const outdated = redos.some(({ act }) => isSame(act, { kind: 'score', round: draft.round }));
  return { pad: keepDraft(draft)(pad), undos, redos: outdated ? [] : redos };
}

/** Where no step is kept, as in an imported game, Undo takes back the last entry. */
export function nextUndo({ pad, undos }: History): Step | undefined {
  const last = pad.entries.at(-1);
  if (undos.length > 0 || !last) return undos.at(-1);
  const act: Act = endsRound(pad, last) ? { kind: 'score', round: roundsEnded(pad) } : (last as Act);
  return { act, at: pad.entries.length - 1, removed: 1, added: [] };
}

export function undo(history: History): History {
  const step = nextUndo(history);
  if (!step) return history;
  const { act } = step;
  const entry = history.pad.entries[step.at];
  let pad = take(history.pad, step);
  if (isRoundAct(act, 'remove')) pad = moveDrafts(act.round, 1)(pad);
  // The cards that were counted come back as a draft.
  else if (isRoundAct(act, 'score') && scoringOf(pad.game).countsCards(pad.rules))
    pad = keepDraft({ round: act.round, entry })(pad);
  return { pad, undos: history.undos.slice(0, -1), redos: [...history.redos, stepBetween(pad, history.pad, act)] };
}

export function redo(history: History): History {
  const step = history.redos.at(-1);
  if (!step) return history;
  const { act } = step;
  let pad = take(history.pad, step);
  if (isRoundAct(act, 'remove')) pad = moveDrafts(act.round, -1)(pad);
  else if (isRoundAct(act, 'score')) pad = dropDraft(act.round)(pad);
  return { pad, undos: [...history.undos, stepBetween(pad, history.pad, act)], redos: history.redos.slice(0, -1) };
}
