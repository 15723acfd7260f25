// Asks bots for their moves, and plays them at a pace that people can follow.
import { sightOf } from '../core/game.ts';
import { Refused } from '../core/refusal.ts';
import { makeView } from '../core/view.ts';
import type { GameView } from '../games/index.ts';
import type { RoomDependencies } from './dependencies.ts';
import type { Pace } from './protocol.ts';
import { STAND_IN_BOT } from './seating.ts';
import { liveGame, type RoomState, type StartedGame } from './state.ts';

const PAUSES: Record<Pace, number> = { instant: 0, brisk: 500, relaxed: 1100, slow: 2000 };

export interface BotTurn {
  /** Differs for every position in which a bot is asked. */
  readonly id: string;
  readonly seat: number;
  readonly bot: string;
}

/** Except over days, a stand-in plays only while some person is there to play with. */
export function botTurn(room: RoomState, anyoneHere: boolean): BotTurn | null {
  if (room.takeBack?.deadline) return null;
  const seat = liveGame(room)?.board.toMove ?? null;
  const occupant = seat === null ? null : room.seats[seat];
  const bot = occupant?.bot ?? (occupant?.standIn && (anyoneHere || room.settings.overDays) ? STAND_IN_BOT : null);
  return seat === null || bot === null ? null : { id: `${room.decision.number}/${seat}`, seat, bot };
}

/** A bot that fails must not stop the game, so its seat then makes a plain legal move. */
async function choose(
  room: RoomState,
  { id, seat, bot }: BotTurn,
  { bots, onError }: RoomDependencies,
): Promise<unknown> {
  const { game } = room;
  const { state } = room.started as StartedGame;
  const sight = sightOf(state, seat);
  try {
    const view = makeView(game, state, seat) as GameView;
    const move = game.parseMove(await bots.think({ bot, view, seed: `${room.seed}/${id}` }));
    const refused = game.check(sight, move);
    if (refused) throw new Refused(refused);
    return move;
  } catch (error) {
    onError(error);
    const legal = game.legalMoves(sight);
    return legal.find((move) => move === game.offers?.decline) ?? legal[0];
  }
}

function pauseBefore({ game, started, settings, lastMove }: RoomState, move: unknown, waitsForSlips = false): number {
  const pause = PAUSES[settings.pace];
  // The first move waits for the deal's animation, and a person who has just moved needs time to notice a slip.
  if (started?.state.board.steps === null || (lastMove && waitsForSlips)) return 2 * pause;
  // An offer passes many seats, so declining it is quick.
  return move === game.offers?.decline ? pause / 4 : pause;
}

/** Chooses the bot's move, pauses, and passes on the log entry. Returns a function that cancels it. */
export function takeTurn(
  room: RoomState,
  turn: BotTurn,
  deps: RoomDependencies,
  started: (entry: string) => void,
): () => void {
  const { clock } = deps;
  const askedAt = clock.now();
  let calledOff = false;
  let cancelPause: (() => void) | undefined;
  void choose(room, turn, deps).then((move) => {
    if (calledOff) return;
    const wait = Math.max(0, askedAt + pauseBefore(room, move, deps.waitsForSlips) - clock.now());
    cancelPause = clock.after(wait, () => started(`${turn.seat} ${room.game.makeMove(move)}`));
  });
  return () => {
    calledOff = true;
    cancelPause?.();
  };
}
