// A family's page with 500 finished games and with 5,000, and whether kills lose or double a game.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/core/random.ts';
import { FAMILY_LIMITS, type FinishedGame, type GameDetail } from '../src/family/protocol.ts';
import { systemClock } from '../src/server/clock.ts';
import { FamilyStore } from '../src/server/families/family-store.ts';
import { addGames, type NewGame } from '../src/server/families/games.ts';
import { openPostgres } from '../src/server/store/postgres.ts';
import { openSqlite } from '../src/server/store/sqlite.ts';
import type { Store } from '../src/server/store/store.ts';
import { succeed } from '../src/server/testing/client.ts';
import { found, type Relative } from '../src/server/testing/family.ts';
import { ONE_ROUND, playOut } from '../src/server/testing/playing.ts';
import { startPostgres } from '../src/server/testing/postgres.ts';
import { serve } from '../src/server/testing/process.ts';
import { report } from './report.ts';

const MEMBERS = 12;
const GAMES_A_YEAR = 500;
const YEAR_MS = 365 * 24 * 3_600_000;
const KILLS = 20;

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function gather(url: string): Promise<Relative[]> {
  const relatives = [await found(url)];
  while (relatives.length < MEMBERS) relatives.push(await relatives[0].invite('Cousin'));
  return relatives;
}

/** Its games are copies of one that another family plays, with other players and dates. */
async function familyWith(url: string, store: Store, games: number): Promise<Relative[]> {
  const [[ada, ...others], relatives] = [await gather(url), await gather(url)];
  await playOut(await ada.play(others.slice(0, 3), { ...ONE_ROUND, players: 4 }));
  const { id } = (await ada.look()).games[0];
  const { record, pad, id: _, ...played } = await succeed(ada.get<FinishedGame & GameDetail>(`games/${id}`));
  const random = seededRandom('families');
  const copies = Array.from({ length: games }, (_, number): NewGame => {
    const first = random.below(MEMBERS);
    const seats = played.seats.map((seat, place) => ({ ...seat, member: relatives[(first + place) % MEMBERS].member }));
    const endedAt = played.endedAt - ((games - number) * YEAR_MS) / GAMES_A_YEAR;
    return { source: `copy ${number}`, result: { ...played, seats, endedAt }, detail: { record, pad } };
  });
  const families = new FamilyStore(store, systemClock);
  while (copies.length > 0) {
    const some = copies.splice(0, GAMES_A_YEAR);
    await families.change(relatives[0].id, {}, (change) => addGames(change, some));
  }
  return relatives;
}

/** Measures the small family and the large one by turns, so that a change in the machine's speed affects both. */
async function compare(label: string, times: number, measure: (family: number) => Promise<number>): Promise<void> {
  const taken: number[][] = [[], []];
  for (let time = 0; time < times; time++) for (const family of [0, 1]) taken[family].push(await measure(family));
  const [small, large] = taken.map(median);
  report(`${label}, 500 games`, small, 'ms');
  report(`${label}, 5,000 games`, large, 'ms');
  report(`${label}, 5,000 against 500`, large / small, 'times', { atMost: 2 });
}

async function measurePages(name: string, flags: string[], store: Store): Promise<void> {
  const { url, stop } = await serve(...flags);
  const families = [await familyWith(url, store, 500), await familyWith(url, store, 5000)];
  await compare(`${name}: the page`, 200, (family) => timed(() => families[family][0].look()));
  await compare(`${name}: ending a game, then the page`, 15, async (family) => {
    const [ada, ...others] = families[family];
    const party = await ada.play(others.slice(0, 2));
    return timed(() => succeed(party.post('end', 0)).then(() => ada.look()));
  });
  const [full] = await familyWith(url, store, FAMILY_LIMITS.games);
  const [{ id: game }] = (await full.look()).games;
  report(`${name}: striking out one of 20,000`, await timed(() => full.do('strike', { game, struck: true })), 'ms');
  await stop();
  await compare(`${name}: a fresh process's first page`, 5, async (family) => {
    const fresh = await serve(...flags);
    return timed(() => families[family][0].at(fresh.url).look()).finally(() => fresh.stop());
  });
}

/** Kills a server within a few milliseconds of asking it to end a game, while another serves the same store. */
async function measureKills(name: string, flags: string[]): Promise<void> {
  const { url, stop } = await serve(...flags);
  const ada = await found(url);
  const others = [await ada.invite('Ben'), await ada.invite('Cy')];
  for (let kill = 0; kill < KILLS; kill++) {
    const doomed = await serve(...flags);
    const party = await ada.at(doomed.url).play(others);
    const ending = party.post('end', 0).catch(() => {});
    await sleep(kill);
    await Promise.all([doomed.stop('SIGKILL'), ending]);
    if ((await party.at(url).look()).status !== 'over') await succeed(party.at(url).post('end', 0));
  }
  const { gameCount, standings } = await ada.look();
  const wrong = Math.max(...[gameCount, ...standings.map(({ played }) => played)].map((n) => Math.abs(n - KILLS)));
  report(`${name}: games lost or doubled in ${KILLS} kills`, wrong, '', { atMost: 0 });
  await stop();
}

const folder = mkdtempSync(join(tmpdir(), 'potluck-families-'));
const postgres = await startPostgres();
try {
  const database = await postgres.createDatabase();
  for (const [name, flags, store] of [
    ['SQLite', ['--data', folder], await openSqlite(folder)],
    ['PostgreSQL', ['--database', database], await openPostgres(database)],
  ] as const) {
    await measurePages(name, [...flags], store).finally(() => store.close());
    await measureKills(name, [...flags]);
  }
} finally {
  await postgres.remove();
  rmSync(folder, { recursive: true });
}
