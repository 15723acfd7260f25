import { describe, expect, test } from 'vitest';
import { tenPennies } from '../games/testing/stacked.ts';
import { verifyRecord } from './proof.ts';
import { keyOf, refusedAs, table } from './testing/table.ts';

const { log } = tenPennies({ players: 3, hands: ['9S 8S', '', '5C'], next: '5H' });

/** Seat 0 has bought the upcard and discarded the 9 of spades, which is on offer to seats 1 and 2. */
async function slip(options) {
  const t = await table({ log, seats: 'PPP', ...options });
  await t.move(0, 'buy');
  const before = t.room.snapshot(keyOf(0), true);
  await t.move(0, 'discard 9S');
  return Object.assign(t, { before });
}
const ask = (t, seat = 0) => t.send(seat, { type: 'take-back' });
const reply = (t, seat, agree, prompt = t.see().takeBack.prompt) =>
  t.send(seat, { type: 'answer-take-back', prompt, agree });
const lastMove = (t) => t.see().view.moves.at(-1);
const lastNotice = (t) => t.see().chat.at(-1)?.kind;

describe('a request to take a move back', () => {
  test('needs everyone to agree, and then gives the same position under a new prompt and a higher seq', async () => {
    const t = await slip();
    const offer = t.see(1).prompt;
    expect([0, 1, 2].map((seat) => t.see(seat).canTakeBack)).toEqual([true, false, false]);
    await ask(t);
    await reply(t, 2, true);
    await t.restart(1000);
    expect(t.see().takeBack).toMatchObject({ seat: 0, move: 'discard 9S', waitingFor: [1] });
    const { seq } = t.see();
    await reply(t, 1, true);
    await t.restart();
    const after = t.room.snapshot(keyOf(0), true);
    expect([after.view, after.events, after.legal]).toEqual([t.before.view, t.before.events, t.before.legal]);
    expect(after).toMatchObject({ seq: seq + 1, takeBack: null, canTakeBack: false });
    expect([t.before.prompt, offer]).not.toContain(after.prompt);
    expect(lastNotice(t)).toBe('took-back');

    await t.move(0, 'discard 9S', t.before.prompt);
    expect(lastMove(t)).toBe('0 buy');
    await t.move(0, 'discard 8S');
    expect(await refusedAs(t.move(1, 'buy', offer))).toBe('offer-closed');
  });

  test('is refused after a draw, after any later move, and for another’s move', async () => {
    const t = await table({ log, seats: 'PPP' });
    await t.move(0, 'buy');
    expect(await refusedAs(ask(t))).toBe('nothing-to-undo');
    await t.move(0, 'discard 9S');
    expect(await refusedAs(ask(t, 1))).toBe('nothing-to-undo');
    await t.move(1, 'decline');
    expect(await refusedAs(ask(t))).toBe('nothing-to-undo');
    expect(t.see(1).canTakeBack).toBe(true);
  });

  test('is refused for the move that ends a round', async () => {
    const t = await table({ game: 'sixes', seats: 'PPP' });
    await t.playUntil(({ view }) => view.round === 2);
    expect([0, 1, 2].map((seat) => t.see(seat).canTakeBack)).toEqual([false, false, false]);
  });

  test('shows nothing of early answers and standing orders, and drops the answers', async () => {
    const [answered, silent] = [await slip(), await slip()];
    await answered.move(2, 'buy');
    await answered.send(1, { type: 'orders', buy: ['9'] });
    for (const step of [ask, (t) => t.clock.pass(5000), (t) => reply(t, 1, true), (t) => reply(t, 2, true)]) {
      for (const t of [answered, silent]) await step(t);
      expect(answered.see(0)).toEqual(silent.see(0));
    }
    await answered.move(0, 'discard 8S');
    await answered.move(1, 'decline');
    expect(answered.see(2)).toMatchObject({ answer: null, legal: ['buy', 'decline'] });
    expect(answered.see(1).boughtByOrder).toEqual([]);
  });

  test('holds bots and clocks for 20 seconds, and then silence is a no', async () => {
    const t = await slip({ seats: 'PBP', settings: { pace: 'relaxed' }, deps: { waitsForSlips: true } });
    await t.clock.pass(2000);
    await ask(t);
    await t.clock.pass(19_999);
    expect(lastMove(t)).toBe('0 discard 9S');
    await t.clock.pass(1);
    expect([t.see().takeBack, lastNotice(t)]).toEqual([null, 'move-stands']);
    await t.clock.pass(2200);
    expect(lastMove(t)).toBe('1 decline');

    const timed = await slip({ settings: { turnSeconds: 5 } });
    await ask(timed);
    await timed.clock.pass(20_000);
    expect(timed.see().turnDeadline).toBe(timed.clock.now() + 5000);
  });

  test('does not make an automatic answer come at once when it is refused', async () => {
    const t = await slip();
    await t.send(1, { type: 'orders', buy: ['9'] });
    await ask(t);
    await t.clock.pass(10_000);
    await reply(t, 2, false);
    await t.clock.pass(500);
    expect(lastMove(t)).toBe('0 discard 9S');
    await t.clock.pass(1500);
    expect(lastMove(t)).toBe('1 buy');
  });

  test('never stops a person from playing on, which closes it', async () => {
    const t = await slip();
    await ask(t);
    const { prompt } = t.see().takeBack;
    await reply(t, 2, true);
    await t.move(1, 'decline');
    expect([t.see().takeBack, lastNotice(t), lastMove(t)]).toEqual([null, 'move-stands', '1 decline']);
    expect(await refusedAs(reply(t, 1, true, prompt))).toBe('prompt-spent');
  });

  test('can be made once for a move', async () => {
    const t = await slip();
    await ask(t);
    await reply(t, 0, false);
    expect([t.see(0).canTakeBack, await refusedAs(ask(t))]).toEqual([false, 'asked-enough']);
  });

  test('is granted at once among bots, three times a round', async () => {
    const t = await slip({ seats: 'PBB', settings: { pace: 'slow' } });
    for (let times = 0; times < 3; times++) {
      await ask(t);
      expect(lastMove(t)).toBe('0 buy');
      await t.move(0, 'discard 9S');
    }
    expect(await refusedAs(ask(t))).toBe('asked-enough');
  });

  test('does not wait for someone whose seat has gone to a stand-in', async () => {
    const t = await slip();
    await ask(t);
    await reply(t, 1, true);
    await t.send(0, { type: 'stand-in', seat: 2 });
    expect(lastMove(t)).toBe('0 buy');
  });

  test('stands, over days, until the player on turn comes, and leaves their clock running', async () => {
    const t = await slip({ settings: { overDays: true } });
    const { turnDeadline } = t.see();
    await ask(t);
    await t.restart(5 * 3_600_000);
    expect(t.see()).toMatchObject({ turnDeadline, takeBack: { waitingFor: [1], deadline: null } });
    await reply(t, 1, true);
    expect(lastMove(t)).toBe('0 buy');
  });

  test('leaves a record that verifies, without the move', async () => {
    const t = await table({ game: 'sixes', seats: 'PPP', rules: { chips: 1 } });
    const seat = t.see().view.toMove;
    await t.move(seat, t.see(seat).legal[0]);
    await ask(t, seat);
    for (const other of t.see().takeBack.waitingFor) await reply(t, other, true);
    await t.playUntil();
    const plain = await table({ game: 'sixes', seats: 'PPP', rules: { chips: 1 } });
    await plain.playUntil();
    expect(t.room.record()).toEqual(plain.room.record());
    expect(verifyRecord(t.room.record()).rounds).toBe(t.see().view.round);
  });
});
