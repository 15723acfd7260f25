import { afterAll, describe, expect, test } from 'vitest';
import { openPostgres } from '../store/postgres.ts';
import { openSqlite } from '../store/sqlite.ts';
import { StoreFault } from '../store/store.ts';
import { removeTable } from '../tables/removals.ts';
import { startParty, succeed } from '../testing/client.ts';
import { refusalIn, threeRelatives } from '../testing/family.ts';
import { temporaryFolder } from '../testing/folders.ts';
import { eventually, host, inTime, StillClock } from '../testing/host.ts';
import { startPostgres } from '../testing/postgres.ts';
import { FamilyStore } from './family-store.ts';
import { keepResult } from './table-logs.ts';

const DAY = 24 * 3_600_000;
const postgres = await startPostgres();
afterAll(() => postgres.remove());

/** The store, and a switch that makes it fail as if the process had died before saving a family. */
function mortal(store) {
  const life = { dead: false, saves: 0 };
  const saveDocuments = (first, others) => {
    life.saves++;
    if (life.dead && first.name === 'family') return Promise.reject(new StoreFault('unavailable', 'killed'));
    return store.saveDocuments(first, others);
  };
  return { life, store: { ...store, saveDocuments } };
}

const stores = {
  database: async () => openPostgres.bind(null, await postgres.createDatabase(), false),
  folder: async () => openSqlite.bind(null, temporaryFolder()),
};

describe.each(Object.entries(stores))('on one %s', (_, share) => {
  test('two servers share who is here and each change, lose none of them, and count a game once', async () => {
    const [open, clock] = [await share(), new StillClock()];
    const [one, two] = await Promise.all([0, 1].map(async () => host({ store: await open(), clock })));
    const [ada, ben, cy] = await threeRelatives(one.url);
    const [near, far] = [ada.watch(), ben.at(two.url).watch()];
    const here = (family) => family?.members.filter(({ here }) => here).map(({ name }) => name);
    await inTime(clock, 50, () => [here(near.family), here(far.family)]).toEqual(Array(2).fill(['Ada', 'Ben']));
    await Promise.all([one, two, one, two, one, two].map(({ url }) => ada.at(url).invite('Sam')));
    await eventually(() => new Set(far.family.members.map(({ name }) => name)).size).toBe(9);

    const party = await ada.play([ben.at(two.url), cy]);
    await cy.at(two.url).do('renew-token');
    expect(await refusalIn(party.get('', 2))).toBe('401 bad-token');
    await Promise.all([party.post('end', 0), party.at(two.url).post('end', 0)]);
    for (const { gameCount, standings, tables } of await Promise.all([ada.look(), ada.at(two.url).look()])) {
      expect([gameCount, standings.map(({ played }) => played), tables]).toEqual([1, [1, 1, 1], []]);
    }
    await eventually(() => far.family.gameCount).toBe(1);
    far.socket.close();
    await eventually(() => here(near.family)).toEqual(['Ada']);
    expect(here(await ben.at(two.url).look())).toEqual(['Ada']);
    await one.stop();
    expect(await near.closed).toBe(1012);
  });

  test('a game that its server died before counting is counted by the next, with nobody connected', async () => {
    const { party, ada, open, clock } = await diedAtTheEnd(share);
    const { store } = await host({ store: await open(), clock });
    await inTime(clock, 1000, async () => (await new FamilyStore(store, clock).read(ada.id)).gameCount).toBe(1);
    await keepResult(new FamilyStore(store, clock), party.id);
    expect((await new FamilyStore(store, clock).read(ada.id)).gameCount).toBe(1);
    await eventually(() => store.listOwners('family-reminders/', '', 1)).toEqual([]);
  });
});

async function diedAtTheEnd(share) {
  const [open, clock] = [await share(), new StillClock()];
  const { life, store } = mortal(await open());
  const { url, stop } = await host({ store, clock });
  const [ada, ben, cy] = await threeRelatives(url);
  const [party, unfinished] = [await ada.play([ben, cy]), await ada.play([ben, cy])];
  await ada.look();
  life.dead = true;
  await succeed(party.post('end', 0));
  expect((await new FamilyStore(store, clock).read(ada.id)).gameCount).toBe(0);
  await stop();
  return { party, unfinished, ada, open, clock };
}

test('a game is counted before its table expires, and outlives it', async () => {
  const { ada, open, clock } = await diedAtTheEnd(stores.folder);
  clock.skip(3 * DAY);
  // Nothing is claimed, so only the job that deletes old tables can count it.
  const store = { ...(await open()), claimDocuments: async () => [] };
  const { url } = await host({ store, clock, keepDays: 1 });
  await inTime(clock, DAY, () => store.list('', 1)).toEqual([]);
  const { games, tables } = await ada.at(url).look();
  expect([games.length, tables]).toEqual([1, []]);
  expect((await succeed(ada.at(url).get(`games/${games[0].id}`))).record.names).toEqual(['Ada', 'Ben', 'Cy']);
});

test('a game is counted before its table is removed', async () => {
  const { party, unfinished, ada, open, clock } = await diedAtTheEnd(stores.folder);
  const store = await open();
  for (const { id } of [party, unfinished]) {
    await keepResult(new FamilyStore(store, clock), id);
    await removeTable(store, id);
  }
  const { url } = await host({ store, clock });
  expect(await ada.at(url).look()).toMatchObject({ gameCount: 1, tables: [] });
});

test('moves save no documents, and a table outside any family never does', async () => {
  const { life, store } = mortal(await openSqlite(temporaryFolder()));
  const { url } = await host({ store });
  const [ada, ben, cy] = await threeRelatives(url);
  const ours = await ada.play([ben, cy]);
  await ada.look();
  life.saves = 0;
  const theirs = await startParty(url);
  for (const party of [ours, theirs]) await succeed(party.next());
  await succeed(theirs.post('end', 0));
  expect(life.saves).toBe(0);
});
