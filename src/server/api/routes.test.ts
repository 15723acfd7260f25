import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { replay } from '../../core/record.ts';
import { findGame } from '../../games/index.ts';
import { verifyRecord } from '../../room/proof.ts';
import { LIMITS } from '../../room/protocol.ts';
import { COMMAND_ROUTES } from '../../room/wire.ts';
import { Party, request, seatParty, startParty, succeed } from '../testing/client.ts';
import { host, inTime } from '../testing/host.ts';
import { ONE_ROUND, plainMove, playOn, playOut } from '../testing/playing.ts';
import { connect, SocketClient } from '../testing/socket-client.ts';
import { ERROR, RECORD, TABLE } from './answers.ts';

const refusalOf = ({ status, body }) => `${status} ${v.parse(ERROR, body).error.code}`;
const SHORT_SIXES = { game: 'sixes', rules: { chips: 1 } };

test.each([SHORT_SIXES, ONE_ROUND])('two people and two bots play $game to the end by requests alone', async (plan) => {
  const { url } = await host();
  const party = await startParty(url, { ...plan, players: 4, bots: ['casual', 'expert:20'] });
  let table = await party.look();
  for (let seat = 0; table.status === 'playing'; seat = 1 - seat) {
    const { seq } = table;
    table = await party.look(seat);
    expect(v.parse(TABLE, table)).toEqual(table);
    expect(table.seq).toBeGreaterThanOrEqual(seq);
    if (table.prompt) await party.post('moves', seat, { prompt: table.prompt, move: plainMove(table.legal) });
  }
  const record = v.parse(RECORD, await succeed(party.get('record')));
  expect(replay(findGame(record.game), record).board.winners).toEqual(table.winners);
  expect(verifyRecord(record).rounds).toBe(table.view.roundScores.length);
});

describe('a bad body is refused, naming the cause', () => {
  const table = { game: 'sixes', players: 3, name: 'Ada' };
  test.each([
    [{ game: 'sixes', players: 3 }, 'bad-request', '"name" is missing'],
    [{ ...table, players: '3' }, 'bad-request', '"players" must be a number, not "3"'],
    [{ ...table, players: 3.5 }, 'bad-request', '"players" must be a whole number'],
    [{ ...table, offerSecond: 5 }, 'bad-request', 'no field "offerSecond" here. The fields are game'],
    [{ ...table, pace: 'fast' }, 'bad-request', '"pace" must be "instant" or "brisk"'],
    [{ ...table, rules: [] }, 'bad-request', '"rules" must be an object'],
    [[table], 'bad-request', 'Send a JSON object, not a list'],
    [null, 'bad-request', 'Send a JSON object, not null'],
    [{ ...table, game: 'poker' }, 'unknown-game', 'ten-pennies and sixes'],
    [{ ...table, rules: { chip: 5 } }, expect.any(String), 'chips'],
    [{ ...table, players: 1e9 }, expect.any(String), '3 to 8'],
    [{ ...table, name: ' ' }, 'bad-name', 'A name needs'],
    [{ ...table, name: 'x'.repeat(LIMITS.nameLength + 1) }, 'bad-name', 'A name needs'],
    [{ ...table, offerSeconds: 0 }, 'bad-setting', 'from 0.01 to 3600'],
  ])('%j', async (body, code, words) => {
    const { url } = await host();
    expect(await request(url, 'api/tables', null, body)).toMatchObject({
      status: 400,
      body: { error: { code, message: expect.stringContaining(words) } },
    });
  });
});

