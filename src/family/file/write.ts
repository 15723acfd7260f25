// What goes into a family's file. Each field is named, so that nothing which is stored later gets in by itself.
import type { PadGame } from '../../pad/pad-game.ts';
import { type Family, memberBehind, withMerges } from '../family.ts';
import type { StoredNight } from '../game-night.ts';
import type { FinishedGame, GameDetail } from '../protocol.ts';
import { FILE_FORMAT, FILE_KIND, type FileGame, type FileHead } from './format.ts';

function fileNight(family: Family, night: StoredNight): FileHead['night'] {
  const { title, place, start, timeZone, weekly, skipped } = night;
  const replies = Object.entries(night.replies).map(([date, given]) => [
    date,
    Object.fromEntries(Object.entries(given).map(([id, coming]) => [memberBehind(family, id)?.id ?? id, coming])),
  ]);
  return { title, place, start, timeZone, weekly, skipped, replies: Object.fromEntries(replies) };
}

export function fileHead(family: Family): FileHead {
  const { name, timeZone, foundedAt, usual, rules, night } = family;
  const members = family.members
    .filter(({ mergedInto }) => !mergedInto)
    .map(({ id, name, organiser, removed = false, daily }) => ({ id, name, organiser, removed, daily }));
  const planned = night && !night.cancelled ? fileNight(family, night) : null;
  return { kind: FILE_KIND, format: FILE_FORMAT, name, timeZone, foundedAt, members, usual, rules, night: planned };
}

/** Without what ties a pad to its family on one server. */
export const barePad = ({ id, started, game, names, rules, firstDealer, entries }: PadGame): PadGame => {
  return { id, started, game, names, rules, firstDealer, entries, drafts: [] };
};

export function fileGame(family: Family, finished: FinishedGame, { record, pad }: GameDetail): FileGame {
  const { id, endedAt, year, seats, struck, corrected } = withMerges(family, finished);
  const { source, game, rules, rounds, endedEarly } = finished;
  const result = { id, endedAt, year, seats, struck, corrected };
  if (record) return { ...result, record };
  if (pad) return { ...result, pad: barePad(pad as PadGame) };
  return { ...result, lost: { source, game, rules, rounds, endedEarly } };
}
