// A family's finished games, and the tallies that are kept in step with them.
import { createHash } from 'node:crypto';
import { type Family, memberBehind, refuse, withMerges } from '../../family/family.ts';
import type { WholeGame } from '../../family/file/read-game.ts';
import {
  FAMILY_LIMITS,
  type FinishedGame,
  GAME_ID,
  type GameDetail,
  type Standing,
  timeInId,
} from '../../family/protocol.ts';
import { type GameResult, type PadResult, padResult } from '../../family/results.ts';
import { countGame, standingsOf, type Tally } from '../../family/standings.ts';
import type { FamilyGets } from '../../family/wire.ts';
import { type DocumentChange, type Documents, documentPages, endOf } from '../store/documents.ts';
import { type FamilyChange, ownerOf, readDocument } from './family-change.ts';

export const GAME_PREFIX = 'game/';
export const SOURCE_PREFIX = 'source/';
export const detailName = (id: string): string => `detail/${id}`;
/** The document that says which game came from a table or pad, given the game's id or the hash that ends it. */
export const sourceName = (id: string): string => SOURCE_PREFIX + id.slice(-16);
const hashOf = (source: string): string => createHash('sha256').update(source).digest('hex').slice(0, 16);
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

function saveNewGame(change: FamilyChange, { game, detail }: WholeGame): void {
  const { family } = change;
  saveGame(change, game);
  change.save(detailName(game.id), detail);
  change.save(sourceName(game.id), game.id);
  family.gameCount++;
  family.years = [...new Set([...family.years, game.year])].sort((a, b) => b - a);
  if (game.id > family.lastGame) family.lastGame = game.id;
}

/** By year, and for all time. */
type Tallies = Map<number | null, Tally>;

function countInto(tallies: Tallies, family: Family, game: FinishedGame): void {
  const merged = withMerges(family, game);
  for (const year of [null, game.year]) {
    const tally = tallies.get(year) ?? {};
    tallies.set(year, tally);
    countGame(tally, merged);
  }
}

function saveTallies(change: FamilyChange, tallies: Tallies): void {
  for (const [year, tally] of tallies) change.save(tallyName(year), tally);
}

/** For games that ended after all the others. */
async function countOn(change: FamilyChange, games: readonly FinishedGame[]): Promise<void> {
  const tallies: Tallies = new Map();
  for (const year of new Set(games.flatMap(({ year }) => [null, year]))) {
    tallies.set(year, (await change.read<Tally>(tallyName(year))) ?? {});
  }
  for (const game of games) countInto(tallies, change.family, game);
  saveTallies(change, tallies);
}

/**
 * Makes the tallies again from every game, as this change leaves it. Call it after anything that alters the past. It
 * works a page at a time, between which the tables are served.
 */
export async function recount(change: FamilyChange): Promise<void> {
  const { store, family } = change;
  const tallies: Tallies = new Map();
  let unsaved = change.documents.filter(({ name }) => name.startsWith(GAME_PREFIX));
  function countPage(page: readonly DocumentChange[], through: string): void {
    const texts = new Map(
      [...page, ...unsaved.filter(({ name }) => name <= through)].map((each) => [each.name, each.text]),
    );
    unsaved = unsaved.filter(({ name }) => name > through);
    for (const name of [...texts.keys()].sort()) countInto(tallies, family, JSON.parse(texts.get(name) as string));
  }
  for await (const page of documentPages(store, ownerOf(family.id), GAME_PREFIX))
    countPage(page, page[page.length - 1].name);
  countPage([], endOf(GAME_PREFIX));
  saveTallies(change, tallies);
}

/**
 * Adds those that the family does not have yet, and returns the id of each. To add thousands, make a change for each
 * few hundred, oldest first.
 */
export async function addGames(change: FamilyChange, given: readonly NewGame[]): Promise<string[]> {
  const { family } = change;
  const yearAt = new Intl.DateTimeFormat('en', { timeZone: family.timeZone, year: 'numeric' });
  const ids: string[] = [];
  const added: FinishedGame[] = [];
  let inOrder = true;
  for (const { source, result, detail } of given) {
    const hash = hashOf(source);
    const known = await change.read<string>(sourceName(hash));
    const id = known ?? `${timeInId(result.endedAt)}-${hash}`;
    ids.push(id);
    if (known) continue;
    const game = { id, ...result, year: Number(yearAt.format(result.endedAt)), struck: false, corrected: false };
    inOrder &&= id > family.lastGame;
    saveNewGame(change, { game, detail });
    added.push(game);
  }
  // Streaks and charts depend on the order, and a pad that was kept offline can come late.
  await (inOrder ? countOn(change, added) : recount(change));
  return ids;
}

/** Adds games that another family had, as they were there. They must follow all that this one has, in order. */
export function appendGames(change: FamilyChange, given: readonly WholeGame[]): Promise<void> {
  for (const each of given) saveNewGame(change, each);
  return countOn(
    change,
    given.map(({ game }) => game),
  );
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

/** The id of the game that `addPadGame` made of a pad, if it has. */
export const gameOfPad = (store: Documents, { id }: Family, padId: string): Promise<string | null> =>
  readDocument(store, id, sourceName(hashOf(`pad ${padId}`)));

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
  return { ...game, ...((await readDocument<GameDetail>(store, family.id, detailName(id))) as GameDetail) };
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
