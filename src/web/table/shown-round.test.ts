// What the page shows and animates from events, held against the states that the engine went through.
import { describe, expect, it } from 'vitest';
import { findBot } from '../../bots/index.ts';
import { applyEntry, drawChance } from '../../core/entry.ts';
import { eventFor } from '../../core/events.ts';
import { sightOf } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import { makeView } from '../../core/view.ts';
import { findGame } from '../../games/index.ts';
import { sixesTableUi } from '../games/sixes/table/index.tsx';
import { tenPenniesTableUi } from '../games/ten-pennies/table/index.tsx';
import { messagesLoaded } from '../messages/i18n.ts';
import { feedbackSince } from './motion/changes.ts';
import { movesIn } from './moves.ts';
import { currentRound, finishedRound, withoutHand } from './shown-round.ts';

await messagesLoaded();

/** Seat 0's snapshot after every entry from the first deal on, with the move that it was, if any. */
function snapshotsOf(id, players, rules, level = 'casual') {
  const game = findGame(id);
  const random = seededRandom(id, players);
  const state = game.start(players, game.resolveRules(players, rules));
  const bot = findBot(game, level);
  const snapshots = [];
  let [earlierEvents, events] = [[], []];
  while (!state.board.over) {
    const seat = state.board.toMove;
    const entry =
      seat === null ? drawChance(game, state.board, random) : { seat, move: bot(sightOf(state, seat), random) };
    applyEntry(game, state, entry, (event) => {
      if (event.type === 'round-began') [earlierEvents, events] = [events, []];
      events = [...events, eventFor(event, 0)];
    });
    const made = seat !== null && { seat, move: game.makeMove(entry.move) };
    if (state.board.handSizes.some(Boolean))
      snapshots.push({ view: makeView(game, state, 0), events, earlierEvents, made });
  }
  return snapshots;
}

const who = (seat) => (seat === 0 ? null : `Seat ${seat}`);
const seatAt = (spots) =>
  spots.some((spot) => spot.startsWith('hand')) ? 0 : Number(/^seat-(\d)/.exec(spots[0])?.[1]);
const flightsIn = (feedback) => feedback.flatMap(({ flights = [] }) => flights);
const wordsIn = (feedback) => feedback.flatMap(({ words }) => words ?? []);

const exhausted = snapshotsOf('ten-pennies', 8, {}, 'random');
const anted = snapshotsOf('sixes', 4, { ante: 1, mayPass: true, maxRounds: 2, leadSuit: 'S' }, 'random');
const swapping = snapshotsOf(
  'ten-pennies',
  3,
  { contracts: [[3], [3, 3]], turnDraws: 2, twosWildFrom: 1, freeDiscard: true, swapWilds: true },
  'random',
);

