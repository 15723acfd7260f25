import { describe, expect, test } from 'vitest';
import { keyOf, refusedAs, table } from './testing/table.ts';

const lobby = (seats, options) => table({ seats, start: false, ...options });
const sit = (t, name, key = name) => t.room.send(null, { type: 'sit', name, key });
const names = (t) => t.see().seats.map((seat) => seat?.name ?? null);
const notices = (t) => t.see().chat.map(({ kind, seat }) => `${seat} ${kind}`);

describe('the lobby', () => {
  test('gives each seat to one of those who claim it at once', async () => {
    const t = await lobby('P..');
    const outcomes = await Promise.all(['Ana', 'Bo', 'Cy'].map((name) => refusedAs(sit(t, name))));
    expect(outcomes).toEqual(['accepted', 'accepted', 'table-full']);
    expect(names(t)).toEqual(['Player 0', 'Ana', 'Bo']);
  });

  test('tidies names, tells twins apart, and refuses the empty and the endless', async () => {
    const t = await lobby('P....');
    await sit(t, '  Sam\n\u202E ', 'a');
    await sit(t, 'sam', 'b');
    await sit(t, '<b>Әже</b> 👩‍👧');
    expect(names(t).slice(1, 4)).toEqual(['Sam', 'sam 2', '<b>Әже</b> 👩‍👧']);
    for (const name of ['', ' \u200B ', 'x'.repeat(41)]) expect(await refusedAs(sit(t, name))).toBe('bad-name');
  });

  test('lets only the host arrange it, and starts only when full', async () => {
    const t = await lobby('PP.');
    for (const type of ['add-bot', 'remove', 'configure', 'start', 'end', 'reissue']) {
      expect(await refusedAs(t.send(1, { type }))).toBe('not-host');
    }
    expect(await refusedAs(t.send(7, { type: 'start' }))).toBe('bad-token');
    expect(await refusedAs(t.send(0, { type: 'start' }))).toBe('seats-empty');
    expect(await refusedAs(t.send(0, { type: 'add-bot', bot: 'nobody' }))).toBe('unknown-bot');
    expect(await t.send(0, { type: 'add-bot', bot: 'plain' })).toMatchObject({ seat: 2 });
    await t.send(0, { type: 'start' });
    expect(await refusedAs(sit(t, 'Late'))).toBe('already-started');
    expect(await refusedAs(t.send(0, { type: 'configure', players: 4 }))).toBe('already-started');
  });

  test('resizes by dropping empty seats, then bots, never people, and keeps the chosen rules', async () => {
    const t = await lobby('B.P.BPP', { rules: { buys: 3 } });
    expect(await t.send(2, { type: 'configure', players: 4 })).toMatchObject({ seat: 1 });
    expect(names(t)).toEqual(['Basil', 'Player 2', 'Player 5', 'Player 6']);
    expect(t.see(6)).toMatchObject({ seat: 3, host: 1, rules: { buys: 3, decks: 2 } });
    expect(await refusedAs(t.send(2, { type: 'configure', players: 2 }))).toBe('too-many-people');
    await t.send(2, { type: 'configure', game: 'sixes', players: 5 });
    expect(t.see()).toMatchObject({ game: 'sixes', rules: { chips: 10 } });
    expect(names(t)[4]).toBeNull();
  });

  test('stores nothing for a command that changes nothing', async () => {
    const t = await lobby('P...');
    await t.send(0, { type: 'ask', ask: 'always' });
    await t.send(0, { type: 'configure', players: 4, rules: {}, settings: { offerSeconds: 10 } });
    await t.send(0, { type: 'ask', ask: 'always' });
    expect(t.journal.batches()).toHaveLength(2);
  });

  test('refuses a change whole if any part of it is bad', async () => {
    const t = await lobby('P...');
    const before = t.see();
    expect(await refusedAs(t.send(0, { type: 'configure', players: 5, settings: { offerSeconds: 0 } }))).toBe(
      'bad-setting',
    );
    expect(await refusedAs(t.send(0, { type: 'configure', rules: { buyz: 1 } }))).toBe('unknown-rule');
    expect(t.see()).toEqual(before);
  });
});

