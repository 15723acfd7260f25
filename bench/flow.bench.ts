// The taps and minutes of a whole game of Ten Pennies against casual bots, at the page's usual pace. A real room runs on
// a clock that is moved by hand, so its pauses are measured. The person plays as `strong` does, in the times given here.
import { findBot } from '../src/bots/index.ts';
import { seededRandom } from '../src/core/random.ts';
import { parseView } from '../src/core/view.ts';
import { findGame, type GameRules, type GameView } from '../src/games/index.ts';
import type { Ask } from '../src/room/protocol.ts';
import { table } from '../src/room/testing/table.ts';
import { lengthOf } from '../src/web/games/ten-pennies/length.ts';
import { minutesOf, SUMMARY_SECONDS } from '../src/web/screens/house-rules/minutes.ts';
import { report } from './report.ts';

const GAMES = 20;
const STEP_MS = 100;
/** Guesses at a person: answering a question, tapping a card that is passing, and each move of a turn. */
const SECONDS = { question: 2.5, passingCard: 1, move: 5 };
/** A discard or a lay-off is the card and then its place; a meld is setting out and then laying down. */
const TAPS = { answer: 1, move: 2, summary: 1 };

const game = findGame('ten-pennies');
const choose = (bot: string, view: GameView, seed: string): string =>
  game.makeMove(findBot(game, bot)(parseView(game, view), seededRandom(seed)));
const bots = { check() {}, think: async ({ view, seed }: { view: GameView; seed: string }) => choose('casual', view, seed) };

async function playGame(players: number, rules: object, ask: Ask, seed: string) {
  const settings = { pace: 'relaxed', offerSeconds: null };
  const t = await table({ seats: 'P'.padEnd(players, 'B'), seed, rules, settings, deps: { bots } });
  await t.send(0, { type: 'ask', ask });
  const began = t.clock.now();
  let taps = 0;
  while (t.see(0).status === 'playing') {
    const { prompt, view, declining, legal } = t.see(0);
    const move = prompt && choose('strong', view, seed);
    if (!move || (declining && move === 'decline')) {
      do await t.clock.pass(STEP_MS);
      while (t.see(0).prompt === prompt && t.see(0).status === 'playing');
      continue;
    }
    const isOffer = legal.includes('decline');
    await t.clock.pass(1000 * (declining ? SECONDS.passingCard : isOffer ? SECONDS.question : SECONDS.move));
    // Someone earlier in turn may have bought the card meanwhile.
    if (t.see(0).prompt !== prompt) continue;
    await t.move(0, move);
    taps += isOffer ? TAPS.answer : TAPS.move;
  }
  const rounds = t.see(0).view.roundScores.length;
  const seconds = (t.clock.now() - began) / 1000 + rounds * SUMMARY_SECONDS;
  return { taps: taps + rounds * TAPS.summary, minutes: seconds / 60 };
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
