import { describe, expect, test } from 'vitest';
import { tenPennies } from '../games/testing/stacked.ts';
import { refusedAs, table } from './testing/table.ts';

// Seat 0 has the first turn, and the 5 of hearts is on offer. Of the others, only seat 2 holds a 5.
const { log } = tenPennies({ hands: ['', '', '5C'], next: '5H' });
const open = (options) => table({ log, ...options });
const movesOf = (t) => t.see().view.moves;

describe('an offer', () => {
  test('is put to every seat it can reach at once, and not to the discarder', async () => {
    const t = await open();
    expect([0, 1, 2, 3].map((seat) => t.see(seat).legal)).toEqual(Array(4).fill(['buy', 'decline']));
    await t.move(0, 'buy');
    await t.move(0, 'discard 5H');
    expect([0, 1, 2, 3].map((seat) => t.see(seat).prompt !== null)).toEqual([false, true, true, true]);
  });

  test.each(['123', '132', '213', '231', '312', '321'])('goes by seat order when buys arrive as %s', async (order) => {
    const t = await open();
    const { prompt } = t.see(1);
    await t.move(0, 'decline');
    const outcomes = [];
    for (const seat of order) outcomes.push(await refusedAs(t.move(Number(seat), 'buy', prompt)));
    expect(outcomes).toEqual([...order].map((_, place) => (place <= order.indexOf('1') ? 'accepted' : 'offer-closed')));
    expect(movesOf(t)).toEqual(['0 decline', '1 buy']);
    expect(t.see().view).toMatchObject({ pennies: [0, -1, 0, 0], handSizes: [12, 14, 11, 11] });
  });

  test('resolves as soon as the answers so far decide it', async () => {
    const t = await open();
    await t.move(2, 'buy');
    await t.move(1, 'decline');
    expect(movesOf(t)).toEqual([]);
    await t.move(0, 'decline');
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 buy']);
  });

  test('keeps an early answer from everyone else, even one that is never reached', async () => {
    const [answered, silent] = [await open(), await open()];
    const [withAnswer, without] = [answered, silent].map((t) => [0, 1, 2, null].map((seat) => t.watch(seat).seen));
    const { seq } = answered.see();
    expect(await answered.move(3, 'buy')).toEqual({ seq, seat: 3 });
    expect(answered.see(3)).toMatchObject({ prompt: null, legal: [], answer: 'buy' });
    for (const t of [answered, silent]) await t.move(0, 'buy');
    expect(withAnswer).toEqual(without);
    expect(answered.see(3).answer).toBeNull();
  });

  test('takes the same answer again, but not another, and a late buy never buys the next card', async () => {
    const t = await open();
    const { prompt } = t.see(0);
    await t.move(2, 'buy', prompt);
    await Promise.all([t.move(0, 'buy', prompt), t.move(0, ' BUY ', prompt)]);
    await t.move(0, 'discard 5H');
    const before = t.see();
    expect(await refusedAs(t.move(2, 'buy', prompt))).toBe('accepted');
    expect(await refusedAs(t.move(2, 'decline', prompt))).toBe('prompt-spent');
    expect(await refusedAs(t.move(1, 'buy', prompt))).toBe('offer-closed');
    expect(await refusedAs(t.move(1, 'buy', 'nonsense'))).toBe('prompt-spent');
    expect(t.see()).toEqual(before);
    expect(t.see(2).prompt).not.toBeNull();
  });

  test('takes a seat back from a stand-in only for an answer given since it stepped in', async () => {
    const t = await open();
    await t.move(1, 'decline');
    await t.send(1, { type: 'leave' });
    await t.send(2, { type: 'stand-in', seat: 2 });
    await t.move(2, 'decline');
    await t.move(0, 'decline');
    expect(t.see().seats.map(({ standIn }) => standIn)).toEqual([false, true, false, false]);
  });

  test('refuses anything but buy or decline, and keeps the prompt', async () => {
    const t = await open();
    expect(await refusedAs(t.move(2, 'discard 5C'))).toBe('answer-offer');
    expect(await refusedAs(t.move(2, 'shout'))).toBe('bad-move');
    expect(t.see(2).prompt).not.toBeNull();
  });
});

