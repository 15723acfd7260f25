// One contract, kept by both databases.
import { statSync, writeFileSync } from 'node:fs';
import Database from 'libsql';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../testing/folders.ts';
import { runSql, startPostgres } from '../testing/postgres.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite, sqliteFileIn } from './sqlite.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

const closing = (open) => async (place) => {
  const store = await open(place);
  onTestFinished(() => store.close().catch(() => {}));
  return store;
};
const SQLITE = {
  name: 'SQLite',
  newPlace: async () => temporaryFolder(),
  open: closing(openSqlite),
  setVersion: (folder, version) => new Database(sqliteFileIn(folder)).exec(`PRAGMA user_version = ${version}`),
};
const POSTGRES = {
  name: 'PostgreSQL',
  newPlace: () => postgres.createDatabase(),
  open: closing(openPostgres),
  setVersion: (url, version) => runSql(url, `INSERT INTO potluck_versions VALUES (${version})`),
};

const write = (table, index, text = '[]') => ({ table, index, text, stamp: 7 });
const first = (table, touchedAt = 1, wakeAt = null) => ({ ...write(table, 0), times: { touchedAt, wakeAt } });
const textsOf = async (store, table) => (await store.read([{ table, from: 0 }]))[0].map(({ text }) => text);
const range = (length) => Array.from({ length }, (_, i) => i);

