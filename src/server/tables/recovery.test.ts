// Restarts, neglect, and a store that fails.
import { queryObjects } from 'node:v8';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { Room } from '../../room/room.ts';
import { Session } from '../api/session.ts';
import { sqliteFileIn } from '../store/sqlite.ts';
import { StoreFault } from '../store/store.ts';
import { seatParty, startParty, succeed } from '../testing/client.ts';
import { zeroPage } from '../testing/damage.ts';
import { eventually, host, inTime } from '../testing/host.ts';
import { offerOrder } from '../testing/playing.ts';
import { connect, SocketClient } from '../testing/socket-client.ts';

const [MINUTE, DAY] = [60_000, 86_400_000];
const OFFERS = { game: 'ten-pennies', players: 3, offerSeconds: 30 };

/** Read from the store, since asking the server would load the table. */
async function storedEvents({ store }, { id }) {
  const [rows] = await store.read([{ table: id, from: 0 }]);
  return rows.flatMap(({ text }) => JSON.parse(text));
}
const storedMoves = async (server, party) =>
  (await storedEvents(server, party)).flatMap(({ type, text }) => (type === 'entry' && /^\d/.test(text) ? [text] : []));

test('after downtime a countdown starts again, with nobody asking, and ends once; an early buy still counts', async () => {
  const before = await host();
  const party = await startParty(before.url, OFFERS);
  const [turn, dozing, buyer] = await offerOrder(party);
  await succeed(party.move(turn, 'decline'));
  await succeed(party.move(buyer, 'buy'));
  const server = await before.restart(DAY);
  const countdowns = async () => (await storedEvents(server, party)).filter(({ timer }) => timer).map((e) => e.timer);
  server.clock.skip(1000);
  await eventually(countdowns).toHaveLength(2);
  expect((await countdowns())[1].endsAt).toBe(server.clock.now() + 30_000);
  expect(await storedMoves(server, party)).toEqual([`${turn} decline`]);
  const ended = [`${turn} decline`, `${dozing} decline`, `${buyer} buy`];
  await inTime(server.clock, 10_000, () => storedMoves(server, party)).toEqual(ended);
  await inTime(server.clock, MINUTE, () => server.metric('tables')).toBe(0);
  expect(await storedMoves(server, party)).toEqual(ended);
  expect(await server.store.list('', 9)).toMatchObject([{ wakeAt: null }]);
});

test('a bot that was thinking when the server stopped moves once, with nobody asking', async () => {
  const before = await host();
  const party = await startParty(before.url, { ...OFFERS, players: 2, bots: ['casual'], pace: 'slow' });
  await succeed(party.move(0, 'decline'));
  const server = await before.restart();
  const botsAnswers = async () => (await storedMoves(server, party)).filter((move) => /^1 (buy|decline)/.test(move));
  expect(await botsAnswers()).toEqual([]);
  await inTime(server.clock, 1000, botsAnswers).toHaveLength(1);
  await inTime(server.clock, MINUTE, () => server.metric('tables')).toBe(0);
  expect(await botsAnswers()).toHaveLength(1);
  expect((await party.at(server.url).look(0)).prompt).not.toBeNull();
});

test("a week's turn clock runs out though its table left memory; the stand-in waits for company", async () => {
  const server = await host();
  const party = await startParty(server.url, { turnSeconds: 7 * 86_400 });
  const { toMove } = (await party.look()).view;
  await inTime(server.clock, MINUTE, () => server.metric('tables')).toBe(0);
  server.clock.skip(7 * DAY);
  await inTime(server.clock, 1000, () => storedEvents(server, party)).toContainEqual({
    type: 'stand-in',
    seat: toMove,
    on: true,
  });
  await inTime(server.clock, MINUTE, () => server.metric('tables')).toBe(0);
  expect(await storedMoves(server, party)).toEqual([]);
  await (await connect(party, (toMove + 1) % 3)).until(({ view }) => view.moves.length === 1);
});

