// Makes the families in a rescued store agree with those of their documents that could be read.
import { type Family, newFamily } from '../../family/family.ts';
import type { FinishedGame } from '../../family/protocol.ts';
import { distinctName, fitName } from '../../room/names.ts';
import { newTableId } from '../secrets.ts';
import { type Documents, documentPages, eachOwner } from '../store/documents.ts';
import { FAMILY_OWNERS, FamilyChange, ownerOf, readDocument } from './family-change.ts';
import { familyKey, importKey } from './family-store.ts';
import { detailName, GAME_PREFIX, recount, SOURCE_PREFIX, sourceName } from './games.ts';
import { REMINDER_OWNERS, type Reminder } from './reminders.ts';

export interface FamilyLoss {
  readonly family: string;
  /** How many of its games are saved. */
  readonly games: number;
  /** Null if its own document was lost, and was made again from those games. */
  readonly lostGames: number | null;
  /** Saved games that have lost their record or pad. */
  readonly lostRecords: number;
}

/** A family that is being imported or deleted has no document of its own either. */
async function isOnItsWay(store: Documents, id: string): Promise<boolean> {
  const [staged] = await store.readDocuments([importKey(id)]);
  for await (const page of documentPages(store, REMINDER_OWNERS + id)) {
    if (page.some(({ text }) => (JSON.parse(text) as Reminder).table === null)) return true;
  }
  return staged !== null;
}

function addPlayers({ members }: Family, { seats }: FinishedGame): void {
  for (const { member: id, name: given } of seats) {
    if (id === null || members.some((each) => each.id === id)) continue;
    const taken = members.map(({ name }) => name);
    const name = distinctName(fitName(given) || '?', taken);
    members.push({ id, name, organiser: false, keys: [], revokedAt: 0, hasGames: true });
  }
}

async function mendFamily(store: Documents, id: string, now: number): Promise<FamilyLoss | null> {
  const [replaces] = await store.readDocuments([familyKey(id)]);
  if (replaces === null && (await isOnItsWay(store, id))) return null;
  const kept: Family | null = JSON.parse(replaces ?? 'null');
  // Its id may be a link that had leaked.
  const link = id + newTableId();
  const family = kept ?? { ...newFamily({ id, name: '?', timeZone: 'UTC', foundedAt: now, origin: null }), link };
  const change = new FamilyChange(store, family, now);
  for await (const page of documentPages(store, ownerOf(id), SOURCE_PREFIX)) {
    for (const { name } of page) change.save(name, null);
  }
  const years = new Set<number>();
  let [games, lostRecords, lastGame] = [0, 0, ''];
  for await (const page of documentPages(store, ownerOf(id), GAME_PREFIX)) {
    for (const game of page.map(({ text }): FinishedGame => JSON.parse(text))) {
      games++;
      lastGame = game.id;
      years.add(game.year);
      if (!kept) addPlayers(family, game);
      change.save(sourceName(game.id), game.id);
      if (await readDocument(store, id, detailName(game.id))) continue;
      change.save(detailName(game.id), { record: null, pad: null });
      lostRecords++;
    }
  }
  const lostGames = kept && kept.gameCount - games;
  Object.assign(family, { gameCount: games, lastGame, years: [...years].sort((a, b) => b - a) });
  await recount(change);
  await store.saveDocuments({ ...familyKey(id), text: JSON.stringify(family), replaces }, change.documents);
  return lostGames === 0 && lostRecords === 0 ? null : { family: id, games, lostGames, lostRecords };
}

/** Nothing else may be using the store. */
export async function mendFamilies(store: Documents, now: number): Promise<FamilyLoss[]> {
  const losses: FamilyLoss[] = [];
  for await (const owner of eachOwner(store, FAMILY_OWNERS)) {
    const loss = await mendFamily(store, owner.slice(FAMILY_OWNERS.length), now);
    if (loss) losses.push(loss);
  }
  return losses;
}