test('a body is read as UTF-8 JSON, however it is labelled', async () => {
  const { url } = await host();
  const text = JSON.stringify({ game: 'sixes', players: 3, name: 'Zoë' });
  const post = (body, headers) => fetch(`${url}/api/tables`, { method: 'POST', body, headers });
  for (const [body, headers] of [
    [text, { 'content-type': 'application/x-www-form-urlencoded' }],
    [Buffer.from(`\uFEFF${text}\r\n`), {}],
    [text, { 'content-type': 'application/json' }],
  ]) {
    const { id } = await (await post(body, headers)).json();
    expect((await new Party(url, id, []).look()).seats[0].name).toBe('Zoë');
  }
  const encoded = [Buffer.from(`\uFEFF${text}`, 'utf16le'), Buffer.from(text, 'utf16le'), Buffer.from(text, 'latin1')];
  for (const body of ['{"game": sixes}', ...encoded]) {
    const answer = await post(body);
    const { code, message } = (await answer.json()).error;
    expect([answer.status, code, message]).toEqual([
      400,
      'bad-request',
      expect.stringContaining('not valid JSON in UTF-8'),
    ]);
  }
});

test('a client that offers to upgrade to HTTP/2 is answered as it is', async () => {
  const { url } = await host();
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const sent = httpRequest(`${url}/api/tables`, { method: 'POST', headers });
  const [response] = await once(sent.end('{"game":"sixes","players":3,"name":"Ada"}'), 'response');
  expect(await json(response)).toMatchObject({ seat: 0 });
});

test('each kind of refusal has its status', async () => {
  const { url } = await host();
  const party = await seatParty(url, { people: 2 });
  const stranger = new Party(url, party.id, [(await seatParty(url)).tokens[0]]);
  expect(await party.look(1)).toMatchObject({ status: 'waiting', view: null, prompt: null, legal: [], seat: 1 });
  expect(refusalOf(await new Party(url, 'a'.repeat(26), []).get(''))).toBe('404 no-such-table');
  expect(refusalOf(await new Party(url, "' OR 1=1 --\0", []).get(''))).toBe('404 no-such-table');
  expect(refusalOf(await new Party(url, party.id.slice(0, 20).padEnd(26, '0'), []).get(''))).toBe('404 no-such-table');
  expect(refusalOf(await party.get('nothing'))).toBe('404 not-found');
  expect(refusalOf(await party.get('live'))).toBe('400 bad-request');
  expect(refusalOf(await stranger.get('', 0))).toBe('401 bad-token');
  expect(refusalOf(await stranger.post('seats', 0, { name: 'Eve' }))).toBe('401 bad-token');
  expect((await party.post('move', 0)).body.error.message).toBe('There is no POST "/api/tables/ID/move" here');
  expect(await new SocketClient(party, { prompt: 'm1', move: 'pass' }).closed).toBe(4400);
  expect(refusalOf(await party.post('start', null))).toBe('401 bad-token');
  expect(refusalOf(await party.post('start', 1))).toBe('403 not-host');
  expect(refusalOf(await party.post('seats', 1, { bot: 'casual' }))).toBe('403 not-host');
  expect(refusalOf(await party.post('start', 0))).toBe('409 seats-empty');
  expect(refusalOf(await party.get('rounds'))).toBe('409 not-started');
  for (const bot of ['exec:node bot.js', 'expert:100000', 'clever']) {
    expect(refusalOf(await party.post('seats', 0, { bot }))).toBe('400 unknown-bot');
  }
  party.tokens.push((await succeed(party.post('seats', null, { name: 'Last' }))).token);
  expect((await fetch(`${url}/api/tables/${party.id}/start`, bare(party.tokens[0]))).status).toBe(200);
  const { toMove } = (await party.look()).view;
  expect(refusalOf(await party.post('seats', null, { name: 'Late' }))).toBe('409 already-started');
  expect(refusalOf(await party.get('record'))).toBe('409 not-over');
  expect(refusalOf(await party.post('moves', toMove, { move: 'pass' }))).toBe('400 bad-request');
  expect(refusalOf(await party.post('moves', toMove, { prompt: 'old', move: 'pass' }))).toBe('409 prompt-spent');
  expect((await party.move(toMove, 'pass')).status).toBe(422);
  expect((await party.move(toMove, 'juggle')).status).toBe(422);
  expect((await party.move(toMove, ' Play  6♦ ')).status).toBe(200);
});