describe('withdrawing an early answer', () => {
  const withdraw = (t, seat) => refusedAs(t.send(seat, { type: 'withdraw' }));

  test('changes nothing that others receive, and the seat may answer again', async () => {
    const t = await open();
    const before = t.see(2);
    const others = [0, 1, 3, null].map((seat) => t.watch(seat).seen);
    const heard = structuredClone(others);
    await t.move(2, 'buy');
    expect(await withdraw(t, 2)).toBe('accepted');
    expect(t.see(2)).toMatchObject({ seq: before.seq, prompt: before.prompt, answer: null });
    expect(others).toEqual(heard);
    await t.restart();
    for (const seat of [2, 1, 0]) await t.move(seat, 'decline');
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 decline']);
  });

  test('is too late once the offer has reached the seat, and a withdrawn Buy is not taken for a repeat', async () => {
    const t = await open();
    const { prompt } = t.see(2);
    for (const seat of [1, 2]) await t.move(seat, 'buy');
    await withdraw(t, 2);
    await t.move(0, 'decline');
    expect(await withdraw(t, 1)).toBe('nothing-to-withdraw');
    expect(await refusedAs(t.move(2, 'buy', prompt))).toBe('offer-closed');
  });
});

describe('the countdown', () => {
  test('starts when the player on turn declines, and declines for the silent', async () => {
    const t = await open();
    await t.clock.pass(3_600_000);
    expect(t.see(1).deadline).toBeNull();
    const { prompt } = t.see(1);
    await t.move(3, 'buy');
    await t.move(0, 'decline');
    expect(t.see(1).deadline).toBe(t.clock.now() + 10_000);
    expect(t.journal.schedule).toEqual({ status: 'playing', dueAt: t.see().deadline });
    await t.clock.pass(9999);
    expect(movesOf(t)).toEqual(['0 decline']);
    await t.clock.pass(1);
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 decline', '3 buy']);
    expect(await refusedAs(t.move(1, 'decline', prompt))).toBe('offer-closed');
    expect(t.see().deadline).toBeNull();
  });

  test.each([{ offerSeconds: null }, { pace: 'slow' }])('is off with %o', async (settings) => {
    const t = await open({ settings });
    await t.move(0, 'decline');
    await t.clock.pass(3_600_000);
    expect(t.see(1)).toMatchObject({ deadline: null, legal: ['buy', 'decline'] });
    expect(await refusedAs(t.send(1, { type: 'extend', prompt: t.see(1).prompt }))).toBe('no-countdown');
  });

  test('can be extended for oneself alone', async () => {
    const t = await open();
    await t.move(0, 'decline');
    const before = t.see(1);
    await t.send(2, { type: 'extend', prompt: before.prompt });
    expect(t.see(1)).toEqual(before);
    expect(t.see(2).deadline).toBe(before.deadline + 20_000);
    await t.clock.pass(29_000);
    await t.move(2, 'buy');
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 buy']);
  });

  test('starts again after downtime, with early answers kept', async () => {
    const t = await open();
    await t.move(0, 'decline');
    await t.move(2, 'buy');
    await t.restart(60_000);
    expect(t.see(1).deadline).toBe(t.clock.now() + 10_000);
    await t.clock.pass(10_000);
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 buy']);
  });

  test('keeps an extension through a restart', async () => {
    const t = await open();
    await t.move(0, 'decline');
    await t.send(2, { type: 'extend', prompt: t.see(2).prompt });
    const { deadline } = t.see(2);
    await t.restart(1000);
    expect([t.see(1).deadline, t.see(2).deadline]).toEqual([t.clock.now() + 10_000, deadline]);
  });

  test('fires once when two processes hold the table', async () => {
    const t = await open();
    const other = t.load();
    await t.move(0, 'decline');
    await other.catchUp();
    await t.clock.pass(10_000);
    expect(movesOf(t)).toEqual(['0 decline', '1 decline', '2 decline', '3 decline']);
    expect(other.snapshot(null)).toEqual(t.see());
    expect(t.errors).toEqual([]);
  });
});

