// What searching adds to the Ten Pennies networks. Whole games would need thousands to show it. So the networks play,
// and wherever the search would choose otherwise, both moves are played to the end of the round on the true hands.

import type { Bot } from '../src/bots/bot.ts';
import { findBot } from '../src/bots/index.ts';
import { DEFAULT_BUDGET } from '../src/bots/levels.ts';
import { priceOfBuysMade } from '../src/bots/ten-pennies/buy-price.ts';
import { marginOf } from '../src/bots/ten-pennies/win-chance.ts';
import { drawChance } from '../src/core/entry.ts';
import { sightOf } from '../src/core/game.ts';
import { Match } from '../src/core/match.ts';
import { seededRandom, shuffle } from '../src/core/random.ts';
import { findGame } from '../src/games/index.ts';
import type { TenPennies, TenPenniesState } from '../src/games/ten-pennies/board.ts';
import { tenPennies as game } from '../src/games/ten-pennies/index.ts';
import type { TenPenniesMove } from '../src/games/ten-pennies/move.ts';
import { report } from './report.ts';

const GAMES = 70;
const STOCKS = 60;

const botNamed = (name: string) => findBot(findGame(game.id), name) as unknown as Bot<TenPennies>;
const bots = ['expert', 'strong', 'strong', 'strong'].map(botNamed);
const searching = botNamed(`expert:${DEFAULT_BUDGET}`);

/** The first seat's margin in the round, less the price of its buys. */
function playOut(from: TenPenniesState, move: TenPenniesMove, stock: number): number {
  const random = seededRandom('stock', from.board.stockSize, stock);
  const state = game.clone(from);
  const { board } = state;
  shuffle(state.stock, random);
  game.apply(state, move);
  while (board.rounds === from.board.rounds) {
    if (board.toMove === null) game.applyChance(state, drawChance(game, board, random).cards);
    else game.apply(state, bots[board.toMove](sightOf(state, board.toMove), random));
  }
  return marginOf(board, 0) - priceOfBuysMade(from.board, board, 0);
}

let changed = 0;
const gains = Array.from({ length: GAMES }, (_, seed) => {
  const random = seededRandom('search gain', seed);
  const match = new Match(game, game.start(bots.length, game.resolveRules(bots.length, {})), `${seed}`, null);
  let gain = 0;
  const watched: Bot<TenPennies> = (sight) => {
    const [plain, searched] = [bots[0](sight, random), searching(sight, random)];
    if (game.makeMove(plain) === game.makeMove(searched)) return plain;
    changed++;
    for (let stock = 0; stock < STOCKS; stock++) {
      gain += (playOut(match.state, searched, stock) - playOut(match.state, plain, stock)) / STOCKS;
    }
    return plain;
  };
  match.playBots(bots.with(0, watched), random);
  return gain;
});

const mean = gains.reduce((total, gain) => total + gain) / GAMES;
const variance = gains.reduce((total, gain) => total + (gain - mean) ** 2, 0) / (GAMES - 1);
report('Moves that the search changes', changed / GAMES, 'a game');
report('What that gains', mean, 'points a game');
report('The 95% interval, either way', 1.96 * Math.sqrt(variance / GAMES), 'points a game');