const bare = (token) => ({
  method: 'POST',
  headers: { authorization: `bearer ${token}`, 'content-type': 'application/json' },
});

test('a double tap, and a resend after a lost reply and a restart, play the move once', async () => {
  const server = await host();
  const party = await startParty(server.url);
  const { view, seq } = await party.look();
  const move = { prompt: (await party.look(view.toMove)).prompt, move: 'play 6D' };
  const taps = await Promise.all([1, 2, 3].map(() => succeed(party.post('moves', view.toMove, move))));
  expect(taps.map((tap) => tap.seq)).toEqual([seq + 1, seq + 1, seq + 1]);
  await succeed(party.next());
  const again = party.at((await server.restart()).url);
  const before = await again.look();
  await succeed(again.post('moves', view.toMove, move));
  expect(refusalOf(await again.post('moves', view.toMove, { ...move, move: 'pass' }))).toBe('409 prompt-spent');
  expect(await again.look()).toEqual(before);
  expect(before.view.moves).toHaveLength(2);
});

test('when everyone claims a seat at once, each seat goes to one of them', async () => {
  const party = await seatParty((await host()).url, { players: 5, people: 1 });
  const claims = await Promise.all([...'abcdefghijkl'].map((name) => party.post('seats', null, { name })));
  const seated = claims.filter(({ status }) => status === 200).map(({ body }) => body);
  expect(seated.map(({ seat }) => seat).sort()).toEqual([1, 2, 3, 4]);
  expect(claims.filter(({ status }) => status !== 200).map(refusalOf)).toEqual(Array(8).fill('409 table-full'));
  for (const { seat, token } of seated) expect((await new Party(party.url, party.id, [token]).look(0)).seat).toBe(seat);
});

test('a rematch is made once, with the same seats and rules; deals differ across tables and restarts', async () => {
  const server = await host();
  const plan = { ...SHORT_SIXES, rules: { chips: 1, opener: '5' }, hints: true, bots: ['casual'] };
  const party = await startParty(server.url, plan);
  expect(refusalOf(await party.post('rematch', 0))).toBe('409 not-over');
  const { rules, settings } = await playOut(party);
  const asked = await Promise.all([0, 1, 0].map((seat) => succeed(party.post('rematch', seat))));
  expect(new Set(asked.map(({ id }) => id))).toEqual(new Set([(await party.look()).rematch]));
  expect(await server.metric('tables_created_total')).toBe(2);

  const { url } = await server.restart();
  const rematch = new Party(url, asked[0].id, party.tokens);
  const table = await rematch.look(1);
  expect(table).toMatchObject({ status: 'waiting', seat: 1, rules, settings });
  expect(table.seats.map(({ bot }) => bot)).toEqual([null, null, 'casual']);
  await succeed(rematch.post('start', table.host));
  const others = [rematch, await startParty(url, plan), await startParty(url, plan)];
  for (const other of others) await succeed(other.post('end', (await other.look()).host));
  const records = await Promise.all([party.at(url), ...others].map((each) => succeed(each.get('record'))));
  expect(new Set(records.map(({ log }) => log[0])).size).toBe(4);
});

