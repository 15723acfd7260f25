// The ways a pad's list of entries can change. Each gives a new game and leaves the old one as it was.
import { isSame, type PadEntry, type PadGame, type RoundEnd, type SeatEntry } from './pad-game.ts';
import { type SheetRound, sheetOf } from './sheet.ts';

export type Change = (pad: PadGame) => PadGame;

const spliced = (pad: PadGame, place: number, removed: number, ...added: PadEntry[]): PadGame => ({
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

/** Adds a buy or a pass that was forgotten. */
export const addToRound = (round: number, entry: SeatEntry): Change =>
  inRound(round, (pad, { to }) => spliced(pad, to, 0, entry));

export const removeFromRound = (round: number, entry: SeatEntry): Change =>
  inRound(round, (pad, found) => {
    const place = lastIn(pad, found, (other) => isSame(other, entry));
    return place < 0 ? pad : spliced(pad, place, 1);
  });

export const setLeader = (round: number, seat: number): Change =>
  inRound(round, (pad, found) => {
    const place = lastIn(pad, found, ({ kind }) => kind === 'lead');
    return spliced(pad, place < 0 ? found.to : place, place < 0 ? 0 : 1, { kind: 'lead', seat });
  });

export const dropDraft: Change = ({ draft: _, ...pad }) => pad;

export const keepDraft =
  (round: number, entry: RoundEnd): Change =>
  (pad) => ({ ...pad, draft: { round, entry } });

/** Ends a round, or corrects how it ended. Doing so twice, in two tabs or by a double tap, ends one round. */
export const endRound = (round: number, entry: RoundEnd): Change =>
  inRound(round, (pad, { to, outcome }) =>
    spliced(pad.draft?.round === round ? dropDraft(pad) : pad, to, outcome ? 1 : 0, entry),
  );

/** For a round that was entered twice, or never played. Later rounds move up. */
export const removeRound = (round: number): Change =>
  inRound(round, (pad, { from, to, outcome }) => spliced(dropDraft(pad), from, to - from + (outcome ? 1 : 0)));

/** Cards that were tapped in come back as a draft, so that taking a round back does not lose them. */
export const takeBackLast: Change = (pad) => {
  const last = pad.entries.at(-1);
  if (!last) return pad;
  const place = pad.entries.length - 1;
  const ended = sheetOf(pad).rounds.find(({ to, outcome }) => outcome && to === place);
  const shorter = spliced(pad, place, 1);
  return ended && last.kind === 'hands' ? keepDraft(ended.round, last)(shorter) : shorter;
};

export const playOn: Change = (pad) => ({ ...pad, entries: pad.entries.filter(({ kind }) => kind !== 'stop') });

export const dropSetAside: Change = (pad) => {
  const { setAside } = sheetOf(pad);
  return { ...pad, entries: pad.entries.filter((_, place) => !setAside.has(place)) };
};
