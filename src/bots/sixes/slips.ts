// A beginner's mistakes, which set the page's levels apart.
import { rankOf } from '../../core/card.ts';
import type { Sixes } from '../../games/sixes/board.ts';
import { playableCards } from '../../games/sixes/check.ts';
import type { Bot } from '../bot.ts';

/**
 * On this percentage of its turns the bot does not think. It opens a column if it can, or else plays the first card that
 * fits, and so gives away cards that were worth holding back.
 */
export const withSlips =
  (bot: Bot<Sixes>, percent: number): Bot<Sixes> =>
  (sight, random) => {
    const cards = random.below(100) < percent ? playableCards(sight) : [];
    return cards.find((card) => rankOf(card) === sight.board.layout.opener) ?? cards[0] ?? bot(sight, random);
  };
