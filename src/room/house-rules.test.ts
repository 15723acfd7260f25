// Tables under house rules, drawn from all that the games have.
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { replay } from '../core/record.ts';
import { GAMES } from '../games/index.ts';
import { randomRules } from '../games/testing/random-rules.ts';
import { scenario, tenPennies } from '../games/testing/stacked.ts';
import { verifyRecord } from './proof.ts';
import { ASKS } from './protocol.ts';
import { keyOf, refusedAs, table } from './testing/table.ts';

const movesOf = (t) => t.see().view.moves;

/** Seat 1 is a bot. The people move at random, ask and order differently, and now and then leave it to the clocks. */
async function playOut(t, game, random) {
  const made = new Set();
  const pick = (items) => items[random.below(items.length)];
  for (const seat of [0, 2]) t.watch(seat);
  for (let step = 0; t.see().status === 'playing'; step++) {
    const seat = pick([0, 2]);
    if (game.offers && step % 20 === 0) {
      await t.send(seat, { type: 'ask', ask: pick(ASKS) });
      await t.send(seat, { type: 'orders', buy: ['3', 'K', 'JK'] });
    }
    const { prompt, legal, view } = t.see(seat);
    if (prompt !== null && random.below(8) > 0) {
      const kindOf = (move) => (move === 'pass' && legal.length > 1 ? 'pass by choice' : move.split(' ')[0]);
      const untried = legal.findLast((each) => !made.has(kindOf(each)));
      const move = untried ?? (random.below(2) === 0 ? pick(legal) : legal[0]);
      await t.move(seat, move);
      made.add(kindOf(move));
    } else await t.clock.pass(view.toMove === 1 || prompt === null ? 1000 : 45_000);
    if (step % 100 > 0) continue;
    const twin = t.load();
    expect(twin.snapshot(keyOf(seat))).toMatchObject({ view: t.see(seat).view, legal: t.see(seat).legal });
    twin.close();
  }
  return made;
}

const SWAPS_LIKELY = {
  contracts: [[3], [3, 3], [4]],
  cardsDealt: 15,
  decks: 6,
  twosWildFrom: 1,
  freeDiscard: true,
  swapWilds: true,
};

test.each([
  ['sixes', { mayPass: true, chips: 3 }, ['pass by choice']],
  ['ten-pennies', SWAPS_LIKELY, ['buy', 'take', 'swap']],
])(
  'whole games of %s under random rules end, load from their journals and prove their deals',
  async (id, first, wanted) => {
    const game = GAMES[id];
    const made = new Set();
    for (let seed = 0; seed < 4; seed++) {
      const random = seededRandom('room rules', id, seed);
      // Reshuffles make a game long, and depend on no other rule.
      const rules = { ...(seed === 0 ? first : randomRules(game, 3, random)), ...(game.offers && { restocks: 0 }) };
      const t = await table({ game: id, seats: 'PBP', rules, seed, settings: { turnSeconds: 30 } });
      for (const kind of await playOut(t, game, random)) made.add(kind);
      const record = t.room.record();
      const { board } = replay(game, record);
      expect(t.see()).toMatchObject({ status: 'over', winners: board.winners, view: { scores: board.scores } });
      expect(verifyRecord(record).rounds).toBe(board.round);
      expect(t.errors).toEqual([]);
      t.room.close();
    }
    expect([...made]).toEqual(expect.arrayContaining(wanted));
  },
);

/** Seat 0 is offered the queen of hearts, and holds the contract and a king more. */
function open(rules, options) {
  const chosen = { contracts: [[3], [3]], ...rules };
  const { log } = tenPennies({ players: 3, rules: chosen, hands: ['KS KD JK KH 9S QS'], next: 'QH' });
  return table({ seats: 'PPP', rules: chosen, log, ...options });
}

async function takeBack(t) {
  await t.send(0, { type: 'take-back' });
  const { prompt } = t.see().takeBack;
  for (const seat of [1, 2]) await t.send(seat, { type: 'answer-take-back', prompt, agree: true });
}

