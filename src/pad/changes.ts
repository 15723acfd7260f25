// The ways a pad's list of entries can change. Each gives a new game and leaves the old one as it was.
import { type Draft, isSame, type PadEntry, type PadGame, type SeatEntry, STOP } from './pad-game.ts';
import type { SheetRound } from './scoring.ts';
import { sheetOf } from './sheet.ts';

export type Change = (pad: PadGame) => PadGame;

export const spliced = (pad: PadGame, place: number, removed: number, ...added: PadEntry[]): PadGame => ({
  ...pad,
  entries: [...pad.entries.slice(0, place), ...added, ...pad.entries.slice(place + removed)],
});

/** A round can be gone by the time a tap arrives, if another tab took it back. */
const inRound =
  (round: number, change: (pad: PadGame, round: SheetRound) => PadGame): Change =>
  (pad) => {
    const found = sheetOf(pad).rounds[round - 1];
    return found ? change(pad, found) : pad;
  };

const lastIn = (pad: PadGame, { from, to }: SheetRound, fits: (entry: PadEntry) => boolean): number =>
  pad.entries.findLastIndex((entry, place) => place >= from && place < to && fits(entry));

export const append =
  (entry: PadEntry): Change =>
  (pad) =>
    spliced(pad, pad.entries.length, 0, entry);

/** Adds an entry that was forgotten. */
export const addToRound = (round: number, entry: SeatEntry): Change =>
  inRound(round, (pad, { to }) => spliced(pad, to, 0, entry));

export const removeFromRound = (round: number, entry: SeatEntry): Change =>
  inRound(round, (pad, found) => {
    const place = lastIn(pad, found, (other) => isSame(other, entry));
    return place < 0 ? pad : spliced(pad, place, 1);
  });

/** For a kind of entry that a round has only one of. */
export const setInRound = (round: number, entry: SeatEntry): Change =>
  inRound(round, (pad, found) => {
    const place = lastIn(pad, found, ({ kind }) => kind === entry.kind);
    return spliced(pad, place < 0 ? found.to : place, place < 0 ? 0 : 1, entry);
  });

export const dropDraft =
  (round: number): Change =>
  (pad) => ({ ...pad, drafts: pad.drafts.filter((draft) => draft.round !== round) });

export const keepDraft =
  (draft: Draft): Change =>
  (pad) => ({ ...pad, drafts: [...dropDraft(draft.round)(pad).drafts, draft] });

/** Keeps the cards being counted with their round, when an earlier round goes or comes back. */
export const moveDrafts =
  (from: number, by: 1 | -1): Change =>
  (pad) => ({
    ...pad,
    drafts: (by < 0 ? dropDraft(from)(pad) : pad).drafts.map((draft) =>
      draft.round < from ? draft : { ...draft, round: draft.round + by },
    ),
  });

/** Ends a round, or corrects how it ended. Doing so twice, in two tabs, ends one round. */
export const endRound = (round: number, entry: PadEntry): Change =>
  inRound(round, (pad, { to, outcome }) => spliced(dropDraft(round)(pad), to, outcome ? 1 : 0, entry));

/** For a round that was entered twice, or never played. Later rounds move up. */
export const removeRound = (round: number): Change =>
  inRound(round, (pad, { from, to, outcome }) =>
    outcome ? spliced(moveDrafts(round, -1)(pad), from, to - from + 1) : pad,
  );

export const playOn: Change = (pad) => ({ ...pad, entries: pad.entries.filter(({ kind }) => kind !== STOP.kind) });

export const dropSetAside: Change = (pad) => {
  const { setAside } = sheetOf(pad);
  return { ...pad, entries: pad.entries.filter((_, place) => !setAside.has(place)) };
};
