// Importing, and the copies of one game that it can leave.
import { record, setUpOf } from './history.ts';
import { isSame, type PadGame } from './pad-game.ts';
import { type Origin, type SavedPad, withNoHistory } from './saved-pad.ts';
import { draftInPlay, roundsEnded } from './sheet.ts';
import { following } from './versions.ts';

/** The same for every copy of a game. */
const keyOf = ({ game, started }: PadGame): string => `${game} ${started}`;

function copiesByKey(all: readonly SavedPad[]): Map<string, SavedPad[]> {
  const copies = new Map<string, SavedPad[]>();
  for (const saved of all) copies.get(keyOf(saved.pad))?.push(saved) ?? copies.set(keyOf(saved.pad), [saved]);
  return copies;
}

/** Whether `later` is `earlier`, or `earlier` played on. */
const continues = (later: PadGame, earlier: PadGame): boolean =>
  isSame(setUpOf(later), setUpOf(earlier)) && isSame(later.entries.slice(0, earlier.entries.length), earlier.entries);

/** Whether `theirs` has cards counted for the round in play, and `ours` has none. */
const addsDraft = (theirs: PadGame, ours: PadGame): boolean =>
  draftInPlay(theirs)?.round === roundsEnded(ours) + 1 && !draftInPlay(ours);

function bringUpToDate(ours: PadGame, theirs: PadGame): PadGame {
  const family = theirs.family && following(theirs.family, ours.family ?? theirs.family);
  const pad = { ...ours, entries: theirs.entries, ...(family && { family }) };
  return addsDraft(theirs, pad) ? { ...pad, drafts: [...pad.drafts, ...theirs.drafts] } : pad;
}

export interface Import {
  /** The games to save. */
  readonly saves: readonly SavedPad[];
  /** How many of them differ from a game that was here, and are kept beside it. */
  readonly copies: number;
}

/**
 * A game that is here already is left alone, one that was played on elsewhere is brought up to date, and one that
 * differs is kept beside ours: an import never removes an entry.
 */
export function planImport(
  kept: readonly SavedPad[],
  imported: readonly PadGame[],
  origin: Origin,
  newId: () => string,
): Import {
  const ids = new Set(kept.map(({ pad }) => pad.id));
  const byKey = copiesByKey(kept);
  const saves = new Map<string, SavedPad>();
  let copies = 0;
  for (const theirs of imported) {
    const here = byKey.get(keyOf(theirs)) ?? [];
    if (here.some(({ pad }) => continues(pad, theirs) && !addsDraft(theirs, pad))) continue;
    const earlier = here.find(({ pad }) => continues(theirs, pad));
    if (!earlier && here.length > 0) copies++;
    const saved = earlier
      ? { ...earlier, ...record(earlier, { kind: 'import' }, (ours) => bringUpToDate(ours, theirs)) }
      : { ...withNoHistory(ids.has(theirs.id) ? { ...theirs, id: newId() } : theirs), origin };
    ids.add(saved.pad.id);
    byKey.set(keyOf(theirs), [...here.filter((other) => other !== earlier), saved]);
    saves.set(saved.pad.id, saved);
  }
  return { saves: [...saves.values()], copies };
}

export interface Copy {
  /** From 1, in the order of their coming to this browser. */
  readonly number: number;
  /** The first round in which it differs from copy 1. Null where only names or house rules do, and for copy 1. */
  readonly differsIn: number | null;
}

function firstDifference(pad: PadGame, other: PadGame): number | null {
  if (isSame(pad.entries, other.entries)) return null;
  const place = pad.entries.findIndex((entry, at) => !isSame(entry, other.entries[at]));
  return roundsEnded(place < 0 ? pad : { ...pad, entries: pad.entries.slice(0, place) }) + 1;
}

/** By id, for each game of which there are several copies. */
export function copiesAmong(all: readonly SavedPad[]): Map<string, Copy> {
  const arrival = ({ origin, pad }: SavedPad): string => `${origin?.at ?? ''} ${pad.id}`;
  const found = new Map<string, Copy>();
  for (const copies of copiesByKey(all).values()) {
    if (copies.length === 1) continue;
    copies.sort((a, b) => (arrival(a) < arrival(b) ? -1 : 1));
    for (const [place, { pad }] of copies.entries())
      found.set(pad.id, { number: place + 1, differsIn: firstDifference(pad, copies[0].pad) });
  }
  return found;
}
