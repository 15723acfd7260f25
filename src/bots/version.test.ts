import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sightOf } from '../core/game.ts';
import { makeView } from '../core/view.ts';
import { findGame, GAME_IDS } from '../games/index.ts';
import { positionSeed } from './bot.ts';
import { think } from './index.ts';
import { positionsOf, spread } from './testing/games.ts';
import { BOTS_FINGERPRINT } from './version.ts';

/** How many positions each is asked about, at most. The slow one gets few. */
const ASKED = {
  random: 20,
  casual: 400,
  strong: 400,
  'casual:page': 200,
  'strong:page': 200,
  'expert:1': 200,
  expert: 6,
};

function movesIn(id) {
  const game = findGame(id);
  const hasChoice = (state) => game.legalMoves(sightOf(state, state.board.toMove)).length > 1;
  const views = [1, 2]
    .flatMap((seed) => positionsOf({ id, players: 4, seed }, hasChoice))
    .map((state) => makeView(game, state, state.board.toMove));
  return Object.entries(ASKED).flatMap(([bot, count]) =>
    spread(views, count).map((view) => think({ bot, view, seed: positionSeed(view) })),
  );
}

test('the bots play as they did when their version was last looked at', () => {
  const fingerprint = createHash('sha256').update(GAME_IDS.flatMap(movesIn).join()).digest('hex').slice(0, 12);
  const advice = `In src/bots/version.ts, set BOTS_FINGERPRINT to '${fingerprint}', and raise BOTS_VERSION if it has been released`;
  expect(fingerprint, advice).toBe(BOTS_FINGERPRINT);
});
