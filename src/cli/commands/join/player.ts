// The bot at a live table: it chooses moves, and hears results.
import { positionSeed } from '../../../bots/bot.ts';
import { think } from '../../../bots/index.ts';
import { type GameRecord, replay } from '../../../core/record.ts';
import { parseView } from '../../../core/view.ts';
import { findGame, type GameView } from '../../../games/index.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { outsideMove } from '../../exec/outside-move.ts';
import type { Program } from '../../exec/program.ts';
import { gameResult, roundResult } from '../../exec/results.ts';

export interface PlayerSettings {
  readonly bot: string;
  readonly seed: string;
  readonly encoded?: boolean;
  readonly results?: boolean;
}

/**
 * A table asks every seat about an offer at once, and bots expect to be asked in turn. An early answer counts only if
 * the seats before decline, so this is the view as it would be then.
 */
export function viewInTurn(view: GameView): GameView {
  const game = findGame(view.game);
  const { offers } = game;
  if (!offers || view.toMove === view.seat) return view;
  const { board, seat } = parseView(game, view);
  const reach = offers.reach(board);
  const declines = reach.slice(0, reach.indexOf(seat)).map((earlier) => `${earlier} ${game.makeMove(offers.decline)}`);
  return { ...view, toMove: seat, moves: [...view.moves, ...declines] };
}

export class Player {
  private readonly settings: PlayerSettings;
  /** Null for a built-in bot. */
  private readonly program: Program | null;
  private roundsTold: number;

  /** It hears nothing of the rounds that had ended by `arrival`. */
  constructor(settings: PlayerSettings, program: Program | null, arrival: TableSnapshot) {
    this.settings = settings;
    this.program = program;
    this.roundsTold = arrival.view?.roundScores.length ?? 0;
  }

  /** In notation. Throws `Failure` if a program fails. */
  async choose(shown: GameView): Promise<string> {
    const { program } = this;
    const { bot, seed, encoded } = this.settings;
    const view = viewInTurn(shown);
    if (!program) return think({ bot, view, seed: `${seed}/${positionSeed(view)}` });
    const game = findGame(view.game);
    const position = { game, view, sight: parseView(game, view) };
    const { move } = await outsideMove(position, { bot, encoded, ask: (question) => program.ask(question) });
    return game.makeMove(move);
  }

  /** Rounds are told from the record, since a view holds only the last, and several may pass while disconnected. */
  hearResults({ view, status, winners }: TableSnapshot, record: GameRecord): void {
    const { program } = this;
    if (!view || !program || !this.settings.results) return;
    const game = findGame(view.game);
    const { board: last, seat } = parseView(game, view);
    const listener = { gameNumber: 1, seat };
    replay(game, record, {
      after: (_, { board }) => {
        if (board.rounds <= this.roundsTold || board.rounds > last.rounds) return;
        this.roundsTold = board.rounds;
        program.tellResult(roundResult(game, board, listener));
      },
    });
    if (status === 'over') program.tellResult(gameResult(game, { ...last, winners: [...winners] }, listener));
  }
}
