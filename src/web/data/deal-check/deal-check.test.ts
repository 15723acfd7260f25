import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { CHAIN_LENGTH } from '../../../room/fair-deal.ts';
import { loadState } from '../../../room/fold.ts';
import { rewindPast } from '../../../room/rewind.ts';
import { keyOf, table } from '../../../room/testing/table.ts';
import { stubStorage } from '../../testing/browser-globals.ts';
import { load } from '../storage.ts';
import { checkDeals } from './deal-check.ts';
import { EVIDENCE_FORMAT } from './evidence-format.ts';

const PATIENT = { timeout: 60_000, interval: 5 };
const CHOSEN = 'cd'.repeat(32);
const RULES = { sixes: { chips: 30 }, 'ten-pennies': { contracts: [[3], [3, 3]], restocks: 1 } };
const PASSED = { own: 'all', doubt: null, removed: [] };

let storage: ReturnType<typeof stubStorage>;
beforeEach(() => {
  storage = stubStorage();
});

const lobby = ({ game = 'sixes', ...rest } = {}) =>
  table({ game, seats: 'PBP', rules: RULES[game], start: false, ...rest });
const copy = (value) => JSON.parse(JSON.stringify(value));

/**
 * A page of this browser, as after a reload each time. A lying server edits what it `shows` and `publishes`, and may
 * do something else with what it is `sent`.
 */
function openPage(it, { key = keyOf(0), shows, publishes, sent = (command) => it.room.send(key, command) } = {}) {
  const edited = (value, edit) => {
    const told = copy(value);
    return edit?.(told) === 'nothing' ? null : told;
  };
  const snapshots = signal([]);
  const fetched = [];
  const record = async (after) => fetched[fetched.push(edited(it.room.record(after), publishes)) - 1];
  const check = checkDeals({ id: 't', token: key, live: signal(true), snapshots, record, send: sent });
  const watch = it.room.watch({
    key,
    page: false,
    onChange(snapshot) {
      const told = edited(snapshot, shows);
      if (told && (key === null || told.seat !== null)) snapshots.value = [told];
    },
  });
  const close = () => {
    check.stop();
    watch.close();
  };
  onTestFinished(close);
  async function verdict() {
    await vi.waitFor(() => expect(check.verdict.value).toBeTypeOf('object'), PATIENT);
    return check.verdict.value;
  }
  return { evidence: check.evidence, record: check.record, fetched, verdict, close };
}

async function start(it, host = 0) {
  await it.clock.pass();
  await it.send(host, { type: 'start' });
}

const toRound = (it, round) => it.playUntil(({ view }) => view.round === round);

async function firstRound(it) {
  await start(it);
  await toRound(it, 2);
}

const contribute = (it, seat, contribution) =>
  it.send(seat, { type: 'contribute', commitment: it.see().commitments[0].commitment, contribution });

/** Changes the stored log, as whoever runs a server can. */
async function rewrite(it, change) {
  const batches = change(it.journal.batches());
  const next = await table({ batch: batches[0], seats: 'PBP', start: false });
  for (const [index, batch] of batches.entries()) if (index > 0) await next.journal.append(index, batch);
  await next.restart();
  return next;
}

const goBack = (it, length) =>
  rewrite(it, (batches) => [...batches.slice(0, length), [rewindPast(loadState(batches), it.clock.now())]]);

test('a discard that was seen and then taken back does not fail the check', async () => {
  const it = await lobby({ game: 'ten-pennies', seats: 'PPP' });
  const page = openPage(it);
  await start(it);
  await it.playUntil(({ view }) => view.phase === 'play' && view.toMove === 0);
  const { moves } = it.see().view;
  await it.move(0, it.see(0).legal.at(-1));
  await it.send(0, { type: 'take-back' });
  const { prompt } = it.see().takeBack;
  for (const seat of [1, 2]) await it.send(seat, { type: 'answer-take-back', prompt, agree: true });
  expect(it.see().view.moves).toEqual(moves);
  await toRound(it, 2);
  expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED });
});

