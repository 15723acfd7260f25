import { expect, test, vi } from 'vitest';
import { think } from '../../../bots/index.ts';
import { positionsOf, spread } from '../../../bots/testing/games.ts';
import { makeView } from '../../../core/view.ts';
import { findGame, GAME_IDS } from '../../../games/index.ts';
import { roomBots } from './room-bots.ts';

vi.mock('./client.ts', () => ({ askBots: () => Promise.reject(new Error('The bots could not be loaded')) }));

test.each(GAME_IDS)('in %s the page has the same bots, and strong plays when expert cannot be fetched', async (id) => {
  for (const state of spread(positionsOf({ id, players: 3 }), 30)) {
    const view = makeView(findGame(id), state, state.board.toMove);
    for (const bot of ['random', 'casual', 'casual:page', 'strong', 'strong:page', 'expert']) {
      const expected = think({ bot: bot.replace('expert', 'strong'), view, seed: 's' });
      expect(await roomBots.think({ bot, view, seed: 's' })).toBe(expected);
    }
  }
});
