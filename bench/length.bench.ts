// How far the page's estimate of a game's moves is from casual bots' games, under rules that it was not fitted to.
import { GAME_IDS, type GameRules } from '../src/games/index.ts';
import { lengthOf as sixes } from '../src/web/games/sixes/length.ts';
import { lengthOf as tenPennies } from '../src/web/games/ten-pennies/length.ts';
import { countMoves, drawTable } from '../src/web/screens/house-rules/testing/bots-games.ts';
import { report } from './report.ts';

const TABLES = 200;
const GAMES = 10;

for (const game of GAME_IDS) {
  const errors = Array.from({ length: TABLES }, (_, seed) => {
    const table = drawTable(game, `${seed}`);
    const { rounds, moves } =
      game === 'sixes'
        ? sixes(table.players, table.rules as GameRules<'sixes'>)
        : tenPennies(table.players, table.rules as GameRules<'ten-pennies'>);
    const ratio = (rounds * moves) / countMoves(game, table, GAMES);
    return 100 * (Math.max(ratio, 1 / ratio) - 1);
  }).sort((a, b) => a - b);
  report(`${game}: half of the estimates are out by less than`, errors[TABLES / 2], '%', { atMost: 20 });
  report(`${game}: nine in ten are out by less than`, errors[0.9 * TABLES], '%', { atMost: 60 });
}
