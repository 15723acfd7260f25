import { describe, expect, test } from 'vitest';
import { replay } from '../core/record.ts';
import { findGame } from '../games/index.ts';
import { scenario, tenPennies } from '../games/testing/stacked.ts';
import { Room } from './room.ts';
import { keyOf, plainMove, refusedAs, table } from './testing/table.ts';

// Seat 1, a bot, leads; seat 2 follows.
const botsLead = { game: 'sixes', seats: 'PBB', log: scenario('sixes', 3).deal(['', '6D']).log };

describe.each([
  { game: 'sixes', seats: 'PBPBP' },
  { game: 'ten-pennies', seats: 'PBP', rules: { contracts: [[3], [3, 3]], duplicates: true } },
])('a whole game of $game', (options) => {
  test('is the same table when loaded from its journal, at every move', async () => {
    const t = await table(options);
    await t.playUntil(() => {
      const twin = t.load();
      expect(twin.snapshot(keyOf(2))).toEqual(t.see(2));
      twin.close();
    });
    const { board: end } = replay(findGame(options.game), t.room.record());
    expect(t.see()).toMatchObject({ status: 'over', winners: end.winners, view: { scores: end.scores } });
    expect([t.errors, t.clock.timers.size]).toEqual([[], 0]);
  });
});

test('a seat and a spectator receive the same whatever the hidden cards are', async () => {
  const own = '3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 8C';
  const received = [];
  for (const hidden of ['JK JK AC', '9C 9D 9H']) {
    const t = await table({ log: tenPennies({ hands: [own, `8D ${hidden}`], next: '2C 2D 2H' }).log });
    const seen = [t.watch(0).seen, t.watch(null).seen];
    await t.playUntil(({ view }) => view.phase === 'play');
    await t
      .send(0, { type: 'move', prompt: t.see(0).prompt, move: 'discard JK' })
      .catch((error) => seen.push({ ...error }));
    await t.move(0, 'discard 8C');
    await t.playUntil(({ view }) => view.phase === 'play');
    await t.move(1, 'discard 8D');
    received.push(seen);
  }
  expect(received[0]).toEqual(received[1]);
});

describe('when the journal fails', () => {
  test('a move is refused, nobody sees it, and it can be sent again', async () => {
    const t = await table({ game: 'sixes' });
    const { toMove } = t.see().view;
    const { seen } = t.watch(null);
    t.journal.fails = 'before';
    expect(await refusedAs(t.move(toMove, 'play 6D'))).toBe('disk full');
    expect(seen).toHaveLength(1);
    t.journal.fails = null;
    await t.move(toMove, 'play 6D');
    expect(seen.at(-1).view.played).toEqual(['6D']);
  });

  test('a move that was stored after all is not doubled by its resend', async () => {
    const t = await table({ game: 'sixes' });
    const { toMove } = t.see().view;
    const { prompt } = t.see(toMove);
    t.journal.fails = 'after';
    expect(await refusedAs(t.move(toMove, 'play 6D', prompt))).toBe('reply lost');
    t.journal.fails = null;
    await t.move(toMove, 'play 6D', prompt);
    expect(t.see().view.moves).toEqual([`${toMove} play 6D`]);
  });

  test('bots go on by themselves once it is back', async () => {
    const t = await table(botsLead);
    t.journal.fails = 'before';
    await t.clock.pass(5000);
    expect(t.see().view.moves).toEqual([]);
    t.journal.fails = null;
    await t.clock.pass(1000);
    expect(t.see().view.moves).toHaveLength(2);
  });

  test('a countdown that ran out meanwhile starts again', async () => {
    const t = await table({ log: tenPennies().log });
    await t.move(0, 'decline');
    t.journal.fails = 'before';
    await t.clock.pass(60_000);
    t.journal.fails = null;
    await t.clock.pass(1000);
    expect(t.see(1)).toMatchObject({ deadline: t.clock.now() + 10_000, legal: ['buy', 'decline'] });
  });
});

describe('two processes', () => {
  test('take a move on either, even one that has not heard of the prompt or the seat', async () => {
    const t = await table({ game: 'sixes', seats: 'PP.', start: false });
    const other = t.load();
    await t.room.send(null, { type: 'sit', name: 'Ana', key: keyOf(2) });
    await t.send(0, { type: 'start' });
    const { toMove } = t.see().view;
    await other.send(keyOf(toMove), { type: 'move', prompt: t.see(toMove).prompt, move: 'play 6D' });
    await t.send(0, { type: 'chat', kind: 'say', text: 'Hello' });
    expect(t.see().view.played).toEqual(['6D']);
  });

  test('play each bot move once', async () => {
    const t = await table(botsLead);
    t.load();
    await t.clock.pass();
    await t.room.catchUp();
    expect(t.see().view.moves).toHaveLength(2);
    expect(t.errors).toEqual([]);
  });

  test("show each other's people, until one falls silent", async () => {
    const t = await table();
    const other = t.load();
    const { seen } = t.watch(0);
    other.watch({ key: keyOf(1), page: false, onChange() {} });
    t.room.hearPresence('other', other.presence());
    expect(seen.at(-1).seats[1].connected).toBe(true);
    await t.clock.pass(30_000);
    expect(seen.at(-1).seats[1].connected).toBe(false);
  });
});

