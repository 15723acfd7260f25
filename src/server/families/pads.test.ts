import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FAMILY_LIMITS } from '../../family/protocol.ts';
import { planImport } from '../../pad/merge.ts';
import { makePadFile, readPadFile } from '../../pad/pad-file.ts';
import { STOP } from '../../pad/pad-game.ts';
import { withNoHistory } from '../../pad/saved-pad.ts';
import { buy, hands, out, padOf, pass, simulate } from '../../pad/testing/pads.ts';
import { stamped } from '../../pad/versions.ts';
import { succeed } from '../testing/client.ts';
import { found, refusalIn } from '../testing/family.ts';
import { host, inTime } from '../testing/host.ts';
import { FAMILY, PAD, PAD_RECEIPT } from './api/answers.ts';

const DAY = 86_400_000;
const ONE_ROUND = { contracts: [[3, 3]], wildLimits: [1] };
const ADA_WINS = [buy(1), hands('', 'K', '3')];
const BEN_WINS = [buy(1), hands('K K', '', '3')];

/** Ada, Ben, and Gran, who has no device. */
async function kitchen() {
  const { url, clock } = await host();
  const ada = await found(url);
  const ben = await ada.invite('Ben');
  const gran = (await ada.do('add-member', { name: 'Gran' })).member;
  const { tag, name } = await ada.look();
  const family = { tag, name, key: 'k', members: [ada.member, ben.member, gran], edits: {}, endedAt: null };
  const start = (pad = padOf('ten-pennies', 3, [], ONE_ROUND), more = {}) =>
    stamped({ ...pad, family: { ...family, ...more } }, 'phone', clock.now());
  const edit = (pad, entries, copy = 'phone', at = clock.now()) => stamped({ ...pad, entries }, copy, at);
  const send = (pad, by = ada) => by.do('pads', { pad });
  const wins = async () => Object.fromEntries((await ada.look()).standings.map(({ name, won }) => [name, won]));
  return { clock, ada, ben, start, edit, send, wins };
}

test.each(['ten-pennies', 'sixes'])("a pad of %s gives the engine's own result", async (game) => {
  const { ada, start, send } = await kitchen();
  let board = null;
  const pad = simulate(game, 3, game === 'sixes' ? { chips: 5 } : ONE_ROUND, 7, (_, table) => (board = table));
  const receipt = await send({ ...start(pad), scores: [0, 0, 0] });
  expect(v.parse(PAD_RECEIPT, receipt)).toEqual(receipt);
  const stored = await succeed(ada.get(`games/${receipt.game}`));
  expect(stored).toMatchObject({ source: 'pad', endedEarly: false, winners: board.winners, rounds: board.rounds });
  expect(stored.seats.map(({ score }) => score)).toEqual(board.scores);
  expect(stored.seats.flatMap(({ pennies }) => pennies ?? [])).toEqual(board.pennies ?? []);
  expect(stored.pad.entries).toEqual(pad.entries);
});

test('members follow a pad until it ends, is deleted or is left', async () => {
  const { clock, ada, ben, start, edit, send } = await kitchen();
  const line = ben.watch();
  const pad = edit(start(), [buy(1)]);
  await send(pad);
  await inTime(clock, 0, () => line.family?.pads).toMatchObject([{ key: 'k', round: 1, names: pad.names }]);
  line.socket.close();
  const family = await ben.look();
  expect(v.parse(FAMILY, family)).toEqual(family);
  expect(v.parse(PAD, await succeed(ben.get('pads/k')))).toEqual({ pad, game: null });
  clock.skip(DAY);
  expect(await ben.look()).toMatchObject({ pads: [], gameCount: 0 });

  const later = edit(pad, [buy(1), buy(2)]);
  await send(later);
  expect((await ben.look()).pads).toHaveLength(1);
  await ada.do('pads', { pad: later, deleted: true });
  expect(await refusalIn(ben.get('pads/k'))).toBe('404 no-such-game');

  for (let i = 0; i <= FAMILY_LIMITS.livePads; i++) await send(start(undefined, { key: `k${i}` }));
  expect((await ben.look()).pads).toHaveLength(FAMILY_LIMITS.livePads);
  expect(await refusalIn(ben.get('pads/k0'))).toBe('404 no-such-game');
  const { game } = await send(edit(start(undefined, { key: 'k0' }), ADA_WINS));
  expect(await succeed(ben.get('pads/k0'))).toMatchObject({ game });
});

test('a pad counts once, on the day that it ended, however late and often it comes', async () => {
  const { clock, ada, ben, start, edit, send, wins } = await kitchen();
  const begun = edit(start(), [buy(1)]);
  const ended = edit(begun, ADA_WINS);
  const endedAt = clock.now();
  clock.skip(3 * DAY);
  const [exported] = readPadFile(makePadFile([ended]));
  const receipts = await Promise.all([send(ended), send(ended), send({ ...exported, id: 'other' }, ben)]);
  expect(receipts).toMatchObject(Array(3).fill({ game: receipts[0].game, latest: true }));
  expect(await send(begun)).toMatchObject({ latest: false });
  await ada.do('pads', { pad: ended, deleted: true });
  expect(await ada.look()).toMatchObject({ gameCount: 1, pads: [], games: [{ endedAt, endedEarly: false }] });
  expect(await wins()).toEqual({ Ada: 1, Ben: 0, Gran: 0 });
});

