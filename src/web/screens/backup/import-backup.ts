import { Refused, refusal } from '../../../core/refusal.ts';
import { announceChange, type Change, change } from '../../data/history/database.ts';
import { addGame, allSummaries } from '../../data/history/games.ts';
import { addReview } from '../../data/history/reviews.ts';
import { setAsideTexts, type Written, writeAll } from '../../data/storage-dump.ts';
import { same } from '../house-rules/chosen-rules.ts';
import { addMissing, type MergeRule, type Merging, type Values } from './merge-rule.ts';
import { ruleFor } from './merge-rules.ts';
import type { Backup } from './read-backup.ts';
import { ownValues } from './values.ts';

export interface Imported {
  /** Finished games that were new here. */
  readonly games: number;
  /** Whether anything at all was. */
  readonly changed: boolean;
}

const under = (rule: MergeRule, values: Values): Values =>
  new Map([...values].filter(([key]) => ruleFor(key) === rule));

function writeValues(backup: Backup, about: Pick<Merging, 'finished' | 'fileName'>): Written & { changed: boolean } {
  const { values, damaged } = ownValues();
  const writes = [...new Set([...backup.values.keys()].map(ruleFor))]
    .flatMap((rule) => [
      ...(rule.merge ?? addMissing)({ ...about, theirs: under(rule, backup.values), ours: under(rule, values) }),
    ])
    .filter(([key, saved]) => !same(saved, values.get(key)));
  const replaced = [...damaged].filter(([key]) => writes.some(([written]) => written === key));
  const setAside = setAsideTexts();
  const written = writeAll(
    writes.map(([key, saved]) => [key, JSON.stringify(saved)]),
    [...[...backup.unreadable].filter(([key]) => !setAside.has(key)), ...replaced],
  );
  return { ...written, changed: writes.length > 0 };
}

async function addHistory(stores: Change, { history }: Backup): Promise<Imported> {
  let [games, changed] = [0, false];
  for (const { game, summary, reviews } of history) {
    const { id, added } = await addGame(stores, game, summary);
    if (added) games++;
    for (const kept of reviews) if (await addReview(stores, { ...kept, id })) changed = true;
  }
  return { games, changed: changed || games > 0 };
}

/** Adds a backup to what this browser holds: all of it, or nothing. Rejects with `Refused`. */
export async function importBackup(backup: Backup, fileName: string): Promise<Imported> {
  const finished = new Set((await allSummaries()).map(({ id }) => id));
  let written: ReturnType<typeof writeValues> | undefined;
  try {
    // The values go first, since they can be taken out again and a committed transaction cannot.
    written = writeValues(backup, { finished, fileName });
    const { games, changed } =
      backup.history.length > 0 ? await change((stores) => addHistory(stores, backup)) : { games: 0, changed: false };
    written.announce();
    if (changed) announceChange();
    return { games, changed: changed || written.changed };
  } catch (error) {
    written?.undo();
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new Refused(refusal(full ? 'storage-full' : 'storage-refused', 'The browser would not store the backup'));
  }
}
