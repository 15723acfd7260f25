import { expect, test } from 'vitest';
import { table } from '../../../room/testing/table.ts';
import { audit } from './audit.ts';
import { NEW_WITNESS, observe } from './witness.ts';

const MINE = 'ab'.repeat(32);
const OTHER = 'cd'.repeat(32);
const RULES = { sixes: { chips: 4 }, 'ten-pennies': { contracts: [[3], [3, 3]], restocks: 1 } };

/** Plays a game with seat 0's page watching. `shown` may change what that page is told; `sent`, what the room is. */
async function play({ game = 'sixes', seed, shown = (snapshot) => snapshot, sent = MINE, until } = {}) {
  const it = await table({ game, seats: 'PBP', rules: RULES[game], seed, start: false });
  const { seen } = it.watch(0);
  await it.send(0, { type: 'contribute', commitment: it.see().commitments[0].commitment, contribution: sent });
  await it.send(0, { type: 'start' });
  await it.playUntil(until);
  const witness = () =>
    seen.reduce((before, snapshot) => observe(before, shown(structuredClone(snapshot)), () => MINE), NEW_WITNESS);
  return { it, seen, witness, record: it.room.record(), rounds: it.see().view.roundScores.length };
}

test.each(['sixes', 'ten-pennies'])('an honest game of %s passes, with this page’s own randomness', async (game) => {
  const { witness, record, rounds } = await play({ game });
  expect(witness().fault).toBeNull();
  expect(witness().sightings.length).toBeGreaterThan(30);
  expect(audit(witness(), record, rounds)).toEqual({ rounds, own: true });
});

test('a round passes while the next is being played, and so does one that the host cut short', async () => {
  const { it, witness, record } = await play({
    game: 'ten-pennies',
    until: ({ view }) => view.round === 2 && view.moves.length > 5,
  });
  expect(audit(witness(), record, 1)).toEqual({ rounds: 1, own: true });
  await it.send(0, { type: 'end' });
  expect(audit(witness(), it.room.record(), 2)).toEqual({ rounds: 2, own: true });
});

test('a page that comes late makes no contribution, and says that it relied on others', async () => {
  const { seen, record, rounds } = await play();
  const witness = observe(NEW_WITNESS, seen.at(-1), () => MINE);
  expect(witness.chains[0].contribution).toBeNull();
  expect(audit(witness, record, rounds)).toEqual({ rounds, own: false });
});

test('a record that is fair in itself, but of another commitment, fails', async () => {
  const [{ witness }, other] = [await play(), await play({ seed: 'b' })];
  expect(audit(witness(), other.record, other.rounds)).toEqual({ fault: 'commitment' });
  expect(observe(witness(), other.seen.at(-1), () => MINE).fault).toBe('commitment');
});

test('a contribution that was shown as taken, but not used, fails', async () => {
  const shown = (snapshot) => JSON.parse(JSON.stringify(snapshot).replace(OTHER, MINE));
  const { witness, record, rounds } = await play({ sent: OTHER, shown });
  expect(audit(witness(), record, rounds)).toEqual({ fault: 'contribution' });
});

test('randomness in a bot’s name fails, unless the bot replaced a person', async () => {
  const { it, seen } = await play({ until: ({ view }) => view.moves.length > 2 });
  const stuffed = structuredClone(seen.at(-1));
  stuffed.commitments[0].contributions[1] = OTHER;
  expect(observe(NEW_WITNESS, stuffed, () => MINE).fault).toBe('stranger');
  await it.send(0, { type: 'remove', seat: 2 });
  const replaced = structuredClone(it.see(0));
  replaced.commitments[0].contributions[2] = OTHER;
  expect(observe(NEW_WITNESS, replaced, () => MINE).fault).toBeNull();
});

test('a stacked deck fails', async () => {
  const { witness, record, rounds } = await play();
  // Two cards that go to the same seat, so that the game itself still replays.
  const cards = record.log[0].split(' ');
  const log = record.log.with(0, cards.with(1, cards[4]).with(4, cards[1]).join(' '));
  expect(audit(witness(), { ...record, log }, rounds)).toEqual({ fault: 'shuffle' });
  expect(audit(witness(), { ...record, proof: undefined }, rounds)).toEqual({ fault: 'shuffle' });
});

test.each([
  ['one card of its hand, for one move', ({ view }) => view?.moves.length === 3 && view.hand.splice(0, 1, 'JK')],
  ['the hands left at a round’s end', ({ view }) => view?.lastRound?.hands[1].push('KS')],
])('a fair record fails if the page was shown otherwise: %s', async (_, falsify) => {
  const shown = (snapshot) => {
    falsify(snapshot);
    return snapshot;
  };
  const { witness, record, rounds } = await play({ shown });
  expect(audit(witness(), record, rounds)).toEqual({ fault: 'other-cards' });
});

test('a finished round that is not published yet is neither passed nor failed', async () => {
  const { witness, record } = await play({ game: 'ten-pennies', until: ({ view }) => view.round === 2 });
  expect(audit(witness(), record, 2)).toBeNull();
});