test('a correction or an undo changes the stored game, and one that is struck out stays out', async () => {
  const { clock, ada, start, edit, send, wins } = await kitchen();
  let pad = start();
  function change(entries) {
    pad = edit(pad, entries);
    return send(pad);
  }
  const { game } = await change(ADA_WINS);
  clock.skip(DAY);
  await change(BEN_WINS);
  expect(await wins()).toEqual({ Ada: 0, Ben: 1, Gran: 0 });
  expect((await ada.look()).notices.at(-1)).toMatchObject({ kind: 'corrected', by: 'Ada', game });
  await change([buy(1)]);
  expect(await ada.look()).toMatchObject({ pads: [{ key: 'k' }], games: [{ id: game, rounds: 0, endedEarly: true }] });
  await ada.do('strike', { game, struck: true });
  expect(await change(ADA_WINS)).toMatchObject({ game, struck: true });
  expect(await ada.look()).toMatchObject({ gameCount: 1, standings: [], games: [{ id: game, winners: [0] }] });
});

test('a finished pad is changed only by its players, its scorer or an organiser', async () => {
  const { ada, ben, start, edit, send, wins } = await kitchen();
  const scorer = await ada.invite('Cy');
  const pad = edit(start(undefined, { members: [null, ben.member, null] }), ADA_WINS);
  await send(pad, scorer);
  const newcomer = await ada.invite('Dee');
  expect(await send(pad, newcomer)).toMatchObject({ latest: true });
  expect(await refusalIn(newcomer.post('pads', { pad: edit(pad, BEN_WINS) }))).toBe('403 not-organiser');
  expect(await wins()).toEqual({ Ben: 0 });
  let latest = pad;
  for (const [by, entries, won] of [
    [scorer, BEN_WINS, 1],
    [ben, ADA_WINS, 0],
    [ada, BEN_WINS, 1],
  ]) {
    latest = edit(latest, entries);
    await send(latest, by);
    expect(await wins()).toEqual({ Ben: won });
  }
});

test("what an organiser corrected outlasts the pad's changes", async () => {
  const { ada, start, edit, send } = await kitchen();
  const pad = edit(start(), ADA_WINS);
  const { game } = await send(pad);
  await ada.do('correct', { game, seats: [{}, { member: null }, { score: 99 }] });
  await send(edit(pad, BEN_WINS));
  const seats = [{ score: 20 }, { member: null, score: 0 }, { score: 99 }];
  expect((await ada.look()).games).toMatchObject([{ corrected: true, winners: [1], seats }]);
});

test('a copy that was left behind does not undo the copy that finished the game, whatever their clocks say', async () => {
  const { clock, ada, ben, start, edit, send, wins } = await kitchen();
  const begun = edit(start(), [buy(1)]);
  const finished = edit(begun, BEN_WINS, 'tablet', clock.now() - DAY);
  const strayTap = edit(begun, [buy(1), buy(0)], 'phone', clock.now() + DAY);
  await send(strayTap);
  await send(finished, ben);
  expect(await send(strayTap)).toMatchObject({ latest: false });
  expect(await wins()).toEqual({ Ada: 0, Ben: 1, Gran: 0 });

  // Brought back by a file, it can be corrected on the first device.
  const { saves } = planImport([withNoHistory(begun)], readPadFile(makePadFile([finished])), {}, () => 'id');
  expect(await send(edit(saves[0].pad, [buy(1)]))).toMatchObject({ latest: true });
  expect((await ada.look()).gameCount).toBe(1);
});

test('a long pad is taken, and a bad one is refused with its cause', async () => {
  const { ada, start, edit, send } = await kitchen();
  const passes = Array.from({ length: 2000 }, (_, i) => pass(i % 3));
  await send(start(padOf('sixes', 3, [...passes, out(0), STOP])));
  const why = async (pad) => (await ada.post('pads', { pad })).body.error.message;
  expect(await why(start())).toMatch(/cannot change its game/);
  expect(await why({ ...start(), entries: [buy(9)] })).toMatch(/entry 1: "seat" cannot be 9/);
  expect(await why(start(undefined, { tag: 'other' }))).toMatch(/not started from this family/);
  expect(await why(start(undefined, { members: [null] }))).toMatch(/"members" must be a list of 3/);
  expect(await why(edit(start(undefined, { members: ['x', null, null] }), []))).toMatch(/no such member/);
  expect(await refusalIn(ada.get('pads/%00'))).toBe('404 no-such-game');
  expect((await ada.look()).gameCount).toBe(1);
});