describe('bots', () => {
  test('move at the pace of the table', async () => {
    const t = await table({ ...botsLead, settings: { pace: 'relaxed' } });
    await t.clock.pass(2199);
    expect(t.see().view.moves).toHaveLength(0);
    await t.clock.pass(1);
    expect(t.see().view.moves).toHaveLength(1);
    await t.clock.pass(1100);
    expect(t.see().view.moves).toHaveLength(2);
  });

  test('that fail or answer illegally are reported, and the game goes on', async () => {
    const think = async ({ view }) => (view.seat === 1 ? 'pass' : Promise.reject(new Error('crashed')));
    const t = await table({ ...botsLead, deps: { bots: { think } } });
    await t.clock.pass();
    expect(t.errors.map((error) => error.code ?? error.message)).toEqual(['must-play', 'crashed']);
    expect(t.see().view.toMove).toBe(0);
  });

  test('stop when the room is closed', async () => {
    const t = await table({ ...botsLead, settings: { pace: 'slow' } });
    await t.clock.pass(1);
    t.room.close();
    expect([t.clock.timers.size, t.room.busy]).toEqual([0, false]);
  });
});

describe('between rounds', () => {
  // Plays to the start of a round in which a bot leads.
  async function botToLead(page) {
    const t = await table({ game: 'sixes', seats: 'PBBBB', rules: { chips: 100 }, settings: { pace: 'brisk' } });
    const watch = t.watch(0, page);
    for (let view = t.see().view; view.round === 1 || view.moves.length > 0 || view.toMove === 0; view = t.see().view) {
      watch.dismiss(view.round - 1);
      if (view.toMove === 0) await t.move(0, plainMove(t.see(0).legal));
      else await t.clock.pass(500);
    }
    return { t, watch, moved: () => t.see().view.moves.length > 0 };
  }

  test('a process of an earlier release, which reports no pages as null, is understood', async () => {
    const it = await table();
    it.room.hearPresence('earlier', { connected: [1], active: [], dismissed: null });
    expect(it.see().seats.map(({ connected }) => connected)).toEqual([false, true, false, false]);
    expect(it.room.presence().dismissed).toEqual({});
  });

  test('bots wait until pages have dismissed the summary', async () => {
    const { t, watch, moved } = await botToLead(true);
    await t.clock.pass(30_000);
    expect(moved()).toBe(false);
    watch.dismiss(t.see().view.lastRound.round);
    await t.clock.pass(1000);
    expect(moved()).toBe(true);
  });

  test('but for a minute at most', async () => {
    const { t, moved } = await botToLead(true);
    await t.clock.pass(61_000);
    expect(moved()).toBe(true);
  });

  test('and never for other clients', async () => {
    const { t, moved } = await botToLead(false);
    await t.clock.pass(1000);
    expect(moved()).toBe(true);
  });

  test('the countdown waits too', async () => {
    const t = await table({ log: tenPennies().log });
    const reader = t.watch(2, true);
    await t.move(0, 'decline');
    await t.clock.pass(30_000);
    expect(t.see(2)).toMatchObject({ deadline: null, legal: ['buy', 'decline'] });
    reader.dismiss(0);
    await t.clock.pass();
    expect(t.see(2).deadline).toBe(t.clock.now() + 10_000);
  });
});

describe('undo', () => {
  const options = {
    seats: 'PBB',
    log: tenPennies({ players: 3, hands: ['', '2C 3C 4C', '2D 3D 4D'], next: '5H' }).log,
  };

  test("takes back a person's last decision and the bots' replies, and survives a reload", async () => {
    const t = await table({ ...options, undo: true });
    expect(t.see(0).canUndo).toBe(false);
    await t.move(0, 'buy');
    const before = t.see(0);
    await t.move(0, 'discard 5H');
    await t.clock.pass();
    await t.send(0, { type: 'undo' });
    await t.restart();
    expect(t.see(0).view).toEqual(before.view);
    expect(t.see(0).prompt).not.toBe(before.prompt);
    await t.send(0, { type: 'undo' });
    expect(t.see(0)).toMatchObject({ canUndo: false, view: { pot: 0, moves: [] } });
  });

  test('is refused at other tables', async () => {
    const t = await table(options);
    await t.move(0, 'buy');
    expect(await refusedAs(t.send(0, { type: 'undo' }))).toBe('nothing-to-undo');
  });
});

test('a damaged or later table is refused when it is loaded', async () => {
  const t = await table({ game: 'sixes' });
  const [[created, ...rest], ...later] = t.journal.batches();
  const load = (batches) => () => new Room('t', batches, { clock: t.clock });
  expect(load(later)).toThrow('must start with its creation');
  expect(load([[{ ...created, format: 2 }, ...rest]])).toThrow('needs a later version');
  expect(load([...t.journal.batches(), [{ type: 'entry', text: '9 pass' }]])).toThrow('no seat 9');
  expect(load([...t.journal.batches(), [{ type: 'dance' }]])).toThrow('does not know');
});
