// Plays some of a run's games, in whichever thread it is called.

import type { Bot } from '../../../bots/bot.ts';
import { encodingOf } from '../../../bots/encoding/games.ts';
import { findBot } from '../../../bots/index.ts';
import type { Board } from '../../../core/board.ts';
import { sightOf } from '../../../core/game.ts';
import { Match, type Watcher } from '../../../core/match.ts';
import { seededRandom } from '../../../core/random.ts';
import { findGame } from '../../../games/index.ts';
import { outsideMove, positionOf } from '../../exec/outside-move.ts';
import type { Answer } from '../../exec/program.ts';
import { gameResult, roundResult } from '../../exec/results.ts';
import { terminalGame } from '../../games/index.ts';
import { commandOf, publicName } from '../../lineup.ts';
import { type GameRows, RowRecorder } from './dataset/rows.ts';
import { type Plan, seatingOf } from './plan.ts';
import { writeRecord } from './record-folder.ts';
import { countGame, countRound, emptyTally, type Tally } from './tally.ts';

export interface Batch {
  /** The first game's place in the run, from 0. */
  readonly from: number;
  readonly tally: Tally;
  /** In the arena: the seats that won each game. */
  readonly winners: readonly (readonly number[])[];
  /** For a dataset: each game's rows. */
  readonly rows: readonly GameRows[];
}

export type PlayBatch = (from: number, count: number) => Promise<Batch>;
export type AskProgram = (player: number, question: string) => Promise<Answer>;
export type TellProgram = (player: number, result: string) => void;

export function batchPlayer(plan: Plan, askProgram: AskProgram, tellProgram?: TellProgram): PlayBatch {
  const game = findGame(plan.game);
  const { statistics } = terminalGame(plan.game);
  const fresh = game.start(plan.players, plan.rules);
  let tally = emptyTally(plan.players);

  function countChoice(ms: number): void {
    tally.choices++;
    tally.thinkingMs += ms;
  }
  const timed =
    (bot: Bot): Bot =>
    (sight, random) => {
      if (game.legalMoves(sight).length < 2) return bot(sight, random);
      const began = performance.now();
      const move = bot(sight, random);
      countChoice(performance.now() - began);
      return move;
    };
  const bots = plan.bots.map((name, player) => {
    if (commandOf(name) !== null) return null;
    return plan.rotate && player === 0 ? timed(findBot(game, name)) : findBot(game, name);
  });

  function tellResults(resultFor: typeof gameResult, board: Board, players: readonly number[], index: number): void {
    for (const [seat, player] of players.entries()) {
      if (!bots[player]) tellProgram?.(player, resultFor(game, board, { gameNumber: index + 1, seat }));
    }
  }

  const watcherOf = (players: readonly number[], index: number, recorder?: RowRecorder): Watcher => ({
    before: recorder && ((entry, state) => 'seat' in entry && recorder.addMove(sightOf(state, entry.seat), entry.move)),
    after(_, { board }) {
      const { lastRound, round } = board;
      if (lastRound?.round !== round) return;
      const counts = statistics.each.map((statistic) => statistic.count(lastRound, board));
      countRound(tally, statistics.byRound ? round - 1 : 0, [1, ...counts]);
      recorder?.addRound(lastRound);
      tellResults(roundResult, board, players, index);
    },
  });

  async function playProgramMove(match: Match, player: number, index: number): Promise<void> {
    const asking = { bot: plan.bots[player], gameNumber: index + 1, encoded: plan.encoded };
    const { move, ms } = await outsideMove(positionOf(match), { ...asking, ask: (line) => askProgram(player, line) });
    if (plan.rotate && player === 0 && ms !== null) countChoice(ms);
    match.play(move);
  }

  const nameOf = (player: number, seat: number): string => `${publicName(plan.bots[player])} ${seat}`;

  return async (from, count) => {
    tally = emptyTally(plan.players);
    const winners: (readonly number[])[] = [];
    const rows: GameRows[] = [];
    for (let index = from; index < from + count; index++) {
      const { deal, players } = seatingOf(plan, index);
      const seating = { players, bots: players.map((player) => bots[player]) };
      const random = seededRandom(`${plan.seed}/bots/${index}`);
      const recorder = plan.dataset ? new RowRecorder(encodingOf(plan.game)) : undefined;
      const watcher = watcherOf(seating.players, index, recorder);
      const match = new Match(game, game.clone(fresh), `${plan.seed}/${deal}`, plan.records && [], watcher);
      const { board } = match.state;
      try {
        for (match.playBots(seating.bots, random); board.toMove !== null; match.playBots(seating.bots, random)) {
          await playProgramMove(match, seating.players[board.toMove], index);
        }
      } finally {
        // The record is kept even if a bot failed, since its author needs it to find the fault.
        if (plan.records) writeRecord(plan.records, index, match.record(seating.players.map(nameOf)));
      }
      tellResults(gameResult, board, seating.players, index);
      if (recorder) rows.push(recorder.finish(index + 1, board));
      countGame(tally, board, match.moves);
      if (plan.rotate || plan.tournament) winners.push(board.winners);
    }
    return { from, tally, winners, rows };
  };
}