describe.each([SQLITE, POSTGRES])('$name', ({ newPlace, open, setVersion }) => {
  const fresh = async () => open(await newPlace());

  test('reads each log in order, from where it is asked', async () => {
    const store = await fresh();
    await store.append(range(12).map((index) => write('a', index, `[${index}]`)));
    await store.append([first('b'), first('A')]);
    const cursors = [
      { table: 'b', from: 0 },
      { table: 'a', from: 8, limit: 3 },
      { table: 'none', from: 0 },
      { table: 'a', from: 12 },
      { table: 'b', from: 0 },
    ];
    const b = [{ index: 0, text: '[]', stamp: 7 }];
    const a = [8, 9, 10].map((index) => ({ index, text: `[${index}]`, stamp: 7 }));
    expect(await store.read(cursors)).toEqual([b, a, [], [], b]);
  });

  describe('documents', () => {
    const change = (name, text, more = {}) => ({ owner: 'kind/a', name, text, ...more });
    const namesIn = async (store, range) =>
      (await store.listDocuments({ owner: 'kind/a', limit: 9, ...range })).map(({ name }) => name);

    test('are saved together, and only over what their writer read', async () => {
      const store = await fresh();
      const read = () => store.readDocuments([change('x'), change('none'), change('y')]);
      expect(await store.saveDocuments(change('x', '"Әже"', { replaces: null }), [change('y', '1')])).toBe(true);
      for (const replaces of [null, '"other"']) {
        for (const text of ['2', null]) {
          expect(await store.saveDocuments(change('x', text, { replaces }), [change('y', null)])).toBe(false);
        }
      }
      expect(await store.saveDocuments(change('none', '1', { replaces: '1' }))).toBe(false);
      expect(await read()).toEqual(['"Әже"', null, '1']);
      expect(await store.saveDocuments(change('x', '2', { replaces: '"Әже"' }), [change('y', '3')])).toBe(true);
      expect(await read()).toEqual(['2', null, '3']);
      expect(await store.saveDocuments(change('x', null, { replaces: '2' }))).toBe(true);
      expect(await store.saveDocuments(change('x', null, { replaces: null }), [change('y', null)])).toBe(true);
      expect(await read()).toEqual([null, null, null]);
    });

    test('are listed by page in either order, and removed by owner', async () => {
      const store = await fresh();
      const others = ['g/', 'g/B', 'g/a', 'h'].map((name) => change(name, '1'));
      const strangers = ['kind/b', 'other/a'].map((owner) => change('g/z', '1', { owner }));
      await store.saveDocuments(change('f', '1', { replaces: null }), [...others, ...strangers]);
      expect(await namesIn(store, { prefix: 'g/' })).toEqual(['g/', 'g/B', 'g/a']);
      expect(await namesIn(store, { after: 'g/', limit: 2 })).toEqual(['g/B', 'g/a']);
      expect(await namesIn(store, { prefix: 'g/', after: 'g/a', descending: true })).toEqual(['g/B', 'g/']);
      expect(await store.listOwners('kind/', '', 9)).toEqual(['kind/a', 'kind/b']);
      expect(await store.listOwners('', 'kind/a', 1)).toEqual(['kind/b']);
      await store.removeOwner('kind/a');
      expect(await store.listOwners('', '', 9)).toEqual(['kind/b', 'other/a']);
    });

    test('go to one of two processes, whether they race to save or to claim', async () => {
      const place = await newPlace();
      const stores = [await open(place), await open(place)];
      const others = [change('later', '1', { dueAt: 11 }), change('x', '1', { owner: 'other/a', dueAt: 1 })];
      const race = async (replaces, text) => {
        const saves = stores.map((store) => store.saveDocuments(change('x', text, { replaces, dueAt: 10 }), others));
        return (await Promise.all(saves)).sort();
      };
      expect(await race(null, '1')).toEqual([false, true]);
      expect(await race('1', '2')).toEqual([false, true]);
      const claims = await Promise.all(stores.map((store) => store.claimDocuments('kind/', 10, 50, 9)));
      expect(claims.flat()).toEqual([change('x', '2', { dueAt: 10 })]);
      expect(await stores[0].claimDocuments('kind/', 49, 99, 9)).toEqual([change('later', '1', { dueAt: 11 })]);
    });
  });

  test('stores a batch only after the one that its writer saw', async () => {
    const store = await fresh();
    await store.append([first('a')]);
    const writes = [
      { ...write('a', 2), follows: 7 },
      { ...write('a', 1, '["other"]'), follows: 8 },
      { ...write('none', 1), follows: 7 },
      { ...write('a', 1), follows: 7 },
    ];
    expect(await store.append(writes)).toEqual([false, false, false, true]);
    expect(await textsOf(store, 'a')).toEqual(['[]', '[]']);
  });

  test('gives an index to its first writer, and leaves no trace of the second', async () => {
    const store = await fresh();
    const rival = { ...first('a', 9, 9), text: '["rival"]' };
    expect(await store.append([first('a'), rival, first('b')])).toEqual([true, false, true]);
    expect(await store.append([rival, write('b', 1)])).toEqual([false, true]);
    expect(await textsOf(store, 'a')).toEqual(['[]']);
    expect(await store.list('', 1)).toEqual([{ table: 'a', touchedAt: 1, wakeAt: null }]);
  });

  test('lets processes start together, and race for the same indexes in any order', async () => {
    const place = await newPlace();
    const stores = await Promise.all(range(4).map(() => open(place)));
    const tables = range(50).map((i) => `t${i}`);
    for (const index of range(5)) {
      const orders = stores.map((_, who) => (who % 2 ? tables : tables.toReversed()));
      const answers = await Promise.all(
        stores.map((store, who) => store.append(orders[who].map((id) => ({ ...first(id), index, text: `[${who}]` })))),
      );
      for (const table of tables) {
        const winners = range(4).filter((who) => answers[who][orders[who].indexOf(table)]);
        expect((await textsOf(stores[0], table))[index]).toBe(JSON.stringify(winners));
      }
    }
  });

  test('keeps any text as it was, over a restart', async () => {
    const place = await newPlace();
    const text = JSON.stringify(["'); DROP TABLE batches; --", '{"\\,NULL}', 'Әже 🃏 \0 \ud800', 'x'.repeat(100_000)]);
    const store = await open(place);
    await store.append([{ ...first('a', 1_800_000_000_000), text }]);
    await store.close();
    const again = await open(place);
    expect(await textsOf(again, 'a')).toEqual([text]);
    expect(await again.list('', 9)).toEqual([{ table: 'a', touchedAt: 1_800_000_000_000, wakeAt: null }]);
  });

  test('hands each table that is due to one process, and again if that one does nothing', async () => {
    const place = await newPlace();
    const [one, two] = [await open(place), await open(place)];
    await one.append([first('a', 1, 10), first('b', 1, 20), first('later', 1, 21), first('never')]);
    const claims = await Promise.all([one.claimDue(20, 50, 9), two.claimDue(20, 50, 9)]);
    expect(claims.flat().sort()).toEqual(['a', 'b']);
    expect(await one.claimDue(50, 90, 1)).toEqual(['later']);
    expect((await one.claimDue(50, 90, 9)).sort()).toEqual(['a', 'b']);
  });

  test('sets an alarm only for whoever has seen the whole log', async () => {
    const store = await fresh();
    await store.append([first('a', 1, 10), first('b', 1, 10), first('c'), write('b', 1)]);
    await store.setAlarms([
      { table: 'a', length: 1, wakeAt: null },
      { table: 'b', length: 1, wakeAt: null },
      { table: 'c', length: 1, wakeAt: 70 },
    ]);
    expect((await store.list('', 9)).map(({ wakeAt }) => wakeAt)).toEqual([null, 10, 70]);
  });

  test('refuses work that is asked of it while it closes', async () => {
    const store = await fresh();
    const closing = store.close();
    await expect(store.append([first('late', 1)])).rejects.toMatchObject({ kind: 'unavailable' });
    await closing;
  });

  test('touches only the tables that are named and stale', async () => {
    const store = await fresh();
    await store.append([first('a', 1), first('b', 1), first('c', 8)]);
    await store.touch(['a', 'c', 'gone'], 5, 9);
    expect((await store.list('', 9)).map(({ touchedAt }) => touchedAt)).toEqual([9, 1, 8]);
  });

  test('deletes old tables whole, and no others', async () => {
    const store = await fresh();
    await store.append([first('old', 5), first('older', 1), first('new', 10), first('revived', 1)]);
    await store.append([{ ...first('revived', 11), index: 1 }]);
    expect([await store.expire(10, 1), await store.expire(10, 9), await store.expire(10, 9)]).toEqual([1, 1, 0]);
    expect((await store.list('', 9)).map(({ table }) => table)).toEqual(['new', 'revived']);
    expect((await store.list('new', 9)).map(({ table }) => table)).toEqual(['revived']);
    expect(await textsOf(store, 'old')).toEqual([]);
    expect(await textsOf(store, 'revived')).toHaveLength(2);
  });

  test('keeps a table for as long after its turn clock runs out', async () => {
    const store = await fresh();
    await store.append([first('waiting', 1, 20)]);
    expect([await store.expire(20, 9), await store.expire(21, 9)]).toEqual([0, 1]);
  });

  test('refuses a store from a newer version', async () => {
    const place = await newPlace();
    await (await open(place)).close();
    await setVersion(place, 99);
    await expect(open(place)).rejects.toThrow(/newer Potluck \(version 99/);
  });

  test('rejects once closed', async () => {
    const store = await fresh();
    await store.close();
    await expect(store.append([first('a')])).rejects.toMatchObject({ name: 'StoreFault', kind: 'unavailable' });
  });
});

describe('SQLite alone', () => {
  test.skipIf(process.platform === 'win32')('keeps its files from other users', async () => {
    const folder = temporaryFolder();
    await (await SQLITE.open(folder)).append([first('a')]);
    for (const suffix of ['', '-wal']) expect(statSync(sqliteFileIn(folder) + suffix).mode & 0o077).toBe(0);
  });

  test('refuses a file that is not its own', async () => {
    const [foreign, junk] = [temporaryFolder(), temporaryFolder()];
    new Database(sqliteFileIn(foreign)).exec('CREATE TABLE recipes (name)');
    writeFileSync(sqliteFileIn(junk), 'not a database, though long enough to be taken for one'.repeat(9));
    await expect(openSqlite(foreign)).rejects.toThrow("another program's database");
    await expect(openSqlite(junk)).rejects.toThrow('not a database');
    await expect(openSqlite(sqliteFileIn(junk))).rejects.toThrow('not a folder');
  });
});

describe('PostgreSQL alone', () => {
  async function listening(url) {
    const { channel } = await POSTGRES.open(url);
    const heard = [];
    const missed = vi.fn();
    await channel.listen((_, notice) => heard.push(notice), missed);
    await channel.follow(['a "Topic"']);
    return { channel, heard, missed };
  }
  const on = (notices) => notices.map((notice) => ['a "Topic"', notice]);
  const patiently = { timeout: 60_000 };

  test('carries notices to the others in order, however many, and equal ones too', async () => {
    const url = await postgres.createDatabase();
    const [one, two] = [await listening(url), await listening(url)];
    const notices = [...range(3000).map((i) => ({ é: i })), ...range(9000).map(() => 'same')];
    await runSql(url, `SELECT pg_notify('potluck a "Topic"', 'from someone else')`);
    await one.channel.send([['another', 'unheard'], ...on(notices)]);
    await two.channel.send(on(['back']));
    await expect.poll(() => two.heard.length + one.heard.length, patiently).toBe(notices.length + 1);
    expect(two.heard).toEqual(notices);
    expect(one.heard).toEqual(['back']);
  });

  test('keeps what it acknowledged through a crash, even where the default is not to flush', async () => {
    const url = await postgres.createDatabase();
    await runSql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = off`);
    const store = await POSTGRES.open(url);
    const other = await listening(url);
    await store.append([first('a')]);
    await postgres.crash();
    await expect(store.append([first('b')])).rejects.toMatchObject({ kind: 'unavailable' });
    await postgres.start();
    expect(await textsOf(store, 'a')).toEqual(['[]']);
    await expect.poll(() => other.missed.mock.calls.length, patiently).toBe(1);
    await store.channel.send(on(['again']));
    await expect.poll(() => other.heard, patiently).toEqual(['again']);
  });

  test('refuses a database that cannot hold every name', async () => {
    const url = await postgres.createDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    await expect(openPostgres(url)).rejects.toThrow('LATIN1');
  });
});
