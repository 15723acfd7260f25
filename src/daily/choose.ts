// Finds the deals on which skill matters. `scripts/daily-deals.ts` makes the list with it.
import type { Bot } from '../bots/bot.ts';
import { findBot } from '../bots/index.ts';
import type { FixedDeal } from '../core/fixed-deal.ts';
import { type Random, seededRandom } from '../core/random.ts';
import { findGame, type GameId } from '../games/index.ts';
import { candidateDeal } from './deal.ts';
import { DAILY_BOT, DAILY_GAMES } from './games.ts';
import { playRound, type Round } from './round.ts';

const CANDIDATES = 12;
/** Each pass gives more tries to the candidates that the one before kept. */
const PASSES = [
  { tries: 3, keeps: 4 },
  { tries: 9, keeps: 1 },
];
/** One move in this many is a weaker bot's, so that the tries differ and no one lucky line decides. */
const SLIP = 6;
/** Of all the seats together, on average. A longer round takes well over five minutes. */
const MOST_MOVES = 160;

const mean = (values: number[]): number => values.reduce((total, value) => total + value) / values.length;

/** How much better `strong` scores in the player's seat than `casual`, and how many moves their rounds take. */
export function tryDeal(id: GameId, deal: FixedDeal, tries: number, random: Random): { gain: number; moves: number } {
  const game = findGame(id);
  function roundsOf(level: string, weaker: string): Round[] {
    const [usual, slip] = [findBot(game, level), findBot(game, weaker)];
    const player: Bot = (sight) => (random.below(SLIP) === 0 ? slip : usual)(sight, random);
    return Array.from({ length: tries }, () => playRound(id, deal, player, findBot(game, DAILY_BOT)));
  }
  const [skilled, careless] = [roundsOf('strong', 'casual'), roundsOf('casual', 'random')];
  const more = mean(skilled.map(({ outcome }, at) => outcome.score - careless[at].outcome.score));
  const moves = mean([...skilled, ...careless].map((round) => round.moves.length));
  return { gain: DAILY_GAMES[id].lowestWins ? -more : more, moves };
}

/** Of the day's candidates that are short enough, the one on which skill gains most. */
export function chooseDay(id: GameId, month: number, day: number): number {
  const random = seededRandom('choose', id, month, day);
  let kept = Array.from({ length: CANDIDATES }, (_, candidate) => ({ candidate, gained: 0, excess: 0 }));
  for (const { tries, keeps } of PASSES) {
    kept = kept
      .map(({ candidate, gained }) => {
        const { gain, moves } = tryDeal(id, candidateDeal(id, month, day, candidate), tries, random);
        return { candidate, gained: gained + gain * tries, excess: Math.max(0, moves - MOST_MOVES) };
      })
      .sort((a, b) => a.excess - b.excess || b.gained - a.gained)
      .slice(0, keeps);
  }
  return kept[0].candidate;
}
