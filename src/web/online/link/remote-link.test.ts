import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stubSockets, stubWindow } from '../../testing/browser-globals.ts';
import { connect } from './remote-link.ts';

const MOVE = { type: 'move', prompt: 'm3', move: 'pass' };

let sockets: ReturnType<typeof stubSockets>;
let fire: ReturnType<typeof stubWindow>;
let link: ReturnType<typeof connect>;

function accept(table = { seq: 1, view: { pot: 0 } }) {
  const socket = sockets.at(-1);
  socket.open();
  socket.say({ type: 'heartbeat', now: Date.now() + 90_000 });
  socket.say({ type: 'table', ...table });
  return socket;
}

beforeEach(() => {
  vi.useFakeTimers();
  sockets = stubSockets();
  fire = stubWindow();
  link = connect('abc', 'secret');
});
afterEach(() => {
  link.close();
  vi.useRealTimers();
});

test('it connects under the page’s own path, keeps the token out of the address, and follows changes', () => {
  expect(link.live.value).toBe(false);
  const socket = accept();
  expect(socket.url).toBe('wss://example.com/cards/api/tables/abc/live');
  expect(socket.sent).toEqual([{ token: 'secret', changes: true, page: true }]);
  socket.say({ type: 'changes', patch: { seq: 2, view: { pot: 1 } } });
  expect(link.snapshots.value).toEqual([{ seq: 2, view: { pot: 1 } }]);
  expect(link.live.value).toBe(true);
  expect(link.now()).toBe(Date.now() + 90_000);
});

test('after a drop it is not live until the whole table has come again', () => {
  accept().close();
  expect(link.live.value).toBe(false);
  vi.advanceTimersByTime(250);
  sockets[1].open();
  sockets[1].say({ type: 'heartbeat', now: 0 });
  expect(link.live.value).toBe(false);
  sockets[1].say({ type: 'table', seq: 7 });
  expect([link.live.value, link.snapshots.value]).toEqual([true, [{ seq: 7 }]]);
});

test('a move whose answer was lost is sent again, with the summary already read; chat is not', async () => {
  const first = accept();
  link.dismiss(2);
  const moved = link.send(MOVE);
  const said = link.send({ type: 'chat', kind: 'say', text: 'hello' });
  first.close();
  await expect(said).rejects.toMatchObject({ code: 'unreachable' });
  vi.advanceTimersByTime(250);
  const second = accept();
  expect(second.sent.slice(1)).toEqual([
    { type: 'dismiss', round: 2 },
    { ...MOVE, ref: 1 },
  ]);
  second.say({ type: 'receipt', ref: 1, seq: 2, seat: 0 });
  await expect(moved).resolves.toMatchObject({ seq: 2 });
});

test('a refusal keeps its code, and gets the page’s words', async () => {
  const socket = accept();
  const moved = link.send(MOVE);
  socket.say({ type: 'error', ref: 1, status: 507, error: { code: 'storage-full', message: 'ENOSPC', details: {} } });
  await expect(moved).rejects.toMatchObject({ code: 'storage-full', message: expect.stringContaining('disk is full') });
  expect(link.trouble.value.code).toBe('storage-full');
  socket.say({ type: 'changes', patch: { seq: 2 } });
  expect(link.trouble.value).toBeNull();
});

test('heartbeats keep one connection; silence is questioned, and then given up on', () => {
  const socket = accept();
  for (let beat = 0; beat < 5; beat++) {
    vi.advanceTimersByTime(10_000);
    socket.say({ type: 'heartbeat', now: 0 });
  }
  expect(socket.sent).toHaveLength(1);
  vi.advanceTimersByTime(12_500);
  expect(socket.sent.at(-1)).toEqual({ type: 'ping' });
  vi.advanceTimersByTime(2500);
  expect(link.live.value).toBe(false);
  vi.advanceTimersByTime(2000);
  expect(sockets).toHaveLength(2);
});

test('a phone that wakes doubts the table at once, and trusts it again only on an answer', () => {
  const socket = accept();
  vi.setSystemTime(Date.now() + 600_000);
  fire('pageshow');
  expect([link.live.value, socket.sent.at(-1)]).toEqual([false, { type: 'ping' }]);
  socket.say({ type: 'heartbeat', now: 0 });
  expect(link.live.value).toBe(true);
});

test('tries come further apart, but never more than five seconds, and at once when the network returns', () => {
  for (let failure = 0; failure < 12; failure++) {
    sockets.at(-1).close();
    vi.advanceTimersByTime(5000);
  }
  expect(sockets).toHaveLength(13);
  sockets.at(-1).close();
  vi.advanceTimersByTime(2000);
  expect(sockets).toHaveLength(13);
  fire('online');
  expect(sockets).toHaveLength(14);
});

test.each([
  [4401, 'bad-token'],
  [4404, 'no-such-table'],
])('close code %i ends it for good, and leaves no timer', async (code, ending) => {
  const socket = accept();
  const moved = link.send(MOVE);
  socket.close(code);
  await expect(moved).rejects.toThrow();
  fire('online');
  expect([link.ending.value, sockets.length, vi.getTimerCount()]).toEqual([ending, 1, 0]);
});
