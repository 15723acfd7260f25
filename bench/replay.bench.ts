// How quickly the replay viewer opens a long game of Ten Pennies and reaches a position in it, drawing aside.

import { findBot } from '../src/bots/index.ts';
import { eachSeat } from '../src/core/game.ts';
import { Match } from '../src/core/match.ts';
import { seededRandom } from '../src/core/random.ts';
import { RECORD_FORMAT } from '../src/core/record.ts';
import { findGame } from '../src/games/index.ts';
import { openRecord } from '../src/games/open-record.ts';
import { Timeline } from '../src/web/screens/replay/timeline.ts';
import { report } from './report.ts';

const JUMPS = 1000;
const FRAME_MS = 16;

function measure(name: string, players: number, rules: object): void {
  const game = findGame('ten-pennies');
  const random = seededRandom('bench');
  const match = new Match(game, game.start(players, game.resolveRules(players, rules)), name, []);
  match.playBots(eachSeat(players, findBot(game, 'random')), random);
  const { log } = match.record();
  const text = JSON.stringify({ format: RECORD_FORMAT, game: game.id, players, rules, log });

  const opened = performance.now();
  const timeline = new Timeline(openRecord(text));
  const jumped = performance.now();
  for (let jump = 0; jump < JUMPS; jump++) timeline.at(random.below(timeline.end), 0);
  report(`${name}, ${log.length} entries: open`, jumped - opened, 'ms');
  report(`${name}: reach any position`, (performance.now() - jumped) / JUMPS, 'ms', { atMost: FRAME_MS });
}

measure('Eight players', 8, {});
measure('Thirty rounds', 8, { contracts: eachSeat(30, [7, 7]), restocks: 9, decks: 6, buys: 99 });