describe.each([
  ['Sixes', sixesTableUi, snapshotsOf('sixes', 5, {})],
  ['Sixes, paying for cards', sixesTableUi, snapshotsOf('sixes', 8, { payForCardsLeft: true })],
  ['Sixes with an ante', sixesTableUi, anted],
  ['Ten Pennies with takes and swaps', tenPenniesTableUi, swapping],
  ['Ten Pennies for two', tenPenniesTableUi, snapshotsOf('ten-pennies', 2, { buys: 1 })],
  ['Ten Pennies', tenPenniesTableUi, snapshotsOf('ten-pennies', 5, {})],
  [
    'Ten Pennies for eight',
    tenPenniesTableUi,
    snapshotsOf('ten-pennies', 8, { buyOwnDiscard: true, duplicates: true }),
  ],
  ['Ten Pennies with an exhausted stock', tenPenniesTableUi, exhausted],
])('%s', (_, ui, snapshots) => {
  /** Pairs of snapshots of one round. */
  const steps = (stride) =>
    snapshots
      .flatMap((before, place) => (place % stride === 0 ? [[before, snapshots[place + stride]]] : []))
      .filter(([before, after]) => before.view.round === after?.view.round);

  it('shows each finished round as it ended, before and after the next deal', () => {
    const ends = snapshots.flatMap((end, place) => (end.view.due === 'deck' ? [[end, snapshots[place + 1]]] : []));
    expect(ends.length).toBeGreaterThan(0);
    for (const [end, next] of ends) {
      expect(finishedRound(end)).toEqual(currentRound(end));
      expect(finishedRound(next)).toEqual(currentRound(end));
    }
  });

  it('lists the round so far as it was announced move by move', () => {
    const listed = (snapshot) => {
      const { view, events } = withoutHand(snapshot);
      return events.flatMap((event) => ui.feedback(event, view, who)?.words ?? []);
    };
    for (const [before, after] of steps(7)) {
      const announced = wordsIn(feedbackSince(ui, withoutHand(before), withoutHand(after), who));
      expect(listed(after)).toEqual([...listed(before), ...announced]);
    }
  });

  it.each([1, 4, 9])(
    'flies as many cards to and from each seat as it gains and loses, %i moves at a time',
    (stride) => {
      for (const [before, after] of steps(stride)) {
        const sizes = [...before.view.handSizes];
        const own = [...before.view.hand];
        for (const { card, coin, from, to } of flightsIn(feedbackSince(ui, before, after, who))) {
          if (coin) continue;
          sizes[seatAt(from)]--;
          sizes[seatAt(to)]++;
          if (seatAt(to) === 0) own.push(card);
          if (seatAt(from) === 0) own.splice(own.indexOf(card), 1);
          if (from.includes('stock') && seatAt(to) !== 0) expect(card).toBeNull();
        }
        expect([...sizes]).toEqual(after.view.handSizes);
        expect(own.sort()).toEqual([...after.view.hand].sort());
      }
    },
  );

  it('reads the same move from its notation as from its event', () => {
    for (const [before, { events, made }] of steps(1)) {
      const { beside: _, ...summary } = made && ui.summarise(made.move, before.view);
      const moves = movesIn(ui, events.slice(before.events.length)).map(({ beside: _, ...move }) => move);
      expect(moves).toEqual(made ? [{ ...summary, seat: made.seat }] : []);
    }
  });

  it('deals the cards of the hand in sight face up, and none of a covered hand', () => {
    const [first] = snapshots;
    const faces = (shown) => flightsIn(feedbackSince(ui, null, shown, who)).flatMap(({ card }) => card ?? []);
    expect(faces(first).sort()).toEqual([...first.view.hand].sort());
    expect(faces(withoutHand(first))).toEqual([]);
  });

  it('tells an undo from a hand that was only covered', () => {
    const [, earlier, , later] = snapshots;
    expect(wordsIn(feedbackSince(ui, later, earlier, who))).toEqual(['The move was taken back.']);
    expect(feedbackSince(ui, later, withoutHand(later), who)).toEqual([]);
  });

  it('shows the latest view of a snapshot that has no events', () => {
    const { view } = snapshots.find((each) => each.view.round === 2);
    expect(finishedRound({ view })).toEqual({ view, events: [] });
  });
});

it('includes a round that ends in the middle of its last draws', () => {
  const cutShort = exhausted.filter(({ events }, place) => {
    const latest = events.slice(exhausted[place - 1]?.events.length);
    return latest.some(({ type }) => type === 'drew') && latest.some(({ out }) => out === null);
  });
  expect(cutShort.length).toBeGreaterThan(0);
});

it('includes takes and swaps', () => {
  expect(swapping.map(({ made }) => made.move?.slice(0, 4))).toEqual(expect.arrayContaining(['take', 'swap']));
});

it('shows the ante with the deal, though others have moved since', () => {
  const first = anted.findIndex(({ view }) => view.round === 2);
  const feedback = feedbackSince(sixesTableUi, anted[first - 1], anted[first + 2], who);
  expect(wordsIn(feedback)).toEqual([expect.stringContaining('round 2 of 2'), 'The ante is 1 chip each.']);
  expect(flightsIn(feedback).filter(({ coin }) => coin)).toHaveLength(4);
});

it('hands a shared device to someone who cannot play, only if they might have passed by choice', () => {
  const { view } = anted[1];
  const stuck = (mayPass) => ({
    seat: 0,
    prompt: 'm1',
    legal: ['pass'],
    view: { ...view, rules: { ...view.rules, mayPass } },
  });
  expect([true, false].map(stuck).map(sixesTableUi.needsHand)).toEqual([true, false]);
});