test('after 1,000 abandoned tables and silent sockets, memory and timers are as at the start', async () => {
  const { url, clock, metric } = await host({ logLevel: 'warn' });
  const usage = async () => [await metric('tables'), await metric('sockets'), clock.timers.size];
  const start = await usage();
  const plans = [{ people: 1 }, { players: 2, game: 'ten-pennies', bots: ['casual'], turnSeconds: 86_400 }];
  const parties = [];
  async function abandon(i) {
    const party = await (i % 2 ? startParty : seatParty)(url, plans[i % 2]);
    const line = new SocketClient(party, i % 4 === 0 ? null : { token: party.tokens[0], page: true }, {
      autoPong: false,
    });
    await new Promise((resolve) => line.socket.once(i % 4 === 0 ? 'open' : 'message', resolve));
    parties.push(party);
  }
  for (let i = 0; i < 1000; i += 50) await Promise.all(Array.from({ length: 50 }, (_, j) => abandon(i + j)));
  expect(await metric('sockets')).toBe(1000);
  expect(await metric('tables')).toBeGreaterThanOrEqual(750);
  await inTime(clock, 10_000, usage).toEqual(start);
  // This collects garbage and then counts, so it finds whatever still holds on to one.
  expect([Room, Session].map((kind) => queryObjects(kind, { format: 'count' }))).toEqual([0, 0]);
  expect((await parties[0].look(0)).seat).toBe(0);
  expect(queryObjects(Room, { format: 'count' })).toBe(1);
});

test('the first answer after downtime already has the new countdown', async () => {
  const before = await host();
  const party = await startParty(before.url, OFFERS);
  await succeed(party.move((await offerOrder(party))[0], 'decline'));
  await before.stop();
  before.clock.skip(31_000);
  const { url, clock } = await host({ folder: before.folder, clock: before.clock });
  expect((await party.at(url).look()).deadline).toBe(clock.now() + 30_000);
});

test('a table that someone has open is never deleted', async () => {
  const { url, clock, store } = await host({ keepDays: 1 });
  const [watched] = [await startParty(url), await startParty(url)];
  await connect(watched, 0);
  clock.skip(2 * DAY);
  await eventually(() => store.list('', 9)).toMatchObject([{ table: watched.id }]);
});

test('a table is deleted a year after it was last open, unless tables are kept for ever', async () => {
  const keeper = await host({ keepDays: null });
  const [old, revived] = [await startParty(keeper.url), await startParty(keeper.url)];
  keeper.clock.skip(364 * DAY);
  await succeed(revived.next());
  await inTime(keeper.clock, 2 * DAY, () => keeper.metric('tables')).toBe(0);
  await keeper.stop();
  const { url, clock, store } = await host({ folder: keeper.folder, clock: keeper.clock });
  expect(await store.list('', 9)).toHaveLength(2);
  await inTime(clock, 10 * MINUTE, () => store.list('', 9)).toMatchObject([{ table: revived.id }]);
  expect([(await old.at(url).get('')).status, (await revived.at(url).get('')).status]).toEqual([404, 200]);
});

test.each([
  ['is not JSON', 'UPDATE batches SET batch = substr(batch, 1, 200) WHERE table_id = ? AND position = 3'],
  ['is not events', "UPDATE batches SET batch = '7' WHERE table_id = ? AND position = 3"],
  ['breaks the rules', "UPDATE batches SET batch = replace(batch, '6D', '7D') WHERE table_id = ? AND position = 4"],
  ['is missing', 'DELETE FROM batches WHERE table_id = ? AND position = 1'],
])('a table with a batch that %s is refused, and the rest play on', async (_, damage) => {
  const before = await host();
  const [damaged, sound] = [await startParty(before.url), await startParty(before.url)];
  await succeed(damaged.next());
  await before.stop();
  new Database(sqliteFileIn(before.folder)).prepare(damage).run([damaged.id]);
  const { url, logged } = await before.restart();
  const [refused, moved] = await Promise.all([damaged.at(url).get('', 0), sound.at(url).next()]);
  expect([refused.status, refused.body.error.code, moved.status]).toEqual([500, 'table-damaged', 200]);
  expect(await new SocketClient(damaged.at(url), {}).closed).toBe(4500);
  expect(logged.join('')).toMatch(new RegExp(`"table":"${damaged.id.slice(0, 8)}".*A table is damaged`));
  expect(logged.join('') + JSON.stringify(refused.body)).not.toMatch(/deck|diamonds|\b[2-7][CDHS]\b/);
});

test('a damaged file is reported at the start, and again for as long as it is damaged', async () => {
  const before = await host();
  await startParty(before.url);
  await before.stop();
  zeroPage(before.folder, 4096);
  const { logged, metric, clock } = await before.restart();
  const reports = () => logged.filter((line) => /"error".*Storage is damaged.*potluck backup/.test(line)).length;
  expect([reports(), await metric('storage_up')]).toEqual([1, 0]);
  await inTime(clock, MINUTE, reports).toBeGreaterThan(1);
  expect(await metric('storage_up')).toBe(0);
});

