// The versions of a family's pad. Copies of it can be on several devices, and reach the family in any order.
import type { PadFamily, PadGame } from './pad-game.ts';
import { sheetOf } from './sheet.ts';

export type FamilyPad = PadGame & { readonly family: PadFamily };

export const isFamilyPad = (pad: PadGame): pad is FamilyPad => pad.family !== undefined;

export const changedAt = ({ edits }: PadFamily): number => Math.max(0, ...Object.values(edits));

/** Marks a change that was made to one copy. It comes after all that the copy has seen, whatever its clock says. */
export function stamped(pad: FamilyPad, copy: string, now: number): FamilyPad {
  const { family } = pad;
  const edits = { ...family.edits, [copy]: Math.max(now, changedAt(family) + 1) };
  return { ...pad, family: { ...family, edits, endedAt: sheetOf(pad).over ? (family.endedAt ?? now) : null } };
}

/** Whether `one` was made with knowledge of every change in `other`. */
export const hasSeen = (one: PadFamily, other: PadFamily): boolean =>
  Object.entries(other.edits).every(([copy, at]) => one.edits[copy] >= at);

/** `theirs`, as the version that also follows `ours`. */
export function following(theirs: PadFamily, ours: PadFamily): PadFamily {
  const later = Object.entries(ours.edits).filter(([copy, at]) => !(theirs.edits[copy] >= at));
  return { ...theirs, edits: { ...theirs.edits, ...Object.fromEntries(later) } };
}

/** Of two copies that were changed apart, a finished one counts, and failing that the one that was changed last. */
export function replaces(sent: FamilyPad, kept: FamilyPad): boolean {
  if (hasSeen(kept.family, sent.family)) return false;
  if (hasSeen(sent.family, kept.family)) return true;
  const { over } = sheetOf(sent);
  return over === sheetOf(kept).over ? changedAt(sent.family) > changedAt(kept.family) : over;
}