describe('an honest server passes', () => {
  test('another size of deal, with takes and swaps', async () => {
    const rules = {
      contracts: [[3], [3]],
      cardsDealt: 15,
      decks: 6,
      twosWildFrom: 1,
      freeDiscard: true,
      swapWilds: true,
    };
    const it = await lobby({ game: 'ten-pennies', seats: 'PPP', rules });
    const page = openPage(it);
    await start(it);
    while (it.see().view.round === 1) {
      const { toMove, moves } = it.see().view;
      const { legal } = it.see(toMove);
      const wanted = moves.length === 0 ? /^take/ : /^(swap|decline)/;
      await it.move(toMove, legal.find((move) => wanted.test(move)) ?? legal[0]);
    }
    expect(it.see().view.lastRound.moves.join()).toMatch(/take.*swap/);
    expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED });
  });

  test.each(['sixes', 'ten-pennies'])('a round of %s, and the round that the host then cuts short', async (game) => {
    const it = await lobby({ game });
    const page = openPage(it);
    await firstRound(it);
    expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED });
    await it.playUntil(({ view }) => view.moves.length > 5);
    await it.send(0, { type: 'end' });
    expect(await page.verdict()).toEqual({ rounds: 2, ...PASSED });
    expect(page.record.value).toEqual(it.room.record());
  });

  test('across a reload, and what was seen is let go once its round has passed', async () => {
    const it = await lobby();
    const first = openPage(it);
    await start(it);
    await it.playUntil(({ view }) => view.moves.length > 10);
    first.close();
    await toRound(it, 2);
    const page = openPage(it);
    expect(page.evidence.value.sightings.filter(([round]) => round === 1).length).toBeGreaterThan(10);
    expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED });
    expect(page.evidence.value.sightings.map(([round]) => round)).toEqual([2]);
  });

  test('with each round fetched once', async () => {
    const it = await lobby();
    const page = openPage(it);
    await start(it);
    for (const round of [2, 3, 4]) {
      await toRound(it, round);
      expect(await page.verdict()).toMatchObject({ rounds: round - 1 });
    }
    expect(page.fetched.flatMap(({ log }) => log)).toEqual(it.room.record().log);
    expect(page.fetched.map(({ proof }) => proof.chains[0].secrets.length)).toEqual([1, 1, 1]);
  });

  test('a browser that was removed in the lobby, and later opens a private link to another seat', async () => {
    const it = await lobby();
    const removed = openPage(it, { key: keyOf(2) });
    await it.clock.pass();
    removed.close();
    await it.send(0, { type: 'remove', seat: 2 });
    await it.send(0, { type: 'add-bot', bot: 'plain' });
    await contribute(it, 0, CHOSEN);
    await start(it);
    const page = openPage(it);
    await it.send(0, { type: 'end' });
    expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED, own: 'none' });
  });

  test('when a person who gave randomness is replaced by a bot, and says so', async () => {
    const it = await lobby();
    const page = openPage(it);
    await contribute(it, 2, CHOSEN);
    await start(it);
    await it.send(0, { type: 'remove', seat: 2 });
    await it.send(0, { type: 'end' });
    expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED, removed: ['Player 2'] });
  });

  test('when seats move, and when someone leaves and sits down again', async () => {
    const it = await lobby({ seats: 'P.PP' });
    const page = openPage(it);
    await contribute(it, 2, CHOSEN);
    await contribute(it, 3, 'ef'.repeat(32));
    await it.send(0, { type: 'configure', players: 3 });
    await it.send(2, { type: 'leave' });
    await it.room.send(null, { type: 'sit', name: 'Player 2', key: 'again', contribution: '12'.repeat(32) });
    await start(it);
    await it.send(0, { type: 'end' });
    expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED });
  });

  test('when its database loses the latest moves, and the round goes another way', async () => {
    const it = await lobby({ game: 'ten-pennies' });
    const before = openPage(it);
    await start(it);
    await it.playUntil(() => it.see(0).view.toMove === 0 && it.see(0).legal.includes('buy'));
    const { length } = it.journal.batches();
    await it.move(0, 'buy');
    expect(before.evidence.value.variations[0][1]).toContain('0 buy');
    before.close();
    const restored = await goBack(it, length);
    const page = openPage(restored);
    await toRound(restored, 2);
    expect(restored.room.record().log).not.toContain('0 buy');
    expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED });
  });

  test('when its database loses a contribution before the start, which is given again', async () => {
    const it = await lobby();
    const before = openPage(it);
    await it.clock.pass();
    before.close();
    const restored = await goBack(it, 1);
    const page = openPage(restored);
    await firstRound(restored);
    expect(await page.verdict()).toEqual({ rounds: 1, ...PASSED });
  });

  test('once it can be reached, and has caught up', async () => {
    const it = await lobby();
    const early = openPage(it);
    await firstRound(it);
    early.close();
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const behind = (record) => {
      record.log = [];
      record.proof.chains[0].secrets = [];
    };
    const mishaps = [() => 'nothing', behind];
    const page = openPage(it, { publishes: (record) => mishaps.shift()?.(record) });
    for (let tries = 0; tries < 3; tries++) {
      await vi.advanceTimersByTimeAsync(tries === 0 ? 0 : 5000);
      await vi.dynamicImportSettled();
    }
    expect([await page.verdict(), page.fetched.length]).toEqual([{ rounds: 1, ...PASSED }, 3]);
  });
});