test('damage that a move finds is reported, though other moves succeed', async () => {
  const { url, store, logged, metric } = await host();
  const [damaged, sound] = [await startParty(url), await startParty(url)];
  const { append } = store;
  store.append = (writes) =>
    writes[0].table === damaged.id ? Promise.reject(new StoreFault('damaged', 'malformed')) : append(writes);
  expect([(await damaged.next()).status, (await sound.next()).status]).toEqual([500, 200]);
  expect([logged.join(''), await metric('storage_up')]).toEqual([expect.stringContaining('Storage is damaged'), 0]);
});

test('a locked file refuses moves, and is found to work again with nobody playing', async () => {
  const { url, folder, clock, metric } = await host();
  const party = await startParty(url);
  const other = new Database(sqliteFileIn(folder));
  other.exec('PRAGMA busy_timeout = 60000; BEGIN IMMEDIATE');
  for (let i = 0; i < 3; i++) expect((await party.next()).body.error.code).toBe('storage-unavailable');
  expect(await metric('storage_up')).toBe(0);
  other.exec('ROLLBACK');
  await inTime(clock, 1000, () => metric('storage_up')).toBe(1);
  await succeed(party.next());
});

test('a log that is read in several parts gives the same table', async () => {
  const before = await host();
  const party = await startParty(before.url);
  const line = await connect(party, 0, { changes: true });
  for (let i = 0; i < 520; i++) await line.ask({ type: 'chat', text: `${i}` });
  const after = party.at((await before.restart()).url);
  expect(await after.look()).toMatchObject({ seq: line.table.seq, chat: line.table.chat });
  await succeed(after.next());
});

test('nobody is told of a move before it is stored', async () => {
  const { url, store } = await host();
  const party = await startParty(url);
  const spectator = await connect(party, null);
  const { append } = store;
  const meanwhile = [];
  store.append = async (writes) => {
    await spectator.settle();
    meanwhile.push(spectator.table.view.moves, (await party.look()).view.moves);
    return append(writes);
  };
  await succeed(party.next());
  expect(meanwhile).toEqual([[], []]);
  await spectator.until(({ view }) => view.moves.length === 1);
});

test.each([
  ['before', 0],
  ['after', 1],
])('when the store fails %s a write, sending the move again plays it once', async (when, movesStored) => {
  const server = await host();
  const { store, clock, metric, logged } = server;
  const party = await startParty(server.url);
  const { toMove } = (await party.look()).view;
  const move = { prompt: (await party.look(toMove)).prompt, move: 'play 6D' };
  const { append } = store;
  store.append = async (writes) => {
    if (when === 'after') await append(writes);
    throw new StoreFault('unavailable', 'connection reset');
  };
  const { status, headers, body } = await party.post('moves', toMove, move);
  expect([status, body.error.code, headers.get('retry-after')]).toEqual([503, 'storage-unavailable', '1']);
  expect(await metric('storage_up')).toBe(0);
  store.append = append;
  await inTime(clock, 1000, async () => (await party.look()).view.moves).toHaveLength(movesStored);
  await succeed(party.post('moves', toMove, move));
  expect(await storedMoves(server, party)).toEqual([`${toMove} play 6D`]);
  await succeed(party.next());
  expect(await metric('storage_up')).toBe(1);
  expect(logged.filter((line) => line.includes('Storage'))).toHaveLength(2);
});

test('once the store has timed out, moves are refused without waiting for it, until it answers again', async () => {
  const { url, store, clock } = await host();
  const party = await startParty(url);
  const working = { ...store };
  let appends = 0;
  const timedOut = new StoreFault('unavailable', 'timed out');
  store.claimDue = () => new Promise((_, reject) => clock.after(5000, () => reject(timedOut)));
  for (const method of ['read', 'readDocuments', 'probe']) store[method] = store.claimDue;
  store.append = async () => {
    appends++;
    clock.skip(5000);
    throw timedOut;
  };
  for (let i = 0; i < 3; i++) expect((await party.next()).status).toBe(503);
  expect(appends).toBe(1);
  Object.assign(store, working);
  await inTime(clock, 1000, async () => (await party.next()).status).toBe(200);
});
