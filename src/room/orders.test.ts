import { describe, expect, test } from 'vitest';
import { tenPennies } from '../games/testing/stacked.ts';
import { refusedAs, table } from './testing/table.ts';

// Seat 0 has the first turn, with the queen of hearts on offer and two more queens in hand.
const { log } = tenPennies({ hands: ['QS QD'], next: 'QH' });
const open = (options) => table({ log, settings: { offerSeconds: null }, ...options });
const order = (t, seat, buy, most) => t.send(seat, { type: 'orders', buy, most });
const movesOf = (t) => t.see().view.moves;

describe('standing orders', () => {
  test('buy at once in seat order, with nobody connected, and are counted through a restart', async () => {
    const t = await open();
    await order(t, 3, ['Q']);
    await order(t, 2, ['q', 'joker', 'Q'], 2);
    expect(t.see(2)).toMatchObject({ orders: { buy: ['Q', 'JK'], most: 2 }, ordering: true });
    await t.move(1, 'decline');
    await t.move(0, 'decline');
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 buy']);
    await t.restart();
    expect(t.see(2)).toMatchObject({ orders: { most: 1 }, boughtByOrder: [{ round: 1, card: 'QH' }] });
    expect(t.see(3)).toMatchObject({ orders: { buy: ['Q'] }, boughtByOrder: [] });
  });

  test('stop at their limit, and when the buys run out', async () => {
    for (const [most, rules] of [[1], [5, { buys: 1 }]]) {
      const t = await open({ rules });
      await order(t, 2, ['Q'], most);
      for (const seat of [0, 1]) await t.move(seat, 'decline');
      await t.move(0, 'discard QS');
      await t.move(1, 'decline');
      await t.clock.pass(60_000);
      expect(movesOf(t).filter((move) => move === '2 buy')).toHaveLength(1);
    }
  });

  test('look to everyone else like an early Buy', async () => {
    const tables = [await open(), await open()];
    const seen = tables.map((t) => [0, 1, 3, null].map((seat) => t.watch(seat).seen));
    await order(tables[0], 2, ['Q']);
    await tables[1].move(2, 'buy');
    for (const t of tables) for (const seat of [0, 1]) await t.move(seat, 'decline');
    expect(movesOf(tables[0]).at(-1)).toBe('2 buy');
    expect(seen[0]).toEqual(seen[1]);
  });

  test('take as long as a quick person where the seat is asked first', async () => {
    const t = await open();
    await order(t, 0, ['Q']);
    await t.clock.pass(599);
    expect(movesOf(t)).toEqual([]);
    await t.clock.pass(1200);
    expect(movesOf(t)).toEqual(['0 buy']);
  });

  test("give way to the person's own answer, and to being cleared", async () => {
    const t = await open();
    await t.move(1, 'decline');
    for (const seat of [1, 2, 3]) await order(t, seat, ['Q']);
    await t.move(2, 'decline');
    await order(t, 3, []);
    await t.move(0, 'decline');
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 decline']);
    expect(t.see(3)).toMatchObject({ orders: null, ordering: false });
  });

  test('come before a wish not to be asked, and before a stand-in, who stays', async () => {
    const quiet = await open();
    await quiet.send(1, { type: 'ask', ask: 'not-this-round' });
    await quiet.clock.pass(5000);
    const away = await open();
    await away.send(1, { type: 'stand-in', seat: 1 });
    for (const t of [quiet, away]) {
      await order(t, 1, ['Q']);
      await t.move(0, 'decline');
      expect(movesOf(t)).toEqual(['0 decline', '1 buy']);
    }
    expect(away.see().seats[1].standIn).toBe(true);
  });

  test('never answer for someone who could take the card for free, and nor does `ask`', async () => {
    const t = await open({ rules: { freeDiscard: true } });
    await order(t, 0, ['Q']);
    await t.send(0, { type: 'ask', ask: 'not-this-round' });
    await t.clock.pass(60_000);
    expect(t.see(0)).toMatchObject({ ordering: false, declining: false, legal: ['buy', 'take', 'decline'] });
  });

  test('end with the round, though what they bought is still told', async () => {
    const t = await open({ rules: { restocks: 0 } });
    await order(t, 1, ['Q']);
    await t.move(0, 'decline');
    await t.playUntil(({ view }) => view.round === 2);
    expect(t.see(1).orders).toBeNull();
    expect(t.see(1).boughtByOrder[0]).toEqual({ round: 1, card: 'QH' });
  });

  test('get back what they spent when the game is undone', async () => {
    const t = await open({ undo: true });
    await order(t, 1, ['Q'], 1);
    await t.move(0, 'decline');
    expect(t.see(1).orders).toBeNull();
    await t.send(0, { type: 'undo' });
    expect(t.see(1)).toMatchObject({ orders: { most: 1 }, boughtByOrder: [] });
  });

  test('are refused, and the old ones kept, for a bad rank or limit, or a game with no offers', async () => {
    const t = await open();
    await order(t, 1, ['K']);
    for (const [buy, most] of [[['QH']], [['']], [['Q'], 0], [['Q'], 1.5], [['Q'], 100]]) {
      expect(await refusedAs(order(t, 1, buy, most))).toBe('bad-orders');
    }
    expect(t.see(1).orders).toEqual({ buy: ['K'] });
    expect(await refusedAs(order(await table({ game: 'sixes' }), 1, ['Q']))).toBe('bad-orders');
  });
});
