import { expect, onTestFinished, test, vi } from 'vitest';
import { CHAIN_LENGTH } from '../../../room/fair-deal.ts';
import { table } from '../../../room/testing/table.ts';
import { printResult } from './commentary.ts';
import { DealWatch, newContribution } from './deal-watch.ts';
import { playSeat } from './play-seat.ts';
import { Player, viewInTurn } from './player.ts';

test('a bot that answers an offer early is shown what it would see when the offer reached it', async () => {
  const it = await table();
  const first = it.see().view.toMove;
  const last = (first + 3) % 4;
  const early = viewInTurn(it.see(last).view);
  for (const step of [0, 1, 2]) await it.move((first + step) % 4, 'decline');
  expect(early).toEqual(it.see(last).view);
});

test('an offer is answered before it reaches the seat', async () => {
  const it = await table();
  const first = it.see().view.toMove;
  const last = (first + 3) % 4;
  const stop = new AbortController();
  const live = { table: it.see(last), send: (command) => it.send(last, command), changed: async () => stop.abort() };
  await playSeat(live, new Player({ bot: 'casual', seed: '' }, null, it.see()), new DealWatch(), stop.signal);
  expect(it.see(last)).toMatchObject({ view: { toMove: first }, answer: expect.stringMatching(/^(buy|decline)$/) });
});

test('a program hears of every round that ended while it was cut off, once, and of a game ended early', async () => {
  const it = await table({ game: 'sixes', seats: 'PPP', rules: { chips: 99 } });
  const told = [];
  const program = { tellResult: (line) => told.push(JSON.parse(line).result) };
  const player = new Player({ bot: 'exec:x', seed: '', results: true }, program, it.see());
  await it.playUntil(({ view }) => view.round === 3);
  player.hearResults(it.see(1), it.room.record());
  await it.send(0, { type: 'end' });
  player.hearResults(it.see(1), it.room.record());
  const { view, winners } = it.see(1);
  expect(told).toMatchObject([
    ...view.roundScores.map((scores, place) => ({ of: 'round', round: place + 1, seat: 1, scores })),
    { of: 'game', over: false, winners },
  ]);
});

test('a later commitment gets a contribution of its own', async () => {
  const it = await table({ game: 'sixes', seats: 'PPP' });
  const shown = it.see(1);
  const next = { commitment: 'ab'.repeat(32), contributions: [null, null, null], open: true };
  const later = { ...shown, view: { ...shown.view, round: CHAIN_LENGTH }, commitments: [...shown.commitments, next] };
  const deal = new DealWatch();
  deal.see(shown);
  expect(deal.owed(shown)).toBeNull();
  deal.see(later);
  expect(deal.owed(later)).toMatchObject({
    commitment: next.commitment,
    contribution: expect.stringMatching(/^\w{64}$/),
  });
});

test('a server that leaves the contribution out fails the command', async () => {
  const it = await table({ game: 'sixes', seats: 'PPP', start: false });
  const deal = new DealWatch();
  deal.noteSitting(it.see(), newContribution());
  await it.send(0, { type: 'start' });
  await it.send(0, { type: 'end' });
  deal.see(it.see(1));
  deal.check(it.see(1), it.room.record());
  const output = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => output.mockRestore());
  expect(() => printResult(it.see(1), deal.verdict)).toThrow('left it out of the shuffle');
});
