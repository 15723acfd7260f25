import { describe, expect, test } from 'vitest';
import { tenPennies } from '../games/testing/stacked.ts';
import { keyOf, refusedAs, table } from './testing/table.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
// Seat 0 has the first turn, and the 5 of hearts is on offer.
const { log } = tenPennies({ next: '5H' });
const open = ({ settings, ...options } = {}) => table({ log, settings: { overDays: true, ...settings }, ...options });
const movesOf = (t) => t.see().view.moves;
const standIns = (t) => t.see().seats.map(({ standIn }) => standIn);
const configure = (t, settings) => refusedAs(t.send(0, { type: 'configure', settings }));

describe('an offer over days', () => {
  test('waits a day for the player on turn, even one who would not be asked', async () => {
    const t = await open();
    const { turnDeadline } = t.see();
    expect(turnDeadline).toBe(t.clock.now() + DAY);
    await t.send(0, { type: 'ask', ask: 'if-needed' });
    await t.clock.pass(DAY - 1);
    expect(t.see(0)).toMatchObject({ turnDeadline, declining: false, view: { moves: [] } });
  });

  test('is answered at once for the absent, by their orders', async () => {
    const t = await open({ settings: { offerSeconds: null } });
    await t.send(2, { type: 'orders', buy: ['5'] });
    await t.move(0, 'decline');
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 buy']);
  });

  test('gives someone who is here a countdown, which ends if they go', async () => {
    const t = await open({ settings: { offerSeconds: null } });
    const [, second] = [t.watch(1), t.watch(2)];
    await t.move(0, 'decline');
    await t.clock.pass(59_999);
    expect(movesOf(t)).toEqual(['0 decline']);
    await t.clock.pass(1);
    second.close();
    await t.clock.pass();
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 decline', '3 decline']);
  });

  test('is as it was at a table that only has a day on its clock', async () => {
    const t = await table({ log, settings: { turnSeconds: 86_400, offerSeconds: null } });
    await t.move(0, 'decline');
    await t.clock.pass(HOUR);
    expect(movesOf(t)).toEqual(['0 decline']);
    expect(t.see().settings).not.toHaveProperty('overDays');
  });
});

test('a forced pass is made for the absent, and no card is ever played for them', async () => {
  const t = await table({ game: 'sixes', seats: 'PPPPP', settings: { overDays: true } });
  const made = [];
  while (t.see().view.round === 1) {
    const seat = t.see().view.toMove;
    made.push(`${seat} ${t.see(seat).legal[0]}`);
    await t.move(seat, t.see(seat).legal[0]);
  }
  const { moves } = t.see().view.lastRound;
  expect(moves.length).toBeGreaterThan(made.length);
  expect(moves.filter((move) => !move.endsWith('pass'))).toEqual(made);
});

test('a stand-in comes when the clock runs out, and plays with the bots while nobody is connected', async () => {
  const t = await open({ seats: 'PBBP' });
  await t.clock.pass(DAY);
  expect(standIns(t)).toEqual([true, false, false, false]);
  expect(t.see()).toMatchObject({ view: { turn: 3, toMove: 3 }, turnDeadline: t.clock.now() + DAY });
});

test('downtime at the end of a clock earns one more hour, once', async () => {
  const t = await open();
  await t.restart(2 * DAY);
  expect(t.see().turnDeadline).toBe(t.clock.now() + HOUR);
  await t.restart(2 * HOUR);
  expect(standIns(t)[0]).toBe(true);
});

describe('a seat', () => {
  test('and the host’s role are safe until its own clock runs out', async () => {
    const t = await open();
    await t.clock.pass(DAY - 1);
    const attempts = () =>
      Promise.all([
        refusedAs(t.send(1, { type: 'stand-in', seat: 2 })),
        refusedAs(t.send(0, { type: 'remove', seat: 2 })),
        refusedAs(t.send(1, { type: 'claim-host' })),
      ]);
    expect(await attempts()).toEqual(['clock-running', 'seat-safe', 'seat-safe']);
    await t.clock.pass(1);
    expect(await attempts()).toEqual(['clock-running', 'seat-safe', 'accepted']);
    expect(await refusedAs(t.send(1, { type: 'remove', seat: 0 }))).toBe('accepted');
  });

  test('keeps the host’s role in the lobby, and under any long clock', async () => {
    for (const t of [await open({ start: false }), await table({ settings: { turnSeconds: 86_400 } })]) {
      await t.clock.pass(HOUR);
      expect(await refusedAs(t.send(1, { type: 'claim-host' }))).toBe('seat-safe');
    }
  });

  test('is given less time only while everyone is here', async () => {
    const t = await open();
    expect(await configure(t, { overDays: false })).toBe('people-away');
    expect(await configure(t, { turnSeconds: 30 })).toBe('people-away');
    expect(await configure(t, { turnSeconds: null })).toBe('bad-setting');
    for (const seat of [0, 1, 2, 3]) t.watch(seat);
    await configure(t, { overDays: false });
    expect(t.see()).toMatchObject({ turnDeadline: null, settings: { turnSeconds: null } });
  });

  test('gets a day at once when a game is carried on over days', async () => {
    const t = await table({ log, settings: { turnSeconds: 30 } });
    await configure(t, { overDays: true });
    expect(t.see().turnDeadline).toBe(t.clock.now() + DAY);
  });
});

test('a seat’s last turn is its own last move on turn, and not what was done for it', async () => {
  const t = await open();
  await t.move(1, 'decline');
  await t.move(0, 'decline');
  await t.move(0, t.see(0).legal.at(-1));
  const events = t.room.snapshot(keyOf(0), true).events.length;
  await t.move(1, 'decline');
  await t.restart();
  expect([t.see(0).lastTurn, t.see(2).lastTurn, t.see().lastTurn]).toEqual([{ round: 1, events }, null, null]);
});