describe('the host', () => {
  test('passes the role on by leaving, and the next to sit takes an empty table', async () => {
    const t = await lobby('PBP');
    await t.send(0, { type: 'leave' });
    expect(t.see().host).toBe(2);
    await t.send(2, { type: 'leave' });
    expect(t.see().host).toBeNull();
    await sit(t, 'Ana');
    expect(t.see().host).toBe(0);
  });

  test('can be replaced after a minute away', async () => {
    const t = await lobby('PP');
    const host = t.watch(0);
    await t.clock.pass(600_000);
    host.close();
    await t.clock.pass(59_000);
    expect(await refusedAs(t.send(1, { type: 'claim-host' }))).toBe('still-here');
    await t.clock.pass(1000);
    await t.send(1, { type: 'claim-host' });
    expect(t.see().host).toBe(1);
  });

  test('reissues a seat in sight of all, and the old key at once sees no hand', async () => {
    const t = await table();
    const { hand } = t.see(1).view;
    const old = t.watch(1);
    await t.send(0, { type: 'reissue', seat: 1, key: 'new' });
    expect(t.room.snapshot('new').view.hand).toEqual(hand);
    expect(old.seen.at(-1)).toMatchObject({ seat: null, view: { hand: [] } });
    expect(() => t.see(1)).toThrow('holds no seat');
    expect(notices(t)).toEqual(['1 reissued']);
  });

  test('removes a player in mid-game for a bot', async () => {
    const t = await table();
    await t.send(0, { type: 'remove', seat: 1 });
    expect(t.see().seats[1]).toMatchObject({ bot: 'strong' });
    expect(t.room.seatOf(keyOf(1))).toBeNull();
  });

  test('can give a removed player the seat back, with its cards, but never a bot’s own seat', async () => {
    const t = await table({ seats: 'PPPB' });
    const [{ hand }, { seats }] = [t.see(1).view, t.see()];
    await t.send(0, { type: 'remove', seat: 1 });
    expect(t.see().seats[1].replaced).toBe('Player 1');
    await t.send(0, { type: 'reissue', seat: 1, key: 'new' });
    expect(t.room.snapshot('new')).toMatchObject({ seat: 1, view: { hand } });
    expect(t.see().seats).toEqual(seats);
    expect(t.see().chat.at(-1)).toMatchObject({ kind: 'reissued', name: 'Player 1' });
    expect(await refusedAs(t.send(0, { type: 'reissue', seat: 3, key: 'other' }))).toBe('bad-seat');
  });

  test('ends a game early with its standings and record, and a rematch keeps seats and rules', async () => {
    const t = await table({ game: 'sixes', seats: 'PBP', rules: { chips: 50 }, settings: { hints: true } });
    expect(() => t.room.openRematch(keyOf(2))).toThrow('not over');
    await t.playUntil(({ view }) => view.round === 2 && view.moves.length > 3);
    await t.send(0, { type: 'end' });
    const { scores, moves } = t.see().view;
    expect(t.see(0)).toMatchObject({ status: 'over', prompt: null, winners: [scores.indexOf(Math.max(...scores))] });
    expect(t.room.record().log.slice(-moves.length)).toEqual(moves);

    const next = await table({ batch: t.room.openRematch(keyOf(2)), start: false });
    const { seats, rules, settings, commitments } = t.see();
    expect(next.see(2)).toMatchObject({ status: 'waiting', seat: 2, host: 2, seats, rules, settings });
    expect(next.see().commitments[0].commitment).not.toBe(commitments[0].commitment);
    for (const id of ['first', 'second']) await t.send(2, { type: 'rematch', id });
    expect(t.see().rematch).toBe('first');
  });
});

test('a game of Ten Pennies that is ended early pays the pot to the leader, and its record says so', async () => {
  const t = await table({ seats: 'PP' });
  await t.playUntil(({ view }) => view.round === 2);
  const { pot, pennies, scores } = t.see().view;
  const leader = scores.indexOf(Math.min(...scores));
  await t.send(0, { type: 'end' });
  await t.restart();
  expect(pot).toBeGreaterThan(0);
  expect(t.see()).toMatchObject({
    winners: [leader],
    view: { over: false, pot: 0, pennies: pennies.with(leader, pennies[leader] + pot) },
  });
  expect(t.room.record().endedEarly).toBe(true);
});

