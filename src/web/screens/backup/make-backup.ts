import { WAITING } from '../../data/finished-games.ts';
import { withDatabase } from '../../data/history/database.ts';
import { moveWaitingGames } from '../../data/history/games.ts';
import { setAsideTexts } from '../../data/storage-dump.ts';
import { BACKUP_KIND } from '../files/file-kind.ts';
import { BACKUP_FORMAT } from './format.ts';
import { readEach, readGame } from './read-backup.ts';
import { ownValues, sharedPart } from './values.ts';

/** Every finished game with its reviews, and whether the database could be read. */
async function readHistory(): Promise<{ games: { id: string }[]; whole: boolean }> {
  const waiting = await moveWaitingGames();
  const stored = await withDatabase((database) =>
    Promise.all([database.getAll('games'), database.getAll('reviews')]),
  ).catch(() => null);
  const [games, reviews] = stored ?? [[], []];
  const byId = new Map([...waiting, ...games].map((game) => [game.id, { ...game, reviews: [] as object[] }]));
  for (const { id, ...kept } of reviews) byId.get(id)?.reviews.push(kept);
  return { games: [...byId.values()], whole: stored !== null };
}

/**
 * All that this browser holds. What is damaged goes along as text, so that it never stops the file from being imported.
 * `whole` is false if the browser would not open the history.
 */
export async function makeBackup(onProgress?: (done: number) => void): Promise<{ file: Blob; whole: boolean }> {
  const { games, whole } = await readHistory();
  const { values, damaged } = ownValues();
  const unreadable = new Map([...setAsideTexts(), ...damaged]);
  const lines: string[] = [];
  await readEach(games, onProgress, (game) => {
    if (readGame(game)) lines.push(`${lines.length > 0 ? ',' : ''}\n${JSON.stringify(game)}`);
    else unreadable.set(WAITING + game.id, JSON.stringify(game));
  });
  const head = JSON.stringify({
    kind: BACKUP_KIND,
    format: BACKUP_FORMAT,
    values: Object.fromEntries(sharedPart(values)),
    unreadable: Object.fromEntries(unreadable),
  });
  return { file: new Blob([head.slice(0, -1), ',"history":[', ...lines, ']}\n']), whole };
}
