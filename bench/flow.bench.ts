// The taps and minutes of a whole game of Ten Pennies against casual bots, at the page's usual pace. A real room runs on
// a clock that skips ahead, so its pauses are measured. The person plays as `strong` does, in the times given here.

import { setImmediate } from 'node:timers/promises';
import { findBot } from '../src/bots/index.ts';
import { eachSeat } from '../src/core/game.ts';
import { seededRandom } from '../src/core/random.ts';
import { parseView } from '../src/core/view.ts';
import { findGame, type GameRules, type GameView } from '../src/games/index.ts';
import type { Clock } from '../src/room/dependencies.ts';
import { openTable } from '../src/room/opening.ts';
import type { Ask } from '../src/room/protocol.ts';
import { Room } from '../src/room/room.ts';
import { lengthOf } from '../src/web/games/ten-pennies/length.ts';
import { minutesOf, SUMMARY_SECONDS } from '../src/web/screens/house-rules/minutes.ts';
import { report } from './report.ts';

const GAMES = 12;
const KEY = 'person';
/** Guesses at a person: answering a question, tapping a card that is passing, and each move of a turn. */
const SECONDS = { question: 2.5, passingCard: 1, move: 5 };
/** A discard or a lay-off is the card and then its place; a meld is setting out and then laying down. */
const TAPS = { answer: 1, move: 2, summary: 1 };

const game = findGame('ten-pennies');
const choose = (bot: string, view: GameView, seed: string): string =>
  game.makeMove(findBot(game, bot)(parseView(game, { ...view, lastRound: null }), seededRandom(seed)));
// `casual` remembers nothing, and reading a round's moves would take most of the time.
const bots = {
  check() {},
  think: async ({ view, seed }: { view: GameView; seed: string }) => choose('casual', { ...view, moves: [] }, seed),
};

function skippingClock(): Clock & { skipToNextTimer(): void } {
  let now = 0;
  const timers = new Set<{ at: number; act(): void }>();
  return {
    now: () => now,
    after(milliseconds, act) {
      const timer = { at: now + milliseconds, act };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    skipToNextTimer() {
      const [next] = [...timers].sort((a, b) => a.at - b.at);
      timers.delete(next);
      now = next.at;
      next.act();
    },
  };
}

async function playGame(players: number, rules: object, ask: Ask, seed: string) {
  const random = seededRandom(seed);
  const randomBytes = (length: number): Uint8Array => Uint8Array.from({ length }, () => random.below(256));
  const seats = [{ name: 'Ada', key: KEY }, ...eachSeat(players - 1, { bot: 'casual' })];
  const opening = openTable(
    { game: game.id, players, rules, seats, settings: { pace: 'relaxed', offerSeconds: null } },
    randomBytes,
  );
  const clock = skippingClock();
  const journal = { append: async () => true, readFrom: async () => [] };
  const room = new Room(seed, [opening], { journal, clock, randomBytes, bots, awakeSince: 0, onError: console.error });
  await room.send(KEY, { type: 'ask', ask });
  await room.send(KEY, { type: 'start' });

  let taps = 0;
  let considered: string | null = null;
  let dropAnswer = (): void => {};
  for (let table = room.snapshot(KEY); table.status === 'playing'; table = room.snapshot(KEY)) {
    const { prompt, view, declining, legal } = table;
    // Someone earlier in turn may buy the card while the person thinks.
    if (prompt !== considered) dropAnswer();
    if (prompt !== null && prompt !== considered) {
      const move = choose('strong', view as GameView, seed);
      const isOffer = legal.includes('decline');
      const seconds = declining ? SECONDS.passingCard : isOffer ? SECONDS.question : SECONDS.move;
      const answer = (): void => {
        taps += isOffer ? TAPS.answer : TAPS.move;
        void room.send(KEY, { type: 'move', prompt, move });
      };
      if (!declining || move !== 'decline') dropAnswer = clock.after(1000 * seconds, answer);
    }
    considered = prompt;
    await setImmediate();
    clock.skipToNextTimer();
    await setImmediate();
  }
  const rounds = (room.snapshot(KEY).view as GameView).roundScores.length;
  return { taps: taps + rounds * TAPS.summary, minutes: (clock.now() / 1000 + rounds * SUMMARY_SECONDS) / 60 };
}

async function measure(label: string, players: number, rules: object, ask: Ask): Promise<number> {
  const mean = { taps: 0, minutes: 0 };
  for (let seed = 0; seed < GAMES; seed++) {
    const { taps, minutes } = await playGame(players, rules, ask, `flow ${seed}`);
    mean.taps += taps / GAMES;
    mean.minutes += minutes / GAMES;
  }
  report(`${label}, ${ask}: taps`, mean.taps, 'a game');
  report(`${label}, ${ask}: time`, mean.minutes, 'minutes');
  return mean.minutes;
}

for (const { title, rules } of [{ title: 'Standard', rules: {} }, game.presets[0]]) {
  for (const players of [2, 4, 8]) {
    const label = `${title}, ${players} players`;
    await measure(label, players, rules, 'always');
    const minutes = await measure(label, players, rules, 'if-needed');
    const length = lengthOf(players, game.resolveRules(players, rules) as GameRules<'ten-pennies'>);
    const error = (100 * Math.abs(minutesOf(length, players, 1) - minutes)) / minutes;
    report(`${label}: the page's estimate is out by`, error, '%', { atMost: 15 });
  }
}
