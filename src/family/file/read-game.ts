// Checks one game of a family's file, by replaying it. Each function throws `Refused`.
import * as v from 'valibot';
import { replay } from '../../core/record.ts';
import { Refused } from '../../core/refusal.ts';
import { checkRecord } from '../../games/check-record.ts';
import { findGame } from '../../games/index.ts';
import { resultOf } from '../../games/result.ts';
import '../../pad/games/index.ts';
import { readPadGame } from '../../pad/pad-file.ts';
import { readSetUp } from '../../room/input.ts';
import { fitName } from '../../room/names.ts';
import type { Family } from '../family.ts';
import { figuresOfPad } from '../pads.ts';
import { type FinishedGame, GAME_ID, type GameDetail, timeInId } from '../protocol.ts';
import { scored } from '../results.ts';
import { anyObject, memberId, moment, readFields, wholeUpTo } from './fields.ts';
import { fileFault } from './format.ts';
import { barePad } from './write.ts';

const text = v.pipe(v.string(), v.maxLength(200));
const PROOF = v.object({
  method: text,
  chains: v.array(v.object({ commitment: text, contributions: v.array(v.nullable(text)), secrets: v.array(text) })),
});

const GAME = v.object({
  id: v.pipe(v.string(), v.regex(GAME_ID)),
  endedAt: moment,
  year: wholeUpTo(9999),
  seats: v.array(
    v.object({
      name: text,
      member: v.nullable(memberId),
      bot: v.nullable(text),
      score: v.number(),
      pennies: v.optional(v.number()),
      standIn: v.boolean(),
    }),
  ),
  struck: v.boolean(),
  corrected: v.boolean(),
  record: v.nullish(v.looseObject({ names: v.nullish(v.array(text)), proof: v.nullish(PROOF) })),
  pad: v.nullish(anyObject),
  lost: v.nullish(
    v.object({
      source: v.picklist(['table', 'pad']),
      game: text,
      rules: anyObject,
      rounds: wholeUpTo(1_000_000),
      endedEarly: v.boolean(),
    }),
  ),
});

/** What the engine makes of a game. */
interface Played extends Pick<FinishedGame, 'source' | 'game' | 'rules' | 'rounds' | 'endedEarly'> {
  readonly scores: readonly number[];
  readonly pennies?: readonly (number | undefined)[];
  readonly detail: GameDetail;
}

function playRecord(given: object): Played {
  const record = checkRecord(given);
  const game = findGame(record.game);
  const { board } = replay(game, record);
  const endedEarly = record.endedEarly === true;
  if (!board.over && !endedEarly) throw fileFault('Its record stops before the end of the game');
  if (!board.over) game.endEarly(board);
  const { rounds, scores, pennies } = resultOf(game, board);
  const detail = { record, pad: null };
  return { source: 'table', game: game.id, rules: record.rules, rounds, endedEarly, scores, pennies, detail };
}

function playPad(given: object): Played {
  const pad = barePad(readPadGame(given));
  const { over, ...figures } = figuresOfPad(pad);
  return { ...figures, source: 'pad', rules: pad.rules, endedEarly: !over, detail: { record: null, pad } };
}

function play({ record, pad, lost, seats }: v.InferOutput<typeof GAME>): Played {
  if (record) return playRecord(record);
  if (pad) return playPad(pad);
  if (!lost) throw fileFault('It has no "record" or "pad"');
  const { game, rules } = readSetUp(lost.game, seats.length, lost.rules);
  const [scores, pennies] = [seats.map(({ score }) => score), seats.map(({ pennies }) => pennies)];
  return { ...lost, game, rules, scores, pennies, detail: { record: null, pad: null } };
}

export interface WholeGame {
  readonly game: FinishedGame;
  readonly detail: GameDetail;
}

function readGame(family: Family, value: unknown, after: string): WholeGame {
  const given = readFields(GAME, value);
  const { id, endedAt, year, struck, corrected } = given;
  if (!id.startsWith(timeInId(endedAt)) || Math.abs(year - new Date(endedAt).getUTCFullYear()) > 1) {
    throw fileFault('Its "id" and "year" do not fit its "endedAt"');
  }
  if (id <= after) throw fileFault('It is repeated, or out of order. The oldest game comes first');
  const { source, game, rules, rounds, endedEarly, scores, pennies, detail } = play(given);
  if (given.seats.length !== scores.length) throw fileFault(`"seats" must be a list of ${scores.length}`);
  const seats = given.seats.map((each, seat) => {
    if (each.bot !== null && each.member !== null) throw fileFault(`Seat ${seat} is both a bot's and a member's`);
    if (!corrected && (each.score !== scores[seat] || each.pennies !== pennies?.[seat])) {
      throw fileFault(`The figures of seat ${seat} are not those of its play, and it is not marked "corrected"`);
    }
    return { ...each, name: fitName(each.name) || `#${seat + 1}` };
  });
  const finished = { id, source, game, rules, endedAt, year, rounds, endedEarly, seats, struck, corrected };
  return { game: scored(family, finished), detail };
}

/** `after` is the id of the game before it. A refusal names the game by its `number` in the file, from 1. */
export function readFileGame(family: Family, value: unknown, number: number, after: string): WholeGame {
  try {
    return readGame(family, value, after);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw fileFault(`Game ${number}${error.entry ? `, entry ${error.entry}` : ''}: ${error.message}`, { game: number });
  }
}
