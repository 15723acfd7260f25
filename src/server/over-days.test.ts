import { expect, test } from 'vitest';
import { verifyRecord } from '../room/proof.ts';
import { seatParty, startParty, succeed } from './testing/client.ts';
import { host, inTime } from './testing/host.ts';
import { plainMove } from './testing/playing.ts';
import { connect } from './testing/socket-client.ts';

const HOUR = 3_600_000;
const turnOf = ({ view }) => view.turn ?? view.toMove;

test.each([
  { game: 'sixes', rules: { chips: 1 }, bots: [] },
  { game: 'ten-pennies', rules: { contracts: [[3], [3]], decks: 1, restocks: 0 }, bots: ['casual'] },
])('$game is played to its end by people who never meet, with a restart between turns', async (plan) => {
  let server = await host();
  let party = await seatParty(server.url, { ...plan, overDays: true });
  const people = party.tokens.length;
  const restart = async () => {
    server = await server.restart(5 * HOUR);
    party = party.at(server.url);
  };

  const { commitment } = (await party.look()).commitments[0];
  const contributions = party.tokens.map((_, seat) => `${seat + 1}`.repeat(64));
  for (const [seat, contribution] of contributions.entries()) {
    await restart();
    await succeed(party.post('contributions', seat, { commitment, contribution }));
  }
  await restart();
  await succeed(party.post('start', 0));

  const awaitsPerson = (table) => table.turnDeadline !== null && table.view.toMove === turnOf(table);
  const isSettled = (table) => table.status === 'over' || awaitsPerson(table);
  let table: Awaited<ReturnType<typeof party.look>>;
  const visits = new Set();
  for (;;) {
    await restart();
    await inTime(server.clock, 1000, async () => {
      table = await party.look();
      return isSettled(table);
    }).toBe(true);
    if (table.status === 'over') break;
    const seat = table.view.toMove;
    visits.add(seat);
    const line = await connect(party, seat, { changes: true });
    expect(line.table.seats.filter(({ bot, connected }) => connected && !bot)).toHaveLength(1);
    if (line.table.view.phase) await line.ask({ type: 'orders', buy: ['Q', 'JK'], most: 1 });
    for (;;) {
      const { prompt, legal } = await line.until(
        (now) => now.status === 'over' || turnOf(now) !== seat || now.prompt !== null,
      );
      if (prompt === null || turnOf(line.table) !== seat) break;
      expect(await line.ask({ prompt, move: plainMove(legal) })).toMatchObject({ type: 'receipt' });
    }
    line.socket.close();
    await line.closed;
  }

  expect(visits.size).toBe(people);
  expect(table.view.over).toBe(true);
  expect(table.chat).toEqual([]);
  const { chains, rounds } = verifyRecord(await succeed(party.get('record')));
  expect(rounds).toBe(table.view.round);
  expect(chains[0].contributions.slice(0, people)).toEqual(contributions);
});

test('a clock runs out with nobody connected, at a table that outlasts --keep-days', async () => {
  const server = await host({ keepDays: 1 });
  const party = await startParty(server.url, { overDays: true, turnSeconds: 3 * 86_400 });
  const { toMove } = (await party.look()).view;
  const { clock, store } = await server.restart(60 * HOUR);
  expect(await store.expire(clock.now() - 24 * HOUR, 9)).toBe(0);
  clock.skip(13 * HOUR);
  const stored = async () => (await store.read([{ table: party.id, from: 0 }]))[0].map(({ text }) => text).join();
  await inTime(clock, 1000, stored).toContain(`"text":"${toMove} play 6D"`);
});

test('a move is taken back over HTTP, and a client that takes only changes follows', async () => {
  const party = await startParty((await host()).url);
  const before = await party.look();
  const seat = before.view.toMove;
  const line = await connect(party, seat, { changes: true, events: true });
  const { events } = line.table;
  await succeed(party.move(seat));
  expect((await party.post('take-back', (seat + 1) % 3)).status).toBe(409);
  await succeed(party.post('take-back', seat));
  const { prompt, waitingFor } = (await party.look()).takeBack;
  for (const other of waitingFor) await succeed(party.post('answer-take-back', other, { prompt, agree: true }));
  await line.settle();
  expect(line.table).toEqual({ ...(await party.look(seat)), events, type: 'table' });
  expect((await party.look()).view).toEqual(before.view);
});
