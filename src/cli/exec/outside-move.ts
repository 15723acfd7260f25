import { type Encoding, encode } from '../../bots/encoding/encoding.ts';
import { encodingOf } from '../../bots/encoding/games.ts';
import { readMove } from '../../core/entry.ts';
import { type Sight, sightOf } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { quote, Refused, refusal } from '../../core/refusal.ts';
import { makeView, type View } from '../../core/view.ts';
import type { AnyGame } from '../../games/index.ts';
import { Failure } from '../failure.ts';
import type { Answer, Fault } from './program.ts';

/** What the seat to move knows, in both forms. */
export interface Position {
  readonly game: AnyGame;
  readonly sight: Sight;
  readonly view: View;
}

export function positionOf({ game, state }: Match): Position {
  const seat = state.board.toMove as number;
  return { game: game as AnyGame, sight: sightOf(state, seat), view: makeView(game, state, seat) };
}

export interface Asking {
  /** The bot's name, and its game's place in a run, are for the report of a fault. */
  readonly bot: string;
  readonly gameNumber?: number;
  /** Questions also hold the observation and the mask, and an action is an answer. */
  readonly encoded?: boolean;
  ask(question: string): Promise<Answer>;
}

export interface OutsideMove {
  readonly move: unknown;
  /** Thinking time; null where there was no choice, or the program was still starting. */
  readonly ms: number | null;
}

const ACTION = /^-?\d+$/;

/** The move that an answer makes. An action is added to `steps`, and gives null if the move needs more. */
function readAnswer({ game, sight }: Position, encoding: Encoding | null, steps: number[], line: string): unknown {
  if (!ACTION.test(line)) return readMove(game, sight, line);
  if (!encoding) throw new Refused(refusal('bad-action', 'A number is an answer only with --encoded'));
  const allowed = [...new Set(encoding.nextActions(sight, steps))].sort((a, b) => a - b);
  if (!allowed.includes(Number(line))) {
    throw new Refused(refusal('bad-action', `The mask allows only ${allowed.join(', ')}`));
  }
  steps.push(Number(line));
  return encoding.moveOf(sight, steps);
}

/** Gets a legal move from an `exec:` bot, or throws a `Failure` that shows the position. */
export async function outsideMove(position: Position, { bot, gameNumber, encoded, ask }: Asking): Promise<OutsideMove> {
  const { game, sight, view } = position;
  const { seat } = sight;
  const legal = game.legalMoves(sight).map(game.makeMove);
  const encoding = encoded ? encodingOf(game.id) : null;
  const steps: number[] = [];
  let move: unknown = null;
  let ms = legal.length > 1 ? 0 : null;
  while (move === null) {
    const asked = { view, legal, ...(encoding && { ...encode(encoding, sight, steps), steps }) };
    const question = JSON.stringify(asked);
    const failure = ({ code, what }: Fault): Failure => {
      const place = `${gameNumber === undefined ? '' : `game ${gameNumber}, `}round ${view.round}`;
      const message = `The bot in seat ${seat} (${bot}) ${what}.\nIts position, in ${place}:\n${question}`;
      return new Failure(code, message, { seat, bot, gameNumber, ...asked });
    };
    const answer = await ask(question);
    if ('fault' in answer) throw failure(answer.fault);
    ms = ms === null || answer.ms === null ? null : ms + answer.ms;
    try {
      move = readAnswer(position, encoding, steps, answer.line);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      throw failure({
        code: 'bot-illegal',
        what: `answered ${quote(answer.line)}, which is illegal: ${error.message}`,
      });
    }
  }
  return { move, ms };
}
