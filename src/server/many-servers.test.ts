import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openPostgres } from './store/postgres.ts';
import { openSqlite } from './store/sqlite.ts';
import { metricsOf, Party, seatParty, startParty, succeed } from './testing/client.ts';
import { Crowd } from './testing/crowd.ts';
import { temporaryFolder } from './testing/folders.ts';
import { eventually, host, inTime, StillClock } from './testing/host.ts';
import { ONE_ROUND, offerOrder, playOn } from './testing/playing.ts';
import { startPostgres } from './testing/postgres.ts';
import { killAll, serve } from './testing/process.ts';
import { startProxy } from './testing/proxy.ts';
import { relay } from './testing/relay.ts';
import { connect } from './testing/socket-client.ts';

const postgres = await startPostgres();
afterEach(killAll);
afterAll(() => postgres.remove());

async function oneDatabase() {
  const url = await postgres.createDatabase();
  return () => openPostgres(url);
}

async function oneFolder() {
  const folder = temporaryFolder();
  return () => openSqlite(folder);
}

describe.each([
  ['database', oneDatabase],
  ['folder', oneFolder],
])('two servers on one %s', (_, share) => {
  async function pair() {
    const open = await share();
    const clock = new StillClock();
    const start = async () => host({ store: await open(), clock });
    const [one, two] = await Promise.all([start(), start()]);
    return { one, two, clock, start };
  }
  const silence = ({ store }) => {
    store.channel.send = async () => {};
  };

  test('play one game between them, and only one of them thinks for the bot', async () => {
    const { one, two } = await pair();
    const party = await seatParty(one.url, { rules: { chips: 2 }, bots: ['casual'] });
    const lines = [await connect(party, 0, { changes: true }), await connect(party.at(two.url), 1, { changes: true })];
    for (const line of lines) playOn(line);
    await succeed(party.at(two.url).post('start', 0));
    await Promise.all(lines.map((line) => line.until(({ status }) => status === 'over')));
    const { log } = await succeed(party.get('record'));
    const thoughts = await Promise.all([one, two].map(({ metric }) => metric('bot_seconds_count{level="casual"}')));
    expect((thoughts[0] ?? 0) + (thoughts[1] ?? 0)).toBe(log.filter((entry) => entry.startsWith('2 ')).length);
  });

  test('with every notice lost, requests are never stale and sockets catch up', async () => {
    const { one, two, clock } = await pair();
    [one, two].forEach(silence);
    const party = await startParty(one.url);
    const spectator = await connect(party.at(two.url), null);
    for (let move = 0; move < 6; move++) {
      const [writer, reader] = move % 2 ? [two, one] : [one, two];
      const { seq } = await succeed(party.at(writer.url).next());
      expect((await party.at(reader.url).look()).seq).toBe(seq);
    }
    await succeed(party.next());
    await inTime(clock, 1000, () => spectator.table.view.moves).toHaveLength(7);
  });

  test('a table costs no notices until the other holds it too, nor once the other has let it go', async () => {
    const { one, two, clock } = await pair();
    const [party, theirs] = [await startParty(one.url), await startParty(two.url)];
    await Promise.all([connect(party, 0), connect(theirs, 0)]);
    const sent = vi.spyOn(one.store.channel, 'send').mock.calls;
    const noticesOfAMove = async () => {
      sent.length = 0;
      await succeed(party.post('chat', 0, { text: 'Hello' }));
      await party.look();
      return sent.length;
    };
    expect(await noticesOfAMove()).toBe(0);
    await party.at(two.url).look();
    await eventually(noticesOfAMove).toBeGreaterThan(0);
    await inTime(clock, 5000, () => two.metric('tables')).toBe(1);
    await inTime(clock, 5000, noticesOfAMove).toBe(0);
  });

  test('one that only reads along lets the table go, though its turn clock is always about to run out', async () => {
    const { one, two, clock } = await pair();
    const party = await startParty(one.url, { turnSeconds: 30, rules: { chips: 100 } });
    await party.at(two.url).look();
    await inTime(clock, 5000, async () => {
      await party.next();
      return two.metric('tables');
    }).toBe(0);
    expect((await party.look()).status).toBe('playing');
  });

  test('one that begins to hold a table misses no move made meanwhile, and takes nobody for absent', async () => {
    const { one, two } = await pair();
    const party = await startParty(one.url);
    await connect(party, 0);
    const { follow } = two.store.channel;
    two.store.channel.follow = async (topics) => {
      await succeed(party.next());
      await follow.call(two.store.channel, topics);
    };
    const spectator = await connect(party.at(two.url), null);
    expect(spectator.messages[0].seats[0].connected).toBe(true);
    await spectator.until(({ view }) => view.moves.length === 1);
  });

  test('they find each other though the first notices were lost', async () => {
    const { one, two, clock } = await pair();
    const party = await startParty(one.url);
    const line = await connect(party, 0);
    const losses = [one, two].map(({ store }) => vi.spyOn(store.channel, 'send').mockResolvedValue());
    const guest = await connect(party.at(two.url), 1);
    for (const loss of losses) loss.mockRestore();
    const connected = () => [line, guest].map(({ table }) => table.seats.map((seat) => seat.connected));
    await inTime(clock, 1000, connected).toEqual(Array(2).fill([true, true, false]));
  });

  test('a move by request needs no read first, and is still judged by the latest table', async () => {
    const open = await share();
    const store = await open();
    const reads = vi.spyOn(store, 'read').mock.calls;
    const [one, two] = [await host({ store }), await host({ store: await open() })];
    const party = await startParty(one.url);
    const moveOf = async (url) => {
      const { toMove } = (await party.at(url).look()).view;
      const { prompt, legal } = await party.at(url).look(toMove);
      return () => party.post('moves', toMove, { prompt, move: legal[0] });
    };
    const first = await moveOf(one.url);
    reads.length = 0;
    await succeed(first());
    expect(reads).toEqual([]);
    await party.at(two.url).look();
    silence(two);
    await succeed(party.at(two.url).next());
    await succeed((await moveOf(two.url))());
    await succeed(party.at(two.url).post('reissue', 0, { seat: 1 }));
    expect((await party.post('moves', 1, { prompt: 'any', move: 'pass' })).status).toBe(401);
  });

  test('a new token works on the other at once, and one that it replaces stops, on open sockets too', async () => {
    const { one, two } = await pair();
    const party = await seatParty(one.url, { people: 2 });
    const elsewhere = party.at(two.url);
    const line = await connect(elsewhere, 1);
    party.tokens.push((await succeed(party.post('seats', null, { name: 'New' }))).token);
    expect((await elsewhere.look(2)).seat).toBe(2);
    await succeed(party.post('reissue', 0, { seat: 1 }));
    expect(await line.closed).toBe(4401);
    await succeed(party.post('reissue', 0, { seat: 2 }));
    expect((await elsewhere.get('', 2)).status).toBe(401);
  });

  test('nobody takes over from a host who is connected to the other', async () => {
    const { one, two, clock } = await pair();
    const party = await startParty(one.url);
    await connect(party, 0);
    const guest = await connect(party.at(two.url), 1);
    // The job that repeats who is here sets its next timer only once it has also counted the other processes.
    const { channel } = one.store;
    const done = { send: 0, countOthers: 0 };
    for (const name of Object.keys(done)) {
      const method = channel[name].bind(channel);
      channel[name] = (...args) => method(...args).finally(() => done[name]++);
    }
    for (let seconds = 0; seconds < 70; seconds += 10) {
      const before = { ...done };
      clock.skip(10_000);
      await eventually(() => done.send > before.send && done.countOthers > before.countOthers).toBe(true);
    }
    await guest.until(({ seats }) => seats[0].connected);
    expect(await guest.ask({ type: 'claim-host' })).toMatchObject({ error: { code: 'still-here' } });
  });

  test('claims and rematches that race across them each have one outcome', async () => {
    const { one, two } = await pair();
    const party = await seatParty(one.url, { players: 4, people: 1 });
    const via = (i) => party.at([one, two][i % 2].url);
    const claims = await Promise.all([...'abcdefgh'].map((name, i) => via(i).post('seats', null, { name })));
    expect(claims.flatMap(({ body }) => body.seat ?? []).sort()).toEqual([1, 2, 3]);
    await succeed(via(1).post('start', 0));
    await succeed(via(0).post('end', 0));
    const [first, second] = await Promise.all([0, 1].map((i) => succeed(via(i).post('rematch', 0))));
    const rematches = [one, two].map(({ url }) => new Party(url, first.id, party.tokens).look());
    expect(second.id).toBe(first.id);
    expect((await rematches[0]).commitments).toEqual((await rematches[1]).commitments);
  });

  test('an offer goes by seat order across them, and a countdown that both hold ends once', async () => {
    const { one, two, clock } = await pair();
    const party = await startParty(one.url, { game: 'ten-pennies', players: 4 });
    const [turn, dozing, near, far] = await offerOrder(party);
    const lines = [await connect(party, dozing), await connect(party.at(two.url), near)];
    await Promise.all([party.move(far, 'buy'), party.at(two.url).move(near, 'buy'), party.move(turn, 'decline')]);
    await Promise.all(lines.map((line) => line.until(({ deadline }) => deadline)));
    clock.skip(10_000);
    for (const line of lines) {
      const { view } = await line.until((table) => table.view.phase === 'play');
      expect(view.moves).toEqual([`${turn} decline`, `${dozing} decline`, `${near} buy`]);
    }
  });

  test('each knows who is connected to the other, until it stops or falls silent', async () => {
    const { one, two, clock, start } = await pair();
    const party = await seatParty(one.url);
    await connect(party, 0);
    await connect(party.at(two.url), 1);
    const late = party.at((await start()).url);
    const connected = async () => (await late.look()).seats.map((seat) => seat.connected);
    await eventually(connected).toEqual([true, true, false]);
    silence(two);
    await inTime(clock, 2000, connected).toEqual([true, false, false]);
    await one.stop();
    await eventually(connected).toEqual([false, false, false]);
  });

  test("a page on one holds up the other's bots until it has read the summary", async () => {
    const { one, two } = await pair();
    const party = await seatParty(one.url, { ...ONE_ROUND, players: 2, bots: ['casual'] });
    const page = await connect(party.at(two.url), 0, { page: true });
    await eventually(async () => (await party.look()).seats[0].connected).toBe(true);
    await succeed(party.post('start', 0));
    await succeed(party.move(0, 'decline'));
    expect(await one.metric('bot_seconds_count{level="casual"}')).toBeUndefined();
    page.send({ type: 'dismiss', round: 0 });
    await page.until(({ view }) => view?.moves.some((entry) => entry.startsWith('1 ')));
  });

  test.each(['has the table', 'has never seen it'])("one that %s takes over the other's bot", async (knows) => {
    const { one, two, clock } = await pair();
    const party = await seatParty(one.url, { ...ONE_ROUND, players: 2, bots: ['casual'], pace: 'slow' });
    if (knows === 'has the table') await connect(party.at(two.url), null);
    await succeed(party.post('start', 0));
    await succeed(party.move(0, 'decline'));
    await one.stop();
    const log = async () => JSON.stringify(await two.store.read([{ table: party.id, from: 0 }]));
    await inTime(clock, 1000, log).toMatch(/"1 (buy|decline)/);
  });
});

test('a move whose commit is never confirmed is refused, then found, and not played twice', async () => {
  const database = new URL(await postgres.createDatabase());
  const port = Number(database.port);
  let armed = false;
  database.port = await relay(
    () => port,
    () => {
      let doomed = false;
      const up = (bytes) => {
        if (armed && bytes.includes('play 6D')) [armed, doomed] = [false, true];
        return bytes;
      };
      // The database says that it is ready for more, with a Z, only once it has committed.
      return { up, down: (bytes) => (doomed && bytes.includes('Z\0\0\0\x05') ? null : bytes) };
    },
  );
  const party = await startParty((await host({ store: await openPostgres(database.href) })).url);
  const { toMove } = (await party.look()).view;
  const move = { prompt: (await party.look(toMove)).prompt, move: 'play 6D' };
  armed = true;
  expect((await party.post('moves', toMove, move)).body.error.code).toBe('storage-unavailable');
  expect((await party.look()).view.moves).toEqual([`${toMove} play 6D`]);
  await succeed(party.post('moves', toMove, move));
  expect((await party.look()).view.moves).toHaveLength(1);
});

test('a server stops although its database has frozen', async () => {
  const database = new URL(await postgres.createDatabase());
  const port = Number(database.port);
  const frozen = new AbortController();
  database.port = await relay(
    () => port,
    () => ({}),
    frozen.signal,
  );
  const server = await serve('--database', database.href);
  const line = await connect(await startParty(server.url), 0);
  frozen.abort();
  line.send({ type: 'chat', text: 'Anyone there?' });
  expect(await server.stop()).toBe(0);
});

test('games go on through a restart of the database and the death of a process, with nothing lost or doubled', async () => {
  const flags = ['--database', await postgres.createDatabase()];
  const [one, two] = await Promise.all([serve(...flags), serve(...flags)]);
  const crowd = new Crowd(4);
  await crowd.connect(one.url, two.url);
  await crowd.progress(6);
  // A crash between a commit and its notice leaves nobody in the crowd prompted, so one move is kept for the outage.
  const party = await startParty(one.url);
  const { toMove } = (await party.look()).view;
  const kept = { prompt: (await party.look(toMove)).prompt, move: 'play 6D' };

  await postgres.crash();
  const refusal = await party.post('moves', toMove, kept);
  expect([refusal.status, refusal.body.error.code]).toEqual([503, 'storage-unavailable']);
  expect((await fetch(`${one.url}/healthz`)).status).toBe(200);
  await postgres.start();
  await crowd.progress(6);
  await eventually(async () => (await party.post('moves', toMove, kept)).status).toBe(200);
  expect((await party.look()).view.moves).toEqual([`${toMove} play 6D`]);

  await eventually(() => crowd.inOffer).toBe(true);
  await two.stop('SIGKILL');
  await crowd.cutOff(two.url);
  await crowd.check(one.url);
  await crowd.connect(one.url);
  await crowd.progress(6);
  await crowd.audit(one.url);
  expect(crowd.faults).toEqual([]);
  expect(await one.stop()).toBe(0);
});

test('the Caddy recipe gives each table one process, under a sub-path too, and killing one loses nothing', async () => {
  const flags = ['--database', await postgres.createDatabase(), '--public-url', 'http://127.0.0.1/cards/'];
  const servers = await Promise.all([serve(...flags), serve(...flags)]);
  const proxy = await startProxy(servers.map(({ url }) => url));
  onTestFinished(proxy.stop);
  const url = `${proxy.url}/cards`;
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
  const held = () => Promise.all(servers.map(async (server) => (await metricsOf(server.url)).potluck_tables));
  const parties = [];
  while ((await held()).includes(0) || parties.length < 8) parties.push(await startParty(url));
  const lines = await Promise.all(parties.map((party) => connect(party, 0)));
  const idle = await held();
  expect(idle[0] + idle[1]).toBe(parties.length);

  const crowd = new Crowd(3);
  await crowd.connect(url);
  await crowd.progress(3);
  const playing = (await held()).map((tables, i) => tables - idle[i]);
  const doomed = playing[0] > playing[1] ? 0 : 1;
  await servers[doomed].stop('SIGKILL');
  // A GET waits until Caddy has noticed the death. A POST before that may be refused.
  await Promise.all(parties.map((party) => party.look()));
  for (const party of parties) await succeed(party.post('chat', 0, { text: 'Still here' }));
  await eventually(() => lines.filter((line) => line.isClosed).length).toBe(idle[doomed]);
  await eventually(() => crowd.cutOffTables).toBeGreaterThanOrEqual(playing[doomed]);
  await crowd.check(url);
  await crowd.connect(url);
  await crowd.progress(3);
  await crowd.audit(url);
  expect(crowd.faults).toEqual([]);
});