describe('a lying server fails', () => {
  /** A table whose server has stored a contribution of its own choosing for the bot. */
  const stuffed = async () =>
    rewrite(await lobby(), (batches) => [...batches, [{ type: 'contributed', seat: 1, contribution: CHOSEN }]]);
  const hide = ({ commitments }) => commitments[0].contributions.splice(1, 1, null);
  const excuse = (snapshot) => {
    snapshot.chat = [{ id: 2, seat: 1, name: 'Bo', kind: 'removed' }];
    snapshot.seats[1].replaced = 'Bo';
  };

  test.each([
    ['in the lobby', 'stranger', excuse],
    ['at the start', 'stranger', (snapshot) => (snapshot.view ? excuse(snapshot) : hide(snapshot))],
    ['in the proof alone', 'swapped', hide],
  ])('that gives randomness in a bot’s name, shown %s', async (_, fault, shows) => {
    const it = await stuffed();
    const page = openPage(it, { shows });
    await firstRound(it);
    expect(await page.verdict()).toEqual({ fault });
  });

  test('or, if it did so while the page was closed, is not vouched for', async () => {
    const it = await stuffed();
    const before = openPage(it, { shows: hide });
    await it.clock.pass();
    before.close();
    await firstRound(it);
    expect(await openPage(it, { shows: excuse }).verdict()).toMatchObject({ doubt: 'unknown-giver' });
  });

  test.each([
    ['just before the start', (snapshot) => snapshot.settings.hints],
    ['at the start', (snapshot) => snapshot.view],
    ['having shown it only in a receipt', () => true],
  ])('that replaces this page’s contribution %s', async (when, revealed) => {
    const it = await lobby();
    let given = null;
    const page = openPage(it, {
      sent(command) {
        given = command.contribution;
        return contribute(it, 0, CHOSEN);
      },
      shows(snapshot) {
        const { contributions } = snapshot.commitments[0];
        if (contributions[0] && !revealed(snapshot)) contributions[0] = given;
      },
    });
    await it.clock.pass();
    await it.send(0, { type: 'configure', settings: { hints: true } });
    await firstRound(it);
    expect(await page.verdict(), when).toEqual({ fault: 'contribution' });
  });

  test('that replaces another person’s', async () => {
    const it = await lobby();
    await contribute(it, 2, CHOSEN);
    const page = openPage(it, {
      shows: ({ view, commitments }) => view || commitments[0].contributions.splice(2, 1, 'ef'.repeat(32)),
    });
    await firstRound(it);
    expect(await page.verdict()).toEqual({ fault: 'swapped' });
  });

  const stack = ({ log }) => {
    // Two cards that go to the same seat, so that the game itself still replays.
    const cards = log[0].split(' ');
    log[0] = cards.with(1, cards[4]).with(4, cards[1]).join(' ');
  };
  const otherHand = ({ view }) => view?.moves.length === 3 && view.hand.splice(0, 1, 'KS', 'KS');

  test.each([
    ['stacks the deck', 'shuffle', { publishes: stack }],
    ['leaves out the proof', 'shuffle', { publishes: (record) => delete record.proof }],
    ['showed another commitment', 'commitment', { shows: (shown) => (shown.commitments[0].commitment = CHOSEN) }],
    [
      'changes its commitment',
      'commitment',
      { shows: ({ view, commitments }) => view && Object.assign(commitments[0], { commitment: CHOSEN }) },
    ],
    ['shows no commitment', 'commitment', { shows: (shown) => (shown.commitments = []) }],
    ['shows another hand for one move', 'other-cards', { shows: otherHand }],
    ['shows other cards left over', 'other-cards', { shows: ({ view }) => view?.lastRound?.hands[1].push('KS') }],
    ['shows other rules', 'other-cards', { shows: ({ rules }) => (rules.endAtOnce = true) }],
    [
      'shows another hand in moves that it then says were lost',
      'other-cards',
      {
        shows(shown) {
          if (otherHand(shown)) shown.view.moves[2] = `${shown.view.moves[2][0]} pass`;
          shown.chat = [{ id: 1, seat: 0, name: '', kind: 'rewound' }];
        },
      },
    ],
    [
      'shows another hand in a round that it never publishes',
      'other-cards',
      { shows: (shown) => otherHand(shown) && Object.assign(shown.view, { round: 99 }) },
    ],
  ])('that %s', async (_, fault, lies) => {
    const it = await lobby();
    const page = openPage(it, lies);
    await firstRound(it);
    await it.send(0, { type: 'end' });
    expect(await page.verdict()).toEqual({ fault });
  });

  test('and stays failed after an honest answer', async () => {
    const it = await lobby();
    const cheated = openPage(it, { publishes: stack });
    await firstRound(it);
    await cheated.verdict();
    cheated.close();
    const again = openPage(it);
    await vi.waitFor(() => expect(again.record.value).not.toBeNull(), PATIENT);
    expect(await again.verdict()).toEqual({ fault: 'shuffle' });
  });
});

