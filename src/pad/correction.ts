// A correction is a draft of one round's entries. The game changes only when it is confirmed.
import { type Change, spliced } from './changes.ts';
import { isSame, type PadEntry, type PadGame } from './pad-game.ts';
import { sheetOf } from './sheet.ts';

export interface Correction {
  readonly round: number;
  /** The round's entries when the correction was begun. */
  readonly was: readonly PadEntry[];
  readonly entries: readonly PadEntry[];
  /** As in a `Draft`. */
  readonly typed?: unknown;
}

function entriesOf(pad: PadGame, round: number): readonly PadEntry[] | undefined {
  const found = sheetOf(pad).rounds[round - 1];
  return found && pad.entries.slice(found.from, found.to + (found.outcome ? 1 : 0));
}

export function beginCorrection(pad: PadGame, round: number): Correction {
  const was = entriesOf(pad, round) ?? [];
  return { round, was, entries: was };
}

/** False once the round has been changed in another way, such as in another tab. */
export const stillFits = (pad: PadGame, { round, was }: Correction): boolean => isSame(entriesOf(pad, round), was);

export const changesAnything = ({ was, entries }: Correction): boolean => !isSame(was, entries);

export const applyCorrection =
  (correction: Correction): Change =>
  (pad) =>
    stillFits(pad, correction)
      ? spliced(pad, sheetOf(pad).rounds[correction.round - 1].from, correction.was.length, ...correction.entries)
      : pad;

/** Adds a change of its round to a correction that still fits. */
export function amend(pad: PadGame, correction: Correction, change: Change): Correction {
  const { from } = sheetOf(pad).rounds[correction.round - 1];
  const later = pad.entries.length - from - correction.was.length;
  const { entries } = change(applyCorrection(correction)(pad));
  return { ...correction, entries: entries.slice(from, entries.length - later) };
}