describe('a free discard', () => {
  test('is offered to someone who may not buy, and to nobody else', async () => {
    const t = await open({ freeDiscard: true, buys: 0 });
    expect([0, 1, 2].map((seat) => t.see(seat).legal)).toEqual([['take', 'decline'], [], []]);
    expect(await refusedAs(t.move(0, 'buy'))).toBe('no-buys-left');
  });

  test('has no countdown, and beats an early Buy and standing orders', async () => {
    const t = await open({ freeDiscard: true });
    expect(await refusedAs(t.move(1, 'take'))).toBe('take-out-of-turn');
    await t.move(1, 'buy');
    await t.send(2, { type: 'orders', buy: ['Q'] });
    await t.clock.pass(60_000);
    await t.move(0, 'take');
    expect(t.see(2)).toMatchObject({ boughtByOrder: [], view: { moves: ['0 take'], pot: 0 } });
  });

  test('waits over days for the player on turn, until a stand-in answers', async () => {
    const t = await open({ freeDiscard: true, buys: 0 }, { settings: { overDays: true, turnSeconds: 86_400 } });
    await t.clock.pass(86_000_000);
    expect(movesOf(t)).toEqual([]);
    await t.clock.pass(410_000);
    expect([movesOf(t)[0], t.see().seats[0].standIn]).toEqual(['0 decline', true]);
  });
});

test('a take, a swap and a buy that draws nothing can be taken back', async () => {
  const t = await open({ freeDiscard: true, swapWilds: true, buyDraws: 0 });
  for (const move of ['buy', 'take', 'swap 1 KH JK']) {
    if (move.startsWith('swap')) for (const first of ['take', 'meld KS KD JK']) await t.move(0, first);
    const before = t.see(0).view;
    await t.move(0, move);
    await takeBack(t);
    expect(t.see(0).view).toEqual(before);
  }
});

test('orders stop buying once the contract is laid, where the rules say so', async () => {
  const t = await open({ buyAfterContract: false, buyOwnDiscard: true });
  for (const move of ['buy', 'meld KS KD JK']) await t.move(0, move);
  await t.send(0, { type: 'orders', buy: ['Q'] });
  await t.move(0, 'discard QS');
  for (const seat of [1, 2]) await t.move(seat, 'decline');
  expect(t.see(0)).toMatchObject({ boughtByOrder: [], view: { phase: 'play', discards: ['QS'] } });
});

describe('where a player may pass by choice', () => {
  const rules = { mayPass: true };
  const { log } = scenario('sixes', 3, rules).deal(['6D', '7D']).play('0 play 6D');

  test('nobody passes for an absent person who can play', async () => {
    const t = await table({ game: 'sixes', seats: 'PPP', rules, log, settings: { overDays: true } });
    await t.clock.pass(3_600_000);
    expect(movesOf(t)).toHaveLength(1);
  });

  test('a bot that fails plays a card', async () => {
    const bots = { check() {}, think: () => Promise.reject(new Error('broken')) };
    const t = await table({ game: 'sixes', seats: 'PBP', rules, log, deps: { bots } });
    await t.clock.pass(5000);
    expect(movesOf(t)[1]).toMatch(/^1 play/);
  });
});

test('a table whose set-up was changed before a rule existed plays by its default', async () => {
  const t = await table({ seats: 'PPP', start: false });
  const { cardsDealt, turnDraws, buyDraws, ...rules } = t.see().rules;
  const setUp = { type: 'set-up', game: 'ten-pennies', players: 3, chosen: {}, rules, from: [0, 1, 2] };
  await t.journal.append(t.journal.batches().length, [setUp]);
  await t.restart();
  await t.send(0, { type: 'start' });
  expect(t.see()).toMatchObject({ rules: { cardsDealt, turnDraws, buyDraws }, view: { handSizes: [11, 11, 11] } });
});
