import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { COMMAND_ROUTES } from '../../room/wire.ts';
import { Party, request, seatParty, startParty, succeed } from '../testing/client.ts';
import { host } from '../testing/host.ts';
import { connect } from '../testing/socket-client.ts';

const CONTRIBUTION = 'ab'.repeat(32);

test('every command that is sent twice under one request id is carried out once, and answered alike', async () => {
  const { url } = await host();
  const made = { game: 'ten-pennies', players: 5, name: 'Ada', offerSeconds: 600, requestId: randomUUID() };
  const { id, token } = await succeed(request(url, 'api/tables', null, made));
  expect(await succeed(request(url, 'api/tables', null, made))).toEqual({ id, seat: 0, token });
  const party = new Party(url, id, [token]);
  const untried = new Set(Object.keys(COMMAND_ROUTES));

  async function twice(type, seat, fields = {}) {
    untried.delete(type);
    const body = { ...fields, requestId: randomUUID() };
    const first = await succeed(party.post(COMMAND_ROUTES[type], seat, body));
    const after = await party.look(seat);
    expect(await succeed(party.post(COMMAND_ROUTES[type], seat, body)), type).toEqual(first);
    expect(await party.look(seat), type).toEqual(after);
    return first;
  }

  for (const name of ['Bo', 'Cy']) party.tokens.push((await twice('sit', null, { name })).token);
  await twice('add-bot', 0, { bot: 'casual' });
  await twice('remove', 0, { seat: 3 });
  await twice('configure', 0, { players: 3 });
  const [{ commitment }] = (await party.look()).commitments;
  await twice('contribute', 1, { commitment, contribution: CONTRIBUTION });
  await twice('chat', 1, { text: 'Hello' });
  party.tokens[2] = (await twice('reissue', 0, { seat: 2 })).token;
  await twice('start', 0);
  const { toMove } = (await party.look()).view;
  await twice('move', toMove, { prompt: (await party.look(toMove)).prompt, move: 'decline' });
  const last = (toMove + 2) % 3;
  await twice('extend', last, { prompt: (await party.look(last)).prompt });
  await succeed(party.post('moves', last, { prompt: (await party.look(last)).prompt, move: 'buy' }));
  await twice('withdraw', last);
  for (const seat of [(toMove + 1) % 3, last]) {
    await succeed(party.post('moves', seat, { prompt: (await party.look(seat)).prompt, move: 'decline' }));
  }
  const { prompt, legal } = await party.look(toMove);
  await succeed(party.post('moves', toMove, { prompt, move: legal.at(-1) }));
  await twice('take-back', toMove);
  await twice('answer-take-back', last, { prompt: (await party.look(last)).takeBack.prompt, agree: false });
  await twice('orders', last, { buy: ['JK'] });
  await twice('ask', last, { ask: 'if-useful' });
  await twice('stand-in', last, { seat: last });
  await twice('return', last);
  await twice('claim-host', 0);
  await twice('leave', last);
  await twice('end', (await party.look()).host);
  await twice('rematch', 1);
  expect([...untried]).toEqual([]);
  expect((await party.look()).chat.filter(({ text }) => text === 'Hello')).toHaveLength(1);
});

test('a repeat is known after a restart, on a socket, and when the table has moved on', async () => {
  const server = await host();
  const party = await seatParty(server.url, { people: 2 });
  const sitting = { name: 'Cy', requestId: randomUUID() };
  const resting = { seat: 1, requestId: randomUUID() };
  const { token } = await succeed(party.post('seats', null, sitting));
  await succeed(party.post('start', 0));
  await succeed(party.post('stand-ins', 1, resting));
  await succeed(party.post('return', 1));

  const again = party.at((await server.restart()).url);
  expect(await succeed(again.post('seats', null, sitting))).toMatchObject({ seat: 2, token });
  const line = await connect(again, 1);
  expect(await line.ask({ type: 'stand-in', ...resting })).toMatchObject({ type: 'receipt' });
  expect(line.table.seats[1].standIn).toBe(false);
});

test('a request id is its sender’s own, is never stored, and must be too long to guess', async () => {
  const { url, store } = await host();
  const party = await seatParty(url, { people: 2 });
  const requestId = randomUUID();
  for (const seat of [0, 1]) await succeed(party.post('chat', seat, { text: 'Snap', requestId }));
  const { token } = await succeed(party.post('seats', null, { name: 'Cy', requestId }));
  const elsewhere = await succeed((await seatParty(url, { people: 1 })).post('seats', null, { name: 'Cy', requestId }));
  expect((await party.look()).chat).toHaveLength(2);
  expect(elsewhere.token).not.toBe(token);
  expect(JSON.stringify(await store.read([{ table: party.id, from: 0 }]))).not.toMatch(
    new RegExp(`${requestId}|${token}`),
  );
  expect((await party.post('seats', null, { name: 'Di', requestId: '1' })).body.error.message).toContain('32 to 128');
});

test('only an unmarked hello takes a seat back from its stand-in', async () => {
  const party = await startParty((await host()).url);
  await succeed(party.post('stand-ins', 1, { seat: 1 }));
  await (await connect(party, 1, { reconnect: true })).ask({ type: 'chat', text: 'Still resting' });
  expect((await party.look()).seats[1].standIn).toBe(true);
  await (await connect(party, 1)).until(({ seats }) => !seats[1].standIn);
});

test('a peek shows a seat its table without counting as being there', async () => {
  const { url } = await host();
  const party = await startParty(url);
  const look = (seat, query) => request(url, `api/tables/${party.id}${query}`, party.tokens[seat]);
  expect((await look(1, '?peek=true')).body.seat).toBe(1);
  await look(2, '?_=1');
  expect((await party.post('stand-ins', 0, { seat: 1 })).status).toBe(200);
  expect((await party.post('stand-ins', 0, { seat: 2 })).body.error.code).toBe('still-here');
  expect((await party.get('rounds?after=one')).body.error.message).toBe('"after" must be a whole number');
});
