// The search on one core: play-outs from the second move of a round of Sixes, and what `expert` and a review take.

import type { Bot } from '../src/bots/bot.ts';
import { botsOf } from '../src/bots/games.ts';
import { findBot } from '../src/bots/index.ts';
import { DEFAULT_BUDGET } from '../src/bots/levels.ts';
import { review } from '../src/bots/review.ts';
import { search } from '../src/bots/search.ts';
import { eachSeat, sightOf } from '../src/core/game.ts';
import { Match } from '../src/core/match.ts';
import { seededRandom } from '../src/core/random.ts';
import { type AnyGame, findGame } from '../src/games/index.ts';
import { runPeer } from './peer.ts';
import { report } from './report.ts';

const SECONDS = 4;
const GAMES = 6;
const random = seededRandom('bench');

function startMatch(game: AnyGame, seed: number): Match {
  const players = game.players.usual;
  return new Match(game, game.start(players, game.resolveRules(players, {})), `${seed}`, []);
}

/** Dealing, inference and valuing are all counted. */
function playOutsASecond(seconds: number): number {
  const game = findGame('sixes');
  const { problemAt, movesAUnit } = botsOf(game).expert;
  const start = performance.now();
  let playOuts = 0;
  for (let seed = 0; performance.now() - start < 1000 * seconds; seed++) {
    const match = startMatch(game, seed);
    const sight = () => sightOf(match.state, match.state.board.toMove as number);
    match.play(game.legalMoves(sight())[0]);
    playOuts += search(game, problemAt(sight(), random, 'win'), DEFAULT_BUDGET * movesAUnit, random).playOuts;
  }
  return (1000 * playOuts) / (performance.now() - start);
}

function reportThinking(game: AnyGame): void {
  const expert = findBot(game, 'expert');
  const times: number[] = [];
  const timed: Bot = (sight) => {
    const start = performance.now();
    const move = expert(sight, random);
    if (game.legalMoves(sight).length > 1) times.push(performance.now() - start);
    return move;
  };
  const records = Array.from({ length: GAMES }, (_, seed) => {
    const match = startMatch(game, seed);
    match.playBots([timed, ...eachSeat(game.players.usual - 1, findBot(game, 'casual'))], random);
    return match.record();
  });
  const mean = times.reduce((total, time) => total + time) / times.length;
  report(`${game.title}: expert's mean time for a choice`, mean, 'ms', { atMost: 50 });
  report(`${game.title}: its longest`, Math.max(...times), 'ms');
  const start = performance.now();
  for (const record of records) review({ record, seat: 1 });
  report(`${game.title}: a review of a casual player's game`, (performance.now() - start) / 1000 / GAMES, 's');
}

playOutsASecond(1);
const ours = playOutsASecond(SECONDS);
const peer = runPeer('mcts').iterationsPerSecond;
report('Sixes play-outs', ours, 'a second', { atLeast: 100_000 });
report("The same in boardgame.io's bot", peer, 'a second');
report('Potluck against boardgame.io', ours / peer, 'times');
reportThinking(findGame('sixes'));
reportThinking(findGame('ten-pennies'));