test('a page contributes though the server says that it is too late, and vouches for nothing if nobody could', async () => {
  const it = await lobby();
  const sent = vi.fn(() => Promise.reject(new Error('closed')));
  const page = openPage(it, { sent, shows: ({ commitments }) => (commitments[0].open = false) });
  await firstRound(it);
  expect(sent).toHaveBeenCalled();
  expect(await page.verdict()).toMatchObject({ own: 'none', doubt: 'no-giver' });
});

test.each([
  [true, PASSED],
  [false, { own: 'some', doubt: 'no-giver' }],
])(
  'rounds past the first chain count as a page’s own only if it gave to the second too: %s',
  async (stays, verdict) => {
    const it = await lobby({ seats: 'PPP', rules: { chips: 100 } });
    // With the same cards and moves in every run, the game lasts long enough.
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(0xaa));
    onTestFinished(() => vi.restoreAllMocks());
    const first = openPage(it);
    await start(it);
    first.close();
    await toRound(it, CHAIN_LENGTH);
    const during = stays ? openPage(it) : null;
    await during?.verdict();
    await toRound(it, CHAIN_LENGTH + 2);
    expect(await (during ?? openPage(it)).verdict()).toMatchObject({ rounds: CHAIN_LENGTH + 1, ...verdict });
  },
);

test.each(['0.1.0.json', 'deal-check-format-2.json'])('what a browser kept in %s opens whole', (file) => {
  const saved = JSON.parse(readFileSync(new URL(`../../../../fixtures/browser/${file}`, import.meta.url), 'utf8'));
  const key = Object.keys(saved).find((each) => each.endsWith('/deal'));
  storage.items[key] = saved[key];
  const { chains, sightings, fault } = JSON.parse(saved[key]).data;
  const [{ commitment, contribution }] = chains;
  expect(load(key.replace('potluck:', ''), EVIDENCE_FORMAT)).toMatchObject({
    chains: [{ commitment, contribution, givers: expect.any(Array) }],
    variations: expect.any(Array),
    sightings,
    fault,
  });
});
