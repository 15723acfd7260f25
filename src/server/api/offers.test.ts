import { expect, test } from 'vitest';
import { startParty, succeed } from '../testing/client.ts';
import { host } from '../testing/host.ts';
import { offerOrder } from '../testing/playing.ts';
import { connect } from '../testing/socket-client.ts';

const PLAN = { game: 'ten-pennies', players: 4, offerSeconds: null };

const ordersOf = (items) =>
  items.length < 2 ? [items] : items.flatMap((one, i) => ordersOf(items.toSpliced(i, 1)).map((rest) => [one, ...rest]));

test('a decline and three buys, in every order of arrival and all at once, give the card to the nearest', async () => {
  const { url } = await host();
  for (const arrival of [...ordersOf([0, 1, 2, 3]), 'at once']) {
    const party = await startParty(url, PLAN);
    const seats = await offerOrder(party);
    const prompts = await Promise.all(seats.map(async (seat) => (await party.look(seat)).prompt));
    const answer = (place) =>
      party.post('moves', seats[place], { prompt: prompts[place], move: place ? 'buy' : 'decline' });
    if (arrival === 'at once') await Promise.all([3, 2, 1, 0].map(answer));
    else {
      for (const [sent, place] of arrival.entries()) {
        const closed = [0, 1].every((decider) => arrival.slice(0, sent).includes(decider));
        const { status, body } = await answer(place);
        expect([status, body.error?.code]).toEqual(closed ? [409, 'offer-closed'] : [200, undefined]);
      }
    }
    const { view } = await party.look();
    expect(view.moves).toEqual([`${seats[0]} decline`, `${seats[1]} buy`]);
    expect(seats.map((seat) => view.pennies[seat])).toEqual([0, -1, 0, 0]);
    expect(seats.map((seat) => view.handSizes[seat])).toEqual([12, 14, 11, 11]);
  }
});

test('an early answer, an extension or a wish not to be asked changes nothing that others receive', async () => {
  const party = await startParty((await host()).url, { ...PLAN, offerSeconds: 10 });
  const [turn, second, third, fourth] = await offerOrder(party);
  await succeed(party.move(turn, 'decline'));
  const others = [turn, second, null];
  const lines = await Promise.all(others.map((seat) => connect(party, seat)));
  const state = async () => {
    for (const line of lines) await line.settle();
    return [await Promise.all(others.map((seat) => party.look(seat))), lines.map(({ heard }) => [...heard])];
  };
  const before = await state();
  const { prompt, deadline, seq } = await party.look(third);
  await succeed(party.post('extend', third, { prompt }));
  expect((await party.look(third)).deadline).toBeGreaterThan(deadline);
  expect((await succeed(party.move(third, 'buy'))).seq).toBe(seq);
  await succeed(party.post('ask', fourth, { ask: 'not-this-round' }));
  expect(await state()).toEqual(before);
  expect(await party.look(third)).toMatchObject({ prompt: null, answer: 'buy' });
});

test('a late buy does not buy the next card', async () => {
  const party = await startParty((await host()).url, PLAN);
  const [turn, , third] = await offerOrder(party);
  const { prompt } = await party.look(third);
  await succeed(party.move(turn, 'buy'));
  await succeed(party.move(turn, `discard ${(await party.look(turn)).view.hand[0]}`));
  const next = await party.look(third);
  expect(next.legal).toContain('buy');
  expect((await party.post('moves', third, { prompt, move: 'buy' })).body.error.code).toBe('offer-closed');
  expect(await party.look(third)).toEqual(next);
});

test('orders show to their seat alone and buy for it, and a Buy can be withdrawn', async () => {
  const party = await startParty((await host()).url, PLAN);
  const [turn, second, third] = await offerOrder(party);
  const card = (await party.look()).view.discards.at(-1);
  const orders = { buy: [card === 'JK' ? card : card[0]], most: 2 };
  await succeed(party.post('orders', third, orders));
  const shown = await Promise.all([third, second, null].map(async (seat) => (await party.look(seat)).orders));
  expect(shown).toEqual([orders, null, null]);
  for (const bad of [{ buy: 'Q' }, { buy: ['X'] }, { buy: ['Q'], most: -1 }, {}]) {
    expect((await party.post('orders', third, bad)).status).toBe(400);
  }
  await succeed(party.move(second, 'buy'));
  await succeed(party.post('withdraw', second, {}));
  expect((await party.post('withdraw', second, {})).status).toBe(409);
  for (const seat of [second, turn]) await succeed(party.move(seat, 'decline'));
  expect((await party.look(third)).boughtByOrder).toEqual([{ round: 1, card }]);
});
