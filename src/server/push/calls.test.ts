// Who is called to a table, and when.
import { expect, test } from 'vitest';
import { Party, request, seatParty, startParty, succeed } from '../testing/client.ts';
import { host, inTime } from '../testing/host.ts';
import { connect } from '../testing/socket-client.ts';
import { calling, HOUR, moverAt, playUntil } from './testing/calling.ts';

/** The still clock starts at 17:00 in Tokyo. */
const NIGHT = { quiet: { from: '22:00', to: '08:00', timeZone: 'Asia/Tokyo' } };

async function openPage(party, seat) {
  const page = await connect(party, seat);
  const look = async (looking) => {
    page.send({ type: 'look', looking });
    await page.settle();
  };
  return { look, close: () => page.socket.close() };
}

test('the start calls everyone once, and a turn its player, signed, with no cards, replacing the last', async () => {
  const { url, phoneAt, pass, service } = await calling({ publicUrl: new URL('https://example.org/cards/') });
  const party = await seatParty(url);
  const phones = [];
  for (const seat of [0, 1, 2]) phones.push(await phoneAt(party, seat, { language: 'kk' }));
  await pass();
  expect(phones.flatMap(({ received }) => received)).toEqual([]);
  await succeed(party.post('start', 0));
  await pass();
  await pass(HOUR);
  const first = await moverAt(party);
  expect(phones.map(({ kinds }) => kinds())).toEqual([0, 1, 2].map((seat) => [seat === first ? 'turn' : 'start']));

  await party.next();
  await pass();
  const second = await moverAt(party);
  const { received, body } = phones[second];
  expect(received[1].message).toEqual({
    kind: 'turn',
    link: `#/t/${party.id}`,
    game: 'sixes',
    names: [0, 1, 2].filter((seat) => seat !== second).map((seat) => `Player ${seat}`),
    language: 'kk',
    badge: 1,
  });
  expect(received[0].message.badge).toBe(0);
  expect(received[1].headers).toMatchObject({
    topic: received[0].headers.topic,
    urgency: 'high',
    'content-encoding': 'aes128gcm',
  });
  expect(received[1].headers.topic).toMatch(/^[\w-]{32}$/);
  expect(received[1].headers.ttl / 3600).toBeCloseTo(72, 1);
  expect(received[1].signed).toMatchObject({ aud: service.origin, sub: 'https://example.org', key: body.serverKey });
});

test('nobody is called while looking, through any server; a hidden page or a closed one is, once a turn', async () => {
  const { url, phoneAt, pass, folder, clock, service } = await calling();
  const other = await host({ folder, clock, pushHosts: [service.origin] });
  const party = await seatParty(url);
  const phone = await phoneAt(party, 0);
  const page = await openPage(party.at(other.url), 0);
  await succeed(party.post('start', 0));
  await playUntil(party, 0);
  await pass(0, 15);
  expect(phone.kinds()).toEqual([]);
  await page.look(false);
  await inTime(clock, 1000, () => pass(0, 0).then(phone.kinds)).toEqual(['turn']);
  await page.look(true);
  await page.look(false);
  await pass(10_000);
  expect(phone.kinds()).toEqual(['turn']);

  await page.look(true);
  await party.next();
  await playUntil(party, 0);
  page.close();
  await inTime(clock, 1000, () => pass(0, 0).then(phone.kinds)).toEqual(['turn', 'turn']);
  await pass(HOUR);
  expect(phone.kinds()).toEqual(['turn', 'turn']);
});

test('a call that is held up while its person glances at the table goes once they look away', async () => {
  const { url, phoneAt, pass } = await calling();
  const party = await startParty(url);
  await party.next();
  await playUntil(party, 0);
  const phone = await phoneAt(party, 0);
  phone.answers.push((response) => response.writeHead(429, { 'retry-after': '8' }).end());
  await pass();
  const page = await openPage(party, 0);
  await pass(0, 10);
  expect(phone.received).toHaveLength(1);
  await page.look(false);
  await pass(0, 12);
  expect(phone.kinds()).toEqual(['turn', 'turn']);
});

test('quick turns bring no flood, and the last of them is still called', async () => {
  const { url, phoneAt, pass } = await calling();
  const party = await startParty(url);
  const phone = await phoneAt(party, 0);
  for (let turn = 0; turn < 4; turn++) {
    await party.next();
    await playUntil(party, 0);
    await pass();
  }
  expect(phone.kinds()).toEqual(['turn']);
  await pass(20_000);
  expect(phone.kinds()).toEqual(['turn', 'turn']);
});

test.each([
  [{ offerSeconds: 10 }, 'always', []],
  [{ offerSeconds: 600 }, 'always', ['offer']],
  [{ offerSeconds: 600 }, 'not-this-round', []],
  [{ offerSeconds: 600, overDays: true }, 'always', []],
])('for an offer out of turn with %j, a person who is asked %s gets %j', async (settings, ask, kinds) => {
  const { url, phoneAt, pass } = await calling();
  const party = await startParty(url, { game: 'ten-pennies', players: 4, ...settings });
  const first = await moverAt(party);
  const seat = (first + 2) % 4;
  const phone = await phoneAt(party, seat);
  await succeed(party.post('ask', seat, { ask }));
  await succeed(party.move(first, 'decline'));
  await pass();
  expect(phone.kinds()).toEqual(kinds);
});

