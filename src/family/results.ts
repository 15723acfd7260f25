// How a game ended, from a table or a score pad. The engine says who won. Each function throws `Refused`.
import type { Board } from '../core/board.ts';
import { type AnyGame, findGame } from '../games/index.ts';
import { resultOf } from '../games/result.ts';
import { readName, readSetUp } from '../room/input.ts';
import type { RoomState, Seat, StartedGame } from '../room/state.ts';
import { type Family, memberBehind, refuse } from './family.ts';
import type { FinishedGame, Player, PlayerResult } from './protocol.ts';
import type { SeatCorrection } from './wire.ts';

/** A finished game, before a family has given it a place. */
export type GameResult = Omit<FinishedGame, 'id' | 'year' | 'struck' | 'corrected'>;

/** A finished score pad. Each seat's figures come from its ledger. */
export interface PadResult {
  readonly game: string;
  readonly rules: unknown;
  readonly endedAt: number;
  readonly rounds: number;
  readonly endedEarly: boolean;
  readonly seats: readonly Pick<PlayerResult, 'name' | 'member' | 'score' | 'pennies'>[];
}

export const LARGEST_FIGURE = 1_000_000_000;

const firstBoardOf = ({ game, rules, seats }: Pick<GameResult, 'game' | 'rules' | 'seats'>) =>
  findGame(game).start(seats.length, rules).board;

/** The seats that would lead this game with these scores. */
export const leadersWith = (result: Pick<GameResult, 'game' | 'rules' | 'seats'>, scores: number[]): number[] =>
  findGame(result.game).leaders({ ...firstBoardOf(result), scores });

/** A person whom the host replaced with a bot still counts as the seat's player. A program counts as a bot. */
export const playerIn = ({ name, replaced, bot, program, member }: Seat): Player => ({
  name: replaced ?? name,
  member: member?.id ?? null,
  bot: program ? 'program' : replaced === undefined ? bot : null,
});

type Played = Pick<GameResult, 'rules' | 'endedAt' | 'endedEarly'> & {
  readonly seats: readonly Omit<PlayerResult, 'score' | 'pennies'>[];
};

/** For a game that the engine dealt. `board` is its last. */
export function playedResult(engine: AnyGame, board: Board, played: Played): GameResult {
  const { game, rounds, scores, pennies, winners } = resultOf(engine, board);
  return {
    source: 'table',
    game,
    rounds,
    ...played,
    seats: played.seats.map((player, seat) => ({ ...player, score: scores[seat], pennies: pennies?.[seat] })),
    winners: played.endedEarly ? engine.leaders(board) : winners,
  };
}

/** `stoodIn` has the seats in which a bot made a person's move. */
export const tableResult = (room: RoomState, stoodIn: ReadonlySet<number>): GameResult =>
  playedResult(room.game, (room.started as StartedGame).state.board, {
    rules: room.setUp.rules,
    endedAt: room.movedAt,
    endedEarly: room.endedEarly,
    seats: room.seats.map((occupant, seat) => ({ ...playerIn(occupant as Seat), standIn: stoodIn.has(seat) })),
  });

/** Checks seats that people have entered, and finds the winners. */
export function scored<Result extends Omit<GameResult, 'winners'>>(
  family: Family,
  result: Result,
): Result & GameResult {
  const hasPennies = resultOf(findGame(result.game), firstBoardOf(result)).pennies !== undefined;
  for (const { member, score, pennies } of result.seats) {
    if (member !== null && !memberBehind(family, member)) refuse('no-such-member', 'This family has no such member');
    if (hasPennies !== (pennies !== undefined)) {
      refuse('bad-result', hasPennies ? 'Every seat needs its "pennies"' : 'This game has no "pennies"');
    }
    if (![score, pennies ?? 0].every((figure) => Number.isInteger(figure) && Math.abs(figure) <= LARGEST_FIGURE)) {
      refuse('bad-result', `Scores and pennies are whole numbers, of at most ${LARGEST_FIGURE}`);
    }
  }
  const scores = result.seats.map(({ score }) => score);
  return { ...result, winners: leadersWith(result, scores) };
}

export function padResult(family: Family, { rounds, endedAt, endedEarly, ...pad }: PadResult, now: number): GameResult {
  const { game, rules } = readSetUp(pad.game, pad.seats.length, pad.rules);
  if (![rounds, endedAt].every((count) => Number.isSafeInteger(count) && count >= 0)) {
    refuse('bad-result', '"rounds" and "endedAt" are whole numbers, from 0');
  }
  const seats = pad.seats.map(({ name, member, score, pennies }) => {
    return { name: readName(name), member, bot: null, score, pennies, standIn: false };
  });
  // A phone's clock can be ahead.
  return scored(family, { source: 'pad', game, rules, endedAt: Math.min(endedAt, now), rounds, endedEarly, seats });
}

export function correctedGame(family: Family, game: FinishedGame, changes: readonly SeatCorrection[]): FinishedGame {
  const players = game.seats.length;
  if (changes.length !== players) refuse('bad-result', `"seats" needs an item for each of the ${players} seats`);
  const seats = game.seats.map((old, seat) => {
    const { member = old.member, score = old.score, pennies = old.pennies } = changes[seat];
    if (old.bot !== null && member !== null) refuse('bad-result', `Seat ${seat} was a bot's`);
    const name = (member !== old.member && memberBehind(family, member)?.name) || old.name;
    return { ...old, name, member, score, pennies };
  });
  return scored(family, { ...game, seats, corrected: true });
}