describe('a stand-in', () => {
  const waitingOn = async (seat, options) => {
    const t = await table({ game: 'sixes', seats: 'PPP', ...options });
    await t.playUntil(({ view }) => view.toMove === seat);
    return t;
  };

  test('plays for someone who is gone, until they connect again', async () => {
    const t = await waitingOn(1);
    t.watch(0);
    await t.send(0, { type: 'stand-in', seat: 1 });
    await t.clock.pass();
    expect(t.see().view.toMove).toBe(2);
    t.watch(1);
    await t.clock.pass();
    expect(t.see().seats[1]).toMatchObject({ standIn: false, connected: true });
    expect(notices(t)).toEqual(['1 stand-in', '1 returned']);
  });

  test('is refused for someone who is here, until they hold the table up for a minute', async () => {
    const t = await waitingOn(1);
    t.watch(1);
    expect(await refusedAs(t.send(0, { type: 'stand-in', seat: 1 }))).toBe('still-here');
    await t.clock.pass(60_000);
    expect(await refusedAs(t.send(0, { type: 'stand-in', seat: 1 }))).toBe('accepted');
  });

  test('plays on when a page reconnects by itself', async () => {
    const t = await waitingOn(1);
    await t.send(2, { type: 'leave' });
    t.room.watch({ key: keyOf(2), page: true, reconnect: true, onChange() {} });
    await t.clock.pass();
    expect([t.see().seats[2].standIn, notices(t)]).toEqual([true, ['2 left']]);
  });

  test('cannot be forced on anyone while a turn clock runs, only chosen', async () => {
    const t = await waitingOn(1, { settings: { turnSeconds: 86_400 } });
    await t.clock.pass(3_600_000);
    expect(t.see().overdue).toBe(false);
    for (const seat of [1, 2]) expect(await refusedAs(t.send(0, { type: 'stand-in', seat }))).toBe('clock-running');
    expect(await refusedAs(t.send(1, { type: 'stand-in', seat: 1 }))).toBe('accepted');
  });

  test.each([
    ['gone', () => {}, 5000],
    ['here by a request', (t) => t.room.noteRequest(keyOf(1)), 35_000],
    ['connected', (t) => t.watch(1), 60_000],
  ])('is offered, for someone who is %s, only once it would be granted', async (_, arrive, wait) => {
    const t = await waitingOn(1);
    const { seen } = t.watch(0, true);
    arrive(t);
    await t.clock.pass(wait - 1);
    expect(seen.some(({ overdue }) => overdue)).toBe(false);
    await t.clock.pass(1);
    expect(seen.at(-1).overdue).toBe(true);
    await t.send(0, { type: 'stand-in', seat: 1 });
    expect(seen.at(-1).overdue).toBe(false);
  });

  test('pauses while no person is there; a spectator does not count, a request does', async () => {
    const t = await waitingOn(1);
    t.watch(null);
    await t.send(1, { type: 'stand-in', seat: 1 });
    await t.clock.pass(600_000);
    expect(t.see().view.toMove).toBe(1);
    t.room.noteRequest(keyOf(0));
    await t.clock.pass();
    expect(t.see().view.toMove).toBe(2);
  });

  test('leaves the seat free at a rematch', async () => {
    const t = await waitingOn(1);
    await t.send(1, { type: 'leave' });
    await t.send(0, { type: 'end' });
    expect(names(await table({ batch: t.room.openRematch(keyOf(0)), start: false }))).toEqual([
      'Player 0',
      null,
      'Player 2',
    ]);
  });

  test('is not put off by a restart while the turn clock has ample time left', async () => {
    const t = await waitingOn(1, { settings: { turnSeconds: 86_400 } });
    const { turnDeadline } = t.see();
    await t.restart(60_000);
    expect(t.see().turnDeadline).toBe(turnDeadline);
    await t.restart(86_400_000);
    expect(t.see().turnDeadline).toBe(t.clock.now() + 86_400_000);
  });

  test('steps in when the turn clock runs out; without a clock a game waits for a week', async () => {
    const [timed, untimed] = [await waitingOn(1, { settings: { turnSeconds: 30 } }), await waitingOn(1)];
    expect(timed.see().turnDeadline).toBe(timed.clock.now() + 30_000);
    timed.watch(0);
    await timed.clock.pass(30_000);
    expect(timed.see()).toMatchObject({ view: { toMove: 2 }, seats: [{}, { standIn: true }, { standIn: false }] });
    await untimed.clock.pass(7 * 86_400_000);
    expect(untimed.see().view.toMove).toBe(1);
    expect(untimed.clock.timers.size).toBe(0);
  });
});

test('chat keeps the latest fifty lines, as text', async () => {
  const t = await lobby('PP');
  for (let line = 1; line <= 60; line++) await t.send(1, { type: 'chat', kind: 'say', text: `<i>${line}\u001B` });
  expect(t.see().chat).toHaveLength(50);
  expect(t.see().chat.at(-1)).toEqual({ id: 60, seat: 1, name: 'Player 1', kind: 'say', text: '<i>60' });
  expect(await refusedAs(t.send(1, { type: 'chat', kind: 'say', text: 'x'.repeat(201) }))).toBe('bad-chat');
});