test('a warning comes before the clock runs out, and nothing once a stand-in plays', async () => {
  const { url, phoneAt, pass } = await calling();
  const party = await startParty(url, { turnSeconds: 3600 });
  const phone = await phoneAt(party, await moverAt(party));
  await pass();
  await pass(0.74 * HOUR);
  expect(phone.kinds()).toEqual(['turn']);
  await pass(0.01 * HOUR);
  expect(phone.kinds()).toEqual(['turn', 'clock']);
  expect(phone.received[1].headers.ttl / 60).toBeCloseTo(15, 0);
  await pass(HOUR);
  await pass(HOUR);
  expect(phone.kinds()).toEqual(['turn', 'clock']);
});

test('quiet hours hold a call until the morning, and drop it if the turn has been played', async () => {
  const { url, phoneAt, pass } = await calling();
  await pass(6 * HOUR);
  const parties = [await startParty(url), await startParty(url), await startParty(url)];
  const phones = [];
  for (const party of parties) phones.push(await phoneAt(party, await moverAt(party), NIGHT));
  await pass();
  await parties[1].next();
  await succeed(request(url, 'api/push/subscribe', null, { ...phones[2].body, quiet: null }));
  await pass(8.9 * HOUR);
  expect(phones.map(({ kinds }) => kinds())).toEqual([[], [], ['turn']]);
  await pass(0.1 * HOUR);
  expect(phones.map(({ kinds }) => kinds())).toEqual([['turn'], [], ['turn']]);
});

test('a clock that would run out in the night warns in the evening', async () => {
  const { url, phoneAt, pass } = await calling();
  const party = await startParty(url, { turnSeconds: 12 * 3600 });
  const phone = await phoneAt(party, await moverAt(party), NIGHT);
  await pass();
  await pass(4.5 * HOUR);
  expect(phone.kinds()).toEqual(['turn', 'clock']);
});

test.each(['reissue', 'remove', 'leave', 'calls'])('after %s, a seat is not called', async (command) => {
  const { url, phoneAt, pass } = await calling();
  const party = await startParty(url);
  const [phone, control] = [await phoneAt(party, 1), await phoneAt(party, 2)];
  await playUntil(party, 1);
  const [sender, body] = { leave: [1, {}], calls: [1, { device: phone.device, on: false }] }[command] ?? [
    0,
    { seat: 1 },
  ];
  await succeed(party.post(command, sender, body));
  await pass();
  expect(phone.kinds()).toEqual([]);
  // The table still calls the others.
  await succeed(party.post('end', 0));
  const { id } = await succeed(party.post('rematch', 0));
  const rematch = new Party(url, id, party.tokens);
  await rematch.post('seats', 0, { bot: 'casual' });
  const before = control.received.length;
  await succeed(rematch.post('start', 0));
  await pass();
  expect(control.received.slice(before).map(({ message }) => message.link)).toEqual([`#/t/${id}`]);
  expect(phone.kinds()).toEqual([]);
});

test('a seat keeps its latest five devices, and the badge counts the tables that still wait', async () => {
  const { url, phoneAt, pass } = await calling();
  const parties = [await startParty(url), await startParty(url), await startParty(url)];
  const phones = [];
  for (let count = 0; count < 6; count++) phones.push(await phoneAt(parties[0], await moverAt(parties[0])));
  await pass();
  expect(phones.map(({ received }) => received.length)).toEqual([0, 1, 1, 1, 1, 1]);
  const { device, received } = phones[5];
  await parties[1].post('calls', await moverAt(parties[1]), { device });
  await pass();
  await parties[0].next();
  await parties[2].post('calls', await moverAt(parties[2]), { device });
  await pass();
  expect(received.map(({ message }) => message.badge)).toEqual([1, 2, 2]);
  expect(new Set(received.map(({ headers }) => headers.topic)).size).toBe(3);
});

test('a call is made though its server stopped right after the move, and two servers make it once', async () => {
  const { url, phoneAt, pass, stop, folder, clock, service } = await calling();
  const party = await startParty(url);
  const phone = await phoneAt(party, ((await moverAt(party)) + 1) % 3);
  await pass();
  await party.next();
  await stop();
  expect(phone.kinds()).toEqual([]);
  const plan = { folder, clock, pushHosts: [service.origin] };
  const servers = [await host(plan), await host(plan)];
  await inTime(clock, 1000, () => pass(0, 0).then(phone.kinds)).toEqual(['turn']);
  for (const { url } of servers) await party.at(url).look();
  await pass();
  await pass(HOUR);
  expect(phone.kinds()).toEqual(['turn']);
});

test('a table with no device stores nothing for push, and sets no alarm', async () => {
  const { url, pass, store, clock } = await calling();
  const party = await startParty(url);
  await party.next();
  expect(await store.claimDue(clock.now() + HOUR, 0, 10)).toEqual([]);
  await pass();
  expect(await store.listOwners('push', '', 10)).toEqual(['push-keys']);
});
