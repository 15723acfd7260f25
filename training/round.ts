// A round that the networks learn from: any table size and house rules, any point of the game, and a mixed field.
import { casual } from '../src/bots/ten-pennies/casual.ts';
import type { Evaluator } from '../src/bots/ten-pennies/evaluator.ts';
import { strong } from '../src/bots/ten-pennies/strong.ts';
import { drawChance } from '../src/core/entry.ts';
import { sightOf } from '../src/core/game.ts';
import type { Random } from '../src/core/random.ts';
import { tenPennies as game } from '../src/games/ten-pennies/index.ts';
import { BUY } from '../src/games/ten-pennies/move.ts';
import type { Example } from './example.ts';
import { pick, trainingRules } from './rules.ts';
import { Trainee } from './trainee.ts';

const TABLE_SIZES = [2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 7, 8];
/** Late rounds are short and decide most games. */
const ROUNDS = [1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7];

/** A novice always lays what it can, since untrained networks would never end a round. */
export function playRound(evaluator: Evaluator, novice: boolean, random: Random): Example[] {
  const players = pick(TABLE_SIZES, random);
  const rules = trainingRules(players, random);
  const state = game.start(players, rules);
  const { board } = state;
  const before = (pick(ROUNDS, random) - 1) % rules.contracts.length;
  const bots = board.scores.map(() => pick([casual, strong, strong], random));
  const trainees = bots.map((_, seat) =>
    seat === 0 || random.below(4) === 0 ? new Trainee(seat, evaluator, bots, novice, random) : null,
  );
  evaluator.buyPriceScale = Math.exp(random.below(100) / 100 - 0.5);
  board.rounds = before;
  board.buysLeft = trainees.map(() => {
    if (rules.buys === null) return null;
    // Most buys are saved for the late rounds.
    const usuallySpent = 0.95 * rules.buys * (before / rules.contracts.length) ** 2;
    return Math.max(0, rules.buys - Math.round((usuallySpent * random.below(200)) / 100));
  });
  while (board.rounds === before) {
    const seat = board.toMove;
    if (seat === null) {
      game.applyChance(state, drawChance(game, board, random).cards);
      continue;
    }
    for (const move of trainees[seat]?.moves(state) ?? [bots[seat](sightOf(state, seat), random)]) {
      if (move === BUY) for (const trainee of trainees) trainee?.noteBuy(board, seat);
      game.apply(state, move);
    }
  }
  return trainees.flatMap((trainee) => trainee?.examples(board) ?? []);
}