describe('asking less', () => {
  test('declines a card of no use, after a pause, and still asks about a rank that is held', async () => {
    const t = await open({ settings: { offerSeconds: null } });
    for (const seat of [1, 2]) await t.send(seat, { type: 'ask', ask: 'if-useful' });
    await t.move(0, 'decline');
    expect([t.see(1).declining, t.see(2).declining]).toEqual([true, false]);
    await t.clock.pass(599);
    expect(movesOf(t)).toEqual(['0 decline']);
    await t.clock.pass(60_000);
    expect(movesOf(t)).toEqual(['0 decline', '1 decline']);
  });

  const askIfNeeded = (t, seat) => t.send(seat, { type: 'ask', ask: 'if-needed' });

  test('a card that is not put to a seat can be bought until the offer has passed it', async () => {
    const t = await open();
    await askIfNeeded(t, 1);
    await t.clock.pass(60_000);
    expect(t.see(1)).toMatchObject({ declining: true, legal: ['buy', 'decline'] });
    await t.move(1, 'buy');
    await t.move(0, 'decline');
    expect(movesOf(t)).toEqual(['0 decline', '1 buy']);
  });

  test('asking for more time puts the card to the seat, with no countdown too', async () => {
    const t = await open();
    await askIfNeeded(t, 0);
    await t.send(0, { type: 'extend', prompt: t.see(0).prompt });
    await t.clock.pass(60_000);
    expect(t.see(0)).toMatchObject({ declining: false, legal: ['buy', 'decline'] });
    await t.send(0, { type: 'ask', ask: 'not-this-round' });
    expect(movesOf(t)).toEqual(['0 decline']);
  });

  test('a choice of "always" is told from the default', async () => {
    const t = await open();
    await t.send(1, { type: 'ask', ask: 'always' });
    await t.send(2, { type: 'ask', ask: 'not-this-round' });
    expect([0, 1, 2].map((seat) => t.see(seat).askChosen)).toEqual([false, true, false]);
  });

  test('bots leave time to tap, which starts again after a reload', async () => {
    const t = await open({ seats: 'BPBB', log: [...log, '0 buy', '0 discard 5H'] });
    await askIfNeeded(t, 1);
    await t.clock.pass(1199);
    await t.restart();
    await t.clock.pass(1199);
    expect(movesOf(t)).toHaveLength(2);
    await t.clock.pass(601);
    expect(movesOf(t).slice(2, 4)).toEqual(['1 decline', '2 decline']);
  });

  test("the time to tap a round's first card starts once the summary has been read", async () => {
    const held = await open({ start: false });
    const page = held.watch(0, true);
    await askIfNeeded(held, 0);
    await held.send(0, { type: 'start' });
    await held.clock.pass(30_000);
    page.dismiss(0);
    await held.clock.pass(3000);
    expect(movesOf(held)).toEqual([]);
    await held.clock.pass(2000);
    expect(movesOf(held)).toEqual(['0 decline']);
  });

  test.each([0, 5000])('others receive the same as for an answer by hand, %i ms into the offer', async (wait) => {
    const [automatic, byHand] = [await open(), await open()];
    const seen = [automatic, byHand].map((t) => [0, 2, null].map((seat) => t.watch(seat).seen));
    await askIfNeeded(automatic, 1);
    if (wait > 0) await byHand.move(1, 'decline');
    for (const t of [automatic, byHand]) {
      await t.clock.pass(wait);
      await t.move(0, 'decline');
    }
    await automatic.clock.pass(5000);
    if (wait === 0) await byHand.move(1, 'decline');
    expect(movesOf(automatic)).toEqual(['0 decline', '1 decline']);
    expect(seen[0]).toEqual(seen[1]);
  });

  test('"not this round" ends with the round, and the standing choice returns', async () => {
    const t = await open({ rules: { restocks: 0 } });
    await t.send(2, { type: 'ask', ask: 'if-useful' });
    await t.send(2, { type: 'ask', ask: 'not-this-round' });
    await t.clock.pass(1800);
    expect(t.see(2)).toMatchObject({ ask: 'not-this-round', answer: 'decline' });
    await t.playUntil(({ view }) => view.round === 2);
    expect(t.see(2).ask).toBe('if-useful');
  });
});
