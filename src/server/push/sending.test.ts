// Subscriptions, and what becomes of a message at the push service.
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../limits.ts';
import { copyDocuments } from '../store/copy.ts';
import { request, startParty, succeed } from '../testing/client.ts';
import { eventually, host } from '../testing/host.ts';
import { calling, HOUR, moverAt } from './testing/calling.ts';

const MESSAGE = { kind: 'start', link: '#/news', game: 'sixes', names: [] };
const answer = (status, headers) => (response) => response.writeHead(status, headers).end();

async function withPhone(plan) {
  const server = await calling(plan);
  const phone = await server.subscribe(server.url);
  const send = (message = MESSAGE, lasts = 24 * HOUR) =>
    server.pushes.at(-1).outbox.add(phone.device, { message, expiresAt: server.clock.now() + lasts });
  const renew = (change) => request(server.url, 'api/push/subscribe', null, { ...phone.body, ...change });
  return { ...server, phone, send, renew };
}

test.each([404, 410])('after %i nothing more is posted, until the device has a new subscription', async (status) => {
  const { phone, send, pass, renew, service } = await withPhone();
  phone.answers.push(answer(status));
  for (const _ of [1, 2]) await send().then(() => pass());
  expect(phone.received).toHaveLength(1);
  expect((await renew()).body).toEqual({ device: phone.device, expired: true });
  const next = service.open();
  expect((await renew(next.subscription)).body).toEqual({ device: phone.device, expired: false });
  await send().then(() => pass());
  expect([phone.received.length, next.received.length]).toEqual([1, 1]);
});

test.each([413, 400, 403, 307])(
  'after %i the message is dropped, no redirect is followed, and the next goes',
  async (status) => {
    const { phone, send, pass, service, logged } = await withPhone();
    const elsewhere = service.open();
    phone.answers.push(answer(status, { location: elsewhere.subscription.endpoint }));
    await send().then(() => pass());
    await pass(HOUR);
    expect(phone.received).toHaveLength(1);
    await send().then(() => pass());
    expect([phone.received.length, elsewhere.received.length]).toEqual([2, 0]);
    expect(logged.join()).toContain(`"status":${status},"msg":"A push service did not take a message"`);
    expect(logged.join()).not.toContain('/inbox/');
  },
);

test.each(['seconds', 'a date'])('Retry-After in %s holds back newer messages too, across a restart', async (form) => {
  const { phone, send, pass, clock, restart } = await withPhone();
  const after = form === 'seconds' ? '600' : new Date(clock.now() + 603_000).toUTCString();
  phone.answers.push(answer(429, { 'retry-after': after }));
  await send().then(() => pass());
  await restart();
  await send({ ...MESSAGE, kind: 'turn' });
  await pass(585_000);
  expect(phone.kinds()).toEqual(['start']);
  await pass(10_000);
  expect(phone.kinds()).toEqual(['start', 'turn']);
});

test('a service that fails is tried again ever more slowly, until the message is too old', async () => {
  const { phone, send, pass } = await withPhone();
  phone.answers.push((response) => response.destroy(), ...Array(9).fill(answer(503)));
  await send(MESSAGE, 30_000);
  await pass(0, 25);
  await pass(HOUR);
  expect(phone.received.map(({ headers }) => Number(headers.ttl))).toEqual([27, 22, 12]);
});

test('a service that does not answer holds up no move, and no other device', async () => {
  const { url, phoneAt, pass, clock } = await calling();
  const party = await startParty(url);
  const seat = await moverAt(party);
  const [stuck, other] = [await phoneAt(party, seat), await phoneAt(party, seat)];
  const held = new Promise((resolve) => stuck.answers.push(resolve));
  await pass(0, 3);
  await eventually(() => {
    clock.skip(100);
    return [stuck.kinds(), other.kinds()];
  }).toEqual([['turn'], ['turn']]);
  expect((await party.next()).status).toBe(200);
  answer(201)(await held);
});

test('a bad subscription is refused with its cause, and new devices are limited', async () => {
  const { url, phone, renew, service } = await withPhone({ limits: { ...DEFAULT_LIMITS, tablesPerMinute: 1 } });
  const { keys } = phone.subscription;
  for (const [change, cause] of [
    [{ endpoint: phone.subscription.endpoint.replace('//', '//me@') }, 'that push service'],
    [{ endpoint: 'nonsense' }, 'that push service'],
    [{ endpoint: `${service.origin}/${'x'.repeat(2048)}` }, '"endpoint"'],
    [{ keys: { ...keys, p256dh: `B${'A'.repeat(86)}` } }, 'not a point'],
    [{ keys: { ...keys, auth: 'short' } }, '"keys.auth"'],
    [{ serverKey: keys.p256dh }, '"serverKey"'],
    [{ quiet: { from: '24:00', to: '08:00', timeZone: 'UTC' } }, '"quiet.from"'],
    [{ quiet: { from: '22:00', to: '08:00', timeZone: 'Mars/Olympus' } }, '"quiet.timeZone"'],
  ]) {
    expect(await renew(change)).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining(cause) } },
    });
  }
  expect((await renew({ secret: 'x'.repeat(32) })).status).toBe(429);
  const party = await startParty(url);
  expect((await party.post('calls', null, { device: phone.device })).status).toBe(401);
  expect((await party.post('calls', 0, { device: 'x'.repeat(43) })).body.error.message).toBe(
    '"device" has not subscribed',
  );
});

test('a service that the host has taken off the list gets nothing', async () => {
  const { phone, send, pass, stop, folder, clock } = await withPhone();
  await send();
  await stop();
  const { url } = await host({ folder, clock, pushHosts: [] });
  await pass();
  expect(phone.received).toEqual([]);
  expect(await succeed(request(url, 'api/push'))).toEqual({ keys: [] });
});

test('a device goes when it unsubscribes, after a day if it is never used, and 90 days after its last use', async () => {
  const { url, subscribe, phoneAt, pass, store } = await calling();
  const party = await startParty(url);
  const [leaving, used] = [await phoneAt(party, 0), await phoneAt(party, await moverAt(party))];
  await subscribe(url);
  await pass();
  await succeed(request(url, 'api/push/unsubscribe', null, { secret: leaving.body.secret }));
  await pass(25 * HOUR);
  expect(await store.listOwners('push-device/', '', 10)).toEqual([`push-device/${used.device}`]);
  await pass(91 * 24 * HOUR);
  expect(await store.listOwners('push', '', 10)).toEqual(['push-keys']);
});

test('keys are made at the first start and kept, and a copy into a store with its own keeps both at work', async () => {
  const { phone, send, pass, store, clock, stop, service, subscribe, pushes } = await withPhone();
  const target = await host({ clock, pushHosts: [service.origin] });
  expect(await target.store.listOwners('push', '', 10)).toEqual(['push-keys']);
  const native = await subscribe(target.url);
  expect(await copyDocuments(store, target.store)).toEqual([]);
  await stop();
  const { url } = await target.restart();
  const keys = [phone, native].map(({ body }) => body.serverKey);
  expect((await succeed(request(url, 'api/push'))).keys).toEqual(keys.toSorted());
  await send();
  await pushes.at(-1).outbox.add(native.device, { message: MESSAGE, expiresAt: clock.now() + HOUR });
  await pass();
  expect([phone, native].map(({ received }) => received[0].signed.key)).toEqual(keys);
});
