import { type Encoded, encode, maskOf } from '../bots/encoding/encoding.ts';
import { encodingOf } from '../bots/encoding/games.ts';
import { checkTurn, readMove } from '../core/entry.ts';
import { quote, Refused, refusal } from '../core/refusal.ts';
import { parseView } from '../core/view.ts';
import { findGame, type GameView } from '../games/index.ts';

/** Reads a view, and checks that each step was allowed when it was taken. */
function open(view: GameView, steps: readonly number[]) {
  const game = findGame(view?.game);
  const encoding = encodingOf(game.id);
  const sight = parseView(game, view);
  if (!Array.isArray(steps))
    throw new Refused(refusal('bad-action', `Steps are a list of actions, not ${quote(steps)}`));
  for (const [place, step] of steps.entries()) {
    if (Number.isInteger(step) && maskOf(encoding, sight, steps.slice(0, place))[step] === 1) continue;
    const message = `The mask does not allow ${quote(step)} as step ${place + 1}`;
    throw new Refused(checkTurn(sight.board, sight.seat) ?? refusal('bad-action', message, { step: place + 1 }));
  }
  return { game, encoding, sight };
}

/**
 * A view as numbers, with the mask of the actions that its seat may take.
 * @param steps The actions taken so far toward a move that needs several, such as a meld.
 * @throws {Refused} for a step that its mask did not allow.
 */
export function encodeView(view: GameView, steps: readonly number[] = []): Encoded {
  const { encoding, sight } = open(view, steps);
  return encode(encoding, sight, steps);
}

/**
 * The move that these actions make, in notation, or null while it needs more of them.
 * @throws {Refused} for a step that its mask did not allow.
 */
export function decodeMove(view: GameView, steps: readonly number[]): string | null {
  const { game, encoding, sight } = open(view, steps);
  const move = steps.length === 0 ? null : encoding.moveOf(sight, steps);
  return move === null ? null : game.makeMove(move);
}

/**
 * The actions that make a move.
 * @throws {Refused} unless the view's seat may play it.
 */
export function encodeMove(view: GameView, move: string): number[] {
  const { game, encoding, sight } = open(view, []);
  return encoding.stepsOf(sight, readMove(game, sight, String(move)));
}
