import { type Card, rankOf, suitOf } from '../../core/card.ts';
import type { Sixes, SixesSight } from '../../games/sixes/board.ts';
import { playableCards } from '../../games/sixes/check.ts';
import { PASS } from '../../games/sixes/move.ts';
import { countBits } from '../bits.ts';
import type { Bot } from '../bot.ts';
import { ranksBehind } from './columns.ts';
import { withSlips } from './slips.ts';
import { prefersToPass } from './waiting.ts';

function score({ board, hand }: SixesSight, card: Card): number {
  const behind = ranksBehind(rankOf(card), board.layout);
  const own = countBits(behind & hand[suitOf(card)]);
  return own > 0 ? own : -countBits(behind);
}

/** Plays toward most of its own cards; failing that, the card that frees fewest of other people's. */
export const casual: Bot<Sixes> = (sight, random) => {
  if (prefersToPass(sight)) return PASS;
  const moves = playableCards(sight);
  if (moves.length <= 1) return moves[0] ?? PASS;
  const scores = moves.map((card) => score(sight, card));
  const most = Math.max(...scores);
  const best = moves.filter((_, place) => scores[place] === most);
  return best[random.below(best.length)];
};

export const pageCasual = withSlips(casual, 75);
