import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { table } from '../../../room/testing/table.ts';
import { stubStorage } from '../../testing/browser-globals.ts';
import { checkDeals } from './deal-check.ts';

const PATIENT = { timeout: 60_000 };

/** Seat 0's page, as after a reload each time. `record` is what the server answers. */
function openPage(it, record = async () => it.room.record()) {
  const snapshots = signal([it.see(0)]);
  const watch = it.room.watch({ key: 'key-0', page: false, onChange: (snapshot) => (snapshots.value = [snapshot]) });
  const check = checkDeals('t', { snapshots, record, send: (command) => it.send(0, command) });
  const close = () => {
    check.stop();
    watch.close();
  };
  onTestFinished(close);
  return { ...check, close };
}

async function firstRound() {
  stubStorage();
  const it = await table({ game: 'sixes', seats: 'PBB', rules: { chips: 30 }, start: false });
  const page = openPage(it);
  await it.clock.pass();
  await it.send(0, { type: 'start' });
  await it.playUntil(({ view }) => view.moves.length > 10);
  page.close();
  const early = it.room.record();
  await it.playUntil(({ view }) => view.round === 2);
  return { it, early };
}

test('what a page gave and saw outlives a reload, and is let go once its round has passed', async () => {
  const { it } = await firstRound();
  const page = openPage(it);
  expect(page.witness.value.sightings.filter(([round]) => round === 1).length).toBeGreaterThan(10);
  await vi.waitFor(() => expect(page.verdict.value).toEqual({ rounds: 1, own: true }), PATIENT);
  expect(page.witness.value.sightings.map(([round]) => round)).toEqual([2]);
});

test('a server that cannot be reached, or is a round behind, is asked again', async () => {
  const { it, early } = await firstRound();
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const record = vi
    .fn(async () => it.room.record())
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValueOnce(early);
  const page = openPage(it, record);
  for (let tries = 0; tries < 3; tries++) {
    await vi.advanceTimersByTimeAsync(tries === 0 ? 0 : 5000);
    await vi.dynamicImportSettled();
  }
  expect([page.verdict.value, record.mock.calls.length]).toEqual([{ rounds: 1, own: true }, 3]);
});

test('a failure is not cleared by an honest answer later', async () => {
  const { it } = await firstRound();
  const cheated = openPage(it, async () => ({ ...it.room.record(), proof: {} }));
  await vi.waitFor(() => expect(cheated.verdict.value).toEqual({ fault: 'shuffle' }), PATIENT);
  cheated.close();
  const again = openPage(it);
  await vi.waitFor(() => expect(again.record.value).not.toBeNull(), PATIENT);
  expect(again.verdict.value).toEqual({ fault: 'shuffle' });
});
