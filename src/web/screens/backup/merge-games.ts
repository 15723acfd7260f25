// Games on the device and seats at online tables. All the values of one go together.
import * as v from 'valibot';
import { GAME_IDS } from '../../../games/index.ts';
import type { Batch } from '../../../room/events.ts';
import { BOOKMARKS, type Bookmark, storagePrefixOf } from '../../data/bookmarks.ts';
import { copyId } from '../../data/history/copy-id.ts';
import { pagesOf } from '../../data/local/stored-journal.ts';
import { same } from '../house-rules/chosen-rules.ts';
import { addMissing, type MergeRule, type Merging, type Saved, type Values } from './merge-rule.ts';

const SHAPES: readonly (readonly [RegExp, v.GenericSchema])[] = [
  [/\/log\/\d+$/, v.array(v.array(v.looseObject({ type: v.string() })))],
  [/\/token$/, v.string()],
  [
    /^bookmark\//,
    v.looseObject({ id: v.string(), game: v.picklist(GAME_IDS), others: v.array(v.string()), seenAt: v.number() }),
  ],
];

const idIn = (key: string): string => key.split('/')[1];
const idsIn = (values: Values): string[] => [...new Set([...values.keys()].map(idIn))];

function journalOf(values: Values, id: string): Batch[] {
  const batches: Batch[] = [];
  for (let page = 0; values.has(pagesOf(id) + page); page++) {
    batches.push(...((values.get(pagesOf(id) + page) as Saved).data as Batch[]));
  }
  return batches;
}

/** How many batches two journals start with in common. */
function sharedLength(one: readonly Batch[], other: readonly Batch[]): number {
  const apart = one.findIndex((batch, place) => !same(batch, other[place]));
  return apart < 0 ? one.length : apart;
}

/** A game's values, as they are stored under the id `as`. */
const valuesOf = (values: Values, id: string, as = id): [string, Saved][] =>
  [...values]
    .filter(([key]) => idIn(key) === id)
    .map(([key, saved]) =>
      key.startsWith(BOOKMARKS)
        ? [BOOKMARKS + as, { ...saved, data: { ...(saved.data as Bookmark), id: as } }]
        : [storagePrefixOf(as) + key.slice(storagePrefixOf(id).length), saved],
    );

/** A game that was played on elsewhere is brought up to date. One that went differently is kept beside ours. */
function mergeDeviceGame(id: string, { theirs, ours, finished }: Merging): [string, Saved][] {
  const journal = journalOf(theirs, id);
  const here = idsIn(ours).map((own) => {
    const batches = journalOf(ours, own);
    return { id: own, length: batches.length, shared: sharedLength(batches, journal) };
  });
  if (here.some(({ shared }) => shared === journal.length)) return [];
  const earlier = here.find(({ shared, length }) => length > 0 && shared === length);
  if (earlier) return valuesOf(theirs, id, earlier.id);
  const namesake = here.find((own) => own.id === id);
  // Without a bookmark, nothing would lead to a copy.
  if (namesake && !theirs.has(BOOKMARKS + id)) return [];
  const as = namesake ? copyId(id, journal.slice(0, namesake.shared + 1)) : id;
  return finished.has(as) || here.some((own) => own.id === as) ? [] : valuesOf(theirs, id, as);
}

/** A browser holds one seat at a table. A seat in the file takes the place only of watching. */
function mergeTable(id: string, { theirs, ours }: Merging): [string, Saved][] {
  const token = `${storagePrefixOf(id)}token`;
  if (ours.has(token)) return [];
  return theirs.has(token) ? valuesOf(theirs, id) : addMissing({ theirs: new Map(valuesOf(theirs, id)), ours });
}

export const GAMES_RULE: MergeRule = {
  keys: /^(bookmark\/[^/]+$|game\/[^/]+\/)/,
  check: ({ data }, key) => v.assert(SHAPES.find(([keys]) => keys.test(key))?.[1] ?? v.unknown(), data),
  merge(merging) {
    // Two copies in the file may both go on from one game here, so each sees what the last has done.
    const ours = new Map(merging.ours);
    for (const id of idsIn(merging.theirs)) {
      const mergeOne = merging.theirs.has(`${pagesOf(id)}0`) ? mergeDeviceGame : mergeTable;
      for (const [key, saved] of mergeOne(id, { ...merging, ours })) ours.set(key, saved);
    }
    return ours;
  },
};
