// A game that has ended is saved here at once, since a page may close before a database answers. `history/` takes it from
// there, and is fetched only then.
import type { GameRecord } from '../../core/record.ts';
import { storagePrefixOf } from './bookmarks.ts';
import { type Format, load, save } from './storage.ts';

export interface FinishedGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** The seats that were played on this device. */
  readonly seats: readonly number[];
  readonly winners: readonly number[];
  readonly record: GameRecord;
  /** Each seat's bot, or null for a person. The earliest games lack it. */
  readonly bots?: readonly (string | null)[];
  /** `BOTS_VERSION` when it ended. The earliest games lack it. */
  readonly botsVersion?: number;
  /** Whether a hint was shown or a move undone. */
  readonly helped?: boolean;
  /** Whether its cards, or the position that it began at, were taken from another game. */
  readonly practice?: boolean;
}

/** Where games wait until the history has them. */
export const WAITING = 'finished/';

export const FINISHED_GAME: Format<FinishedGame> = {
  version: 1,
  read(data) {
    const game = data as FinishedGame;
    if (![game.seats, game.winners, game.record.log].every(Array.isArray)) throw new Error('Not a finished game');
    return game;
  },
};

const NOTE: Format<boolean> = { version: 1, read: Boolean };

/** `hinted`: a hint was shown in this game. `kept`: the history has taken it. */
type Note = 'hinted' | 'kept';

export const note = (id: string, what: Note): boolean => save(storagePrefixOf(id) + what, NOTE, true);

export const isNoted = (id: string, what: Note): boolean => load(storagePrefixOf(id) + what, NOTE) === true;

/** Whether the record of a game that still has a bookmark has been saved. */
export const isKept = (id: string): boolean => isNoted(id, 'kept') || load(WAITING + id, FINISHED_GAME) !== undefined;
