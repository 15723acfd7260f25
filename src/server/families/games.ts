// A family's finished games, and the tallies that are kept in step with them.
import { createHash } from 'node:crypto';
import { type Family, memberBehind, refuse, withMerges } from '../../family/family.ts';
import { FAMILY_LIMITS, type FinishedGame, type GameDetail, type Standing } from '../../family/protocol.ts';
import { type GameResult, type PadResult, padResult } from '../../family/results.ts';
import { countGame, standingsOf, type Tally } from '../../family/standings.ts';
import type { FamilyGets } from '../../family/wire.ts';
import { type Documents, documentPages } from '../store/documents.ts';
import { type FamilyChange, ownerOf, readDocument } from './family-change.ts';

export const GAME_PREFIX = 'game/';
const GAME_ID = /^\d{14}-[\da-f]{16}$/;
const tallyName = (year: number | null): string => `tally/${year ?? 'all'}`;

export interface NewGame {
  /** Names the table or the pad. A family takes one game from each. */
  readonly source: string;
  readonly result: GameResult;
  readonly detail: GameDetail;
}

export function requireRoomForGame({ gameCount }: Family): void {
  const most = FAMILY_LIMITS.games;
  if (gameCount >= most) refuse('too-many-games', `A family can keep ${most} games`, { most });
}

function saveGame(change: FamilyChange, game: FinishedGame): void {
  change.save(GAME_PREFIX + game.id, game);
  for (const seat of game.seats) {
    const member = memberBehind(change.family, seat.member);
    if (member) member.hasGames = true;
  }
}

/** Counts games on top of the stored tallies, or else from nothing. */
async function count(change: FamilyChange, games: readonly FinishedGame[], onTop: boolean): Promise<void> {
  const tallies = new Map<number | null, Tally>();
  for (const game of games) {
    const merged = withMerges(change.family, game);
    for (const year of [null, game.year]) {
      const tally = tallies.get(year) ?? ((onTop && (await change.read<Tally>(tallyName(year)))) || {});
      tallies.set(year, tally);
      countGame(tally, merged);
    }
  }
  for (const [year, tally] of tallies) change.save(tallyName(year), tally);
}

/** Makes the tallies again from every game, as this change leaves it. Call it after anything that alters the past. */
export async function recount(change: FamilyChange): Promise<void> {
  const texts = new Map<string, string | null>();
  for await (const page of documentPages(change.store, ownerOf(change.family.id), GAME_PREFIX)) {
    for (const { name, text } of page) texts.set(name, text);
  }
  for (const { name, text } of change.documents) if (name.startsWith(GAME_PREFIX)) texts.set(name, text);
  const games = [...texts.keys()].sort().map((name): FinishedGame => JSON.parse(texts.get(name) as string));
  await count(change, games, false);
}

/** Adds those that the family does not have yet, and returns the id of each. */
export async function addGames(change: FamilyChange, given: readonly NewGame[]): Promise<string[]> {
  const { family } = change;
  const yearAt = new Intl.DateTimeFormat('en', { timeZone: family.timeZone, year: 'numeric' });
  const ids: string[] = [];
  const added: FinishedGame[] = [];
  let inOrder = true;
  for (const { source, result, detail } of given) {
    const hash = createHash('sha256').update(source).digest('hex').slice(0, 16);
    const known = await change.read<string>(`source/${hash}`);
    const id = known ?? `${`${Math.floor(result.endedAt)}`.padStart(14, '0')}-${hash}`;
    ids.push(id);
    if (known) continue;
    const game = { id, ...result, year: Number(yearAt.format(result.endedAt)), struck: false, corrected: false };
    saveGame(change, game);
    change.save(`detail/${id}`, detail);
    change.save(`source/${hash}`, id);
    added.push(game);
    family.gameCount++;
    family.years = [...new Set([...family.years, game.year])].sort((a, b) => b - a);
    if (id > family.lastGame) family.lastGame = id;
    else inOrder = false;
  }
  // Streaks and charts depend on the order, and a pad that was kept offline can come late.
  await (inOrder ? count(change, added, true) : recount(change));
  return ids;
}

/** Adds a score pad's game, once for each `padId`, and returns its id. `pad` is kept as it is, for the score sheet. */
export async function addPadGame(change: FamilyChange, padId: string, given: PadResult, pad: object): Promise<string> {
  const { family, now } = change;
  const { gameCount } = family;
  const result = padResult(family, given, now);
  const [id] = await addGames(change, [{ source: `pad ${padId}`, result, detail: { record: null, pad } }]);
  if (family.gameCount > gameCount) requireRoomForGame({ ...family, gameCount });
  return id;
}

async function requireGame(store: Documents, family: Family, id: string): Promise<FinishedGame> {
  const game = GAME_ID.test(id) ? await readDocument<FinishedGame>(store, family.id, GAME_PREFIX + id) : null;
  return withMerges(family, game ?? refuse('no-such-game', 'This family has no such game'));
}

export async function alterGame(
  change: FamilyChange,
  id: string,
  alter: (game: FinishedGame) => FinishedGame,
): Promise<void> {
  saveGame(change, alter(await requireGame(change.store, change.family, id)));
  await recount(change);
}

export async function readGame(store: Documents, family: Family, id: string): Promise<FinishedGame & GameDetail> {
  const game = await requireGame(store, family, id);
  return { ...game, ...((await readDocument<GameDetail>(store, family.id, `detail/${id}`)) as GameDetail) };
}

export async function readGames(store: Documents, family: Family, before?: string): Promise<FamilyGets['games']> {
  const most = FAMILY_LIMITS.gamesAPage;
  if (before !== undefined && !GAME_ID.test(before)) refuse('no-such-game', '"before" must be the id of a game');
  const range = { owner: ownerOf(family.id), prefix: GAME_PREFIX, after: before && GAME_PREFIX + before };
  const page = await store.listDocuments({ ...range, descending: true, limit: most + 1 });
  const games = page.slice(0, most).map(({ text }) => withMerges<FinishedGame>(family, JSON.parse(text)));
  return { games, next: page.length > most ? games[most - 1].id : null };
}

export const readStandings = async (store: Documents, family: Family, year: number | null): Promise<Standing[]> =>
  standingsOf(family, (await readDocument<Tally>(store, family.id, tallyName(year))) ?? {});