test('finished rounds can be checked while the game goes on, with the contributions that were sent', async () => {
  const [first, second] = ['a', 'B'].map((digit) => digit.repeat(64));
  const party = await seatParty((await host()).url, { people: 1, rules: { chips: 100 } });
  for (const body of [{ contribution: second }, {}]) {
    party.tokens.push((await succeed(party.post('seats', null, { name: 'Guest', ...body }))).token);
  }
  const [{ commitment }] = (await party.look()).commitments;
  expect(refusalOf(await party.post('contributions', 0, { commitment, contribution: 'abc' }))).toBe('400 bad-request');
  await succeed(party.post('contributions', 0, { commitment, contribution: first }));
  await succeed(party.post('contributions', 2, { commitment, contribution: 'c'.repeat(64) }));
  await succeed(party.post('start', 0));
  expect((await succeed(party.get('rounds'))).log).toEqual([]);
  const lines = await Promise.all([0, 1, 2].map((seat) => connect(party, seat)));
  for (const line of lines) playOn(line);
  await lines[0].until(({ view }) => view.round > 1);
  const record = await succeed(party.get('rounds'));
  expect(record.proof.chains[0]).toMatchObject({ commitment, contributions: [...'abc'].map((d) => d.repeat(64)) });
  expect(verifyRecord(record).rounds).toBeGreaterThan(0);
  expect(refusalOf(await party.get('record'))).toBe('409 not-over');
});

test('the host resizes, removes and reissues; people chat, step away, return and leave', async () => {
  const { url, clock } = await host();
  const party = await seatParty(url, { players: 4 });
  await succeed(party.post('remove', 0, { seat: 3 }));
  await succeed(party.post('configure', 0, { players: 3, rules: { chips: 50 }, settings: { hints: true } }));
  await succeed(party.post('start', 0));
  const { hand } = (await party.look(1)).view;
  const reissued = await succeed(party.post('reissue', 0, { seat: 1 }));
  expect(reissued.seat).toBe(1);
  expect(refusalOf(await party.get('', 1))).toBe('401 bad-token');
  party.tokens[1] = reissued.token;
  expect((await party.look(1)).view.hand).toEqual(hand);
  await succeed(party.post('chat', 1, { text: '<img src=x onerror=alert(1)>' }));
  await succeed(party.post('stand-ins', 2, { seat: 2 }));
  await succeed(party.post('return', 2));
  expect(refusalOf(await party.post('claim-host', 1))).toBe('409 still-here');
  await inTime(clock, 20_000, async () => (await party.post('claim-host', 1)).status).toBe(200);
  await succeed(party.post('leave', 1));
  const { chat, rules, settings } = await party.look();
  expect([rules.chips, settings.hints]).toEqual([50, true]);
  const kinds = ['removed', 'reissued', '<img src=x onerror=alert(1)>', 'stand-in', 'returned', 'host', 'left', 'host'];
  expect(chat.map(({ kind, text }) => text ?? kind)).toEqual(kinds);
});

test('the OpenAPI description has every route, with the schema that checks it', async () => {
  const { url } = await host();
  const { openapi, paths } = await succeed(request(url, 'api/openapi.json'));
  expect(openapi).toBe('3.1.0');
  const parts = new Set([...Object.values(COMMAND_ROUTES), 'record', 'rounds', 'live', 'family', 'calls']);
  const expected = ['/api/tables', '/api/tables/{id}', '/healthz', '/readyz', '/metrics'];
  expected.push('/api/television', '/api/tables/{id}/television-code');
  expected.push('/api/calendars/{id}/game-night.ics', '/api/push', '/api/push/subscribe', '/api/push/unsubscribe');
  const ofTables = Object.keys(paths).filter((path) => !path.startsWith('/api/families'));
  expect(ofTables.sort()).toEqual([...expected, ...[...parts].map((p) => `/api/tables/{id}/${p}`)].sort());
  expect(Object.keys(paths['/api/tables/{id}/family'])).toEqual(['get', 'post']);
  expect(paths['/api/families/{id}/games/{game}'].get.parameters).toMatchObject([{ name: 'id' }, { name: 'game' }]);
  const { schema } = paths['/api/tables'].post.requestBody.content['application/json'];
  expect(schema).toMatchObject({ required: ['game', 'players', 'name'], additionalProperties: false });
  expect(paths['/api/tables/{id}/start'].post).toMatchObject({ requestBody: { required: false } });
});
