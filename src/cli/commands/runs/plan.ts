import { rotation } from '../../../bots/arena/results.ts';
import { playersAt, type Tournament, tablesOf } from '../../../bots/arena/seating.ts';
import type { GameId } from '../../../games/index.ts';
import { type SetUp, type SetUpFlags, seedOf } from '../../set-up.ts';
import { openRecordFolder, type RecordFolder } from './record-folder.ts';

/** A run of games between bots. Each game depends only on this and on its own place in the run. */
export interface Plan {
  readonly game: GameId;
  readonly players: number;
  readonly rules: object;
  readonly games: number;
  readonly seed: string;
  /** One for each player. */
  readonly bots: readonly string[];
  /** For the arena: the players move one seat left for each game of a deal, and the first of them is timed. */
  readonly rotate: boolean;
  /** For the arena with several bots: it seats the players, of whom there may be more than seats. */
  readonly tournament?: Tournament;
  readonly records: RecordFolder | null;
  /** Whether `exec:` bots get the encoding with each question, and whether they are told results. */
  readonly encoded: boolean;
  readonly results: boolean;
  /** Whether batches hold their games' rows for a dataset. */
  readonly dataset?: boolean;
}

interface Seating {
  readonly deal: number;
  readonly players: number[];
}

/** The flags that `simulate` and `arena` share. */
export interface RunFlags extends SetUpFlags {
  readonly games: number;
  readonly records?: string;
  readonly results?: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
}

export const planOf = ({ game, players, rules }: SetUp, flags: RunFlags, bots: string[], rotate: boolean): Plan => ({
  game: game.id,
  players,
  rules,
  games: flags.games,
  seed: seedOf(flags),
  bots,
  rotate,
  records: flags.records === undefined ? null : openRecordFolder(flags.records, game.id),
  encoded: flags.encoded === true,
  results: flags.results === true,
});

/** Game `index` of a run, from 0: its deal, and the player in each seat. */
export function seatingOf({ players: seats, bots, rotate, tournament }: Plan, index: number): Seating {
  if (tournament) {
    const { deal, seat: game } = rotation(index, tournament.bots);
    return { deal, players: playersAt(tablesOf(tournament, deal)[game], tournament.bots) };
  }
  const { deal, seat: first } = rotate ? rotation(index, seats) : { deal: index, seat: 0 };
  return { deal, players: bots.map((_, seat) => (seat - first + seats) % seats) };
}
