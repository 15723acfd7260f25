// Takes a family's file in, a piece at a time. Its games are stored as they come, and its own document only with the
// last of them, so until then there is no family to find. The functions throw `Refused`.
import { setImmediate } from 'node:timers/promises';
import { latestResults } from '../../../family/daily.ts';
import { type Family, memberWithKey, newFamily, refuse, requireMember } from '../../../family/family.ts';
import {
  FILE_LIMITS,
  type FileHead,
  fileFault,
  type ImportPiece,
  type ImportProgress,
  type NewImport,
  type StartedImport,
} from '../../../family/file/format.ts';
import { readFileGame, type WholeGame } from '../../../family/file/read-game.ts';
import { readHead, requireGameCount } from '../../../family/file/read-head.ts';
import { configureFamily } from '../../../family/set-up.ts';
import { refused } from '../../refusals.ts';
import { isTableId, keyOf, newTableId, newToken } from '../../secrets.ts';
import { FamilyChange } from '../family-change.ts';
import { admit, type FamilyStore, familyKey, IMPORT_OWNERS, importKey, requestOf } from '../family-store.ts';
import { restoreNight } from '../game-night/planning.ts';
import { appendGames } from '../games.ts';

/** An import that gets no piece for this long is deleted. */
export const IMPORT_KEPT_MS = 3_600_000;
const DROPPED = 'null';

interface Staged {
  readonly family: Family;
  readonly games: number;
  readonly night: FileHead['night'];
}

const noSuchImport = (): never => refuse('no-such-import', 'This import was left for too long. Start it again');

/** Saves the change to an import, which makes the family if it has all its games. False if another got there first. */
function save(change: FamilyChange, staged: Staged, replaces: string | null): Promise<boolean> {
  const { store, family, now } = change;
  const key = importKey(family.id);
  if (family.gameCount < staged.games) {
    const dueAt = Math.ceil(now) + IMPORT_KEPT_MS;
    return store.saveDocuments({ ...key, text: JSON.stringify(staged), dueAt, replaces }, change.documents);
  }
  restoreNight(change, staged.night);
  const head = { ...familyKey(family.id), text: JSON.stringify(family) };
  if (replaces === null) return store.saveDocuments({ ...head, replaces }, change.documents);
  return store.saveDocuments({ ...key, text: null, replaces }, [head, ...change.documents]);
}

/** The import, and the text that holds it; or else the family that it made. */
async function find({ store }: FamilyStore, id: string) {
  const [text, made] = isTableId(id) ? await store.readDocuments([importKey(id), familyKey(id)]) : [null, null];
  if (made !== null) return { family: JSON.parse(made) as Family, staged: null, text };
  if (text === null) return null;
  const staged: Staged = JSON.parse(text) ?? noSuchImport();
  return { family: staged.family, staged, text };
}

/** The importer is the only member with a device, and so the only organiser. */
export async function startImport(families: FamilyStore, asked: NewImport): Promise<StartedImport> {
  const { name, timeZone, foundedAt, members, usual, rules, night } = readHead(asked.family);
  requireGameCount(asked.games);
  const request = requestOf(asked.requestId, 'import');
  const [id, token] = [newTableId(request), newToken(request)];
  const family = newFamily({ id, name, timeZone, foundedAt, origin: null });
  family.members = members.map(({ id, name, removed, daily }) => {
    const member = { id, name, organiser: false, keys: [], revokedAt: 0, hasGames: false };
    return removed ? { ...member, removed } : { ...member, daily: daily && latestResults(daily) };
  });
  Object.assign(requireMember(family, asked.member), { organiser: true, keys: [keyOf(token)] });
  const change = new FamilyChange(families.store, family, families.clock.now());
  configureFamily(change, { timeZone, usual, rules });
  // On a copy, so that a bad game night is refused before the games are sent.
  restoreNight(new FamilyChange(families.store, structuredClone(family), change.now), night);
  if (!(await find(families, id))) await save(change, { family, games: asked.games, night }, null);
  const { family: stored } = (await find(families, id)) ?? noSuchImport();
  const member = memberWithKey(stored, keyOf(token));
  if (!member) throw refused('bad-token', 'That request was carried out, and its token has since been replaced');
  return { id, member: member.id, token, received: stored.gameCount };
}

/** Games that it already has are passed over, so a piece can be sent again. */
export async function importPiece(
  families: FamilyStore,
  id: string,
  token: string,
  { from, games }: ImportPiece,
): Promise<ImportProgress> {
  const most = FILE_LIMITS.pieceGames;
  if (games.length > most) throw refused('bad-request', `Send at most ${most} "games" at a time`, { field: 'games' });
  for (;;) {
    const { family, staged, text } = (await find(families, id)) ?? noSuchImport();
    admit(family, token, families.clock.now());
    const received = family.gameCount;
    if (!staged || from + games.length <= received) return { received };
    if (from > received) throw refused('bad-request', `"from" must be ${received} next`, { field: 'from' });
    if (from + games.length > staged.games) throw fileFault(`This import was to have ${staged.games} games`);
    const read: WholeGame[] = [];
    for (const game of games.slice(received - from)) {
      read.push(readFileGame(family, game, received + read.length + 1, read.at(-1)?.game.id ?? family.lastGame));
      // The tables are served between the replays.
      await setImmediate();
    }
    const change = new FamilyChange(families.store, family, families.clock.now());
    await appendGames(change, read);
    if (await save(change, staged, text)) return { received: family.gameCount };
  }
}

/** Deletes what an unfinished import has stored. With `text`, it does so only if the import is still as that says. */
export async function dropImport(families: FamilyStore, id: string, text?: string): Promise<void> {
  const { store, clock } = families;
  const key = importKey(id);
  const replaces = text ?? (await store.readDocuments([key]))[0];
  if (replaces === null) return;
  // It is marked first, so that no piece can complete it while its games are being deleted.
  const dueAt = Math.ceil(clock.now()) + IMPORT_KEPT_MS;
  if (!(await store.saveDocuments({ ...key, text: DROPPED, dueAt, replaces }))) return;
  if (!(await families.find(id))) await families.removeRemains(id);
  await store.removeOwner(key.owner);
}

export async function dropAbandonedImports(families: FamilyStore): Promise<void> {
  const now = families.clock.now();
  for (const { owner, text } of await families.store.claimDocuments(IMPORT_OWNERS, now, now + IMPORT_KEPT_MS, 100)) {
    await dropImport(families, owner.slice(IMPORT_OWNERS.length), text);
  }
}
