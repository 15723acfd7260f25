import type { FixedDeal } from '../../../core/fixed-deal.ts';
import { eachSeat } from '../../../core/game.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { Batch } from '../../../room/events.ts';
import { fitName } from '../../../room/names.ts';
import { openTable, type Sitter } from '../../../room/opening.ts';
import { addressOf, bookmarks, forgetGame } from '../../data/bookmarks.ts';
import { isKept } from '../../data/finished-games.ts';
import { keyOf, linkRoom } from '../../data/local/room-link.ts';
import { appendBatch } from '../../data/local/stored-journal.ts';
import { plainClock } from '../../data/local/tab-clock.ts';
import { preferences } from '../../data/preferences.ts';
import { randomBytes, randomHex } from '../../data/random.ts';
import { navigate } from '../../data/router.ts';
import type { TableLink } from '../../data/table-link.ts';
import { t } from '../../messages/shell/index.ts';

/** A game on this device. A record fits, and the game then goes on from the end of its log. */
export interface NewGame extends Pick<GameRecord, 'game' | 'players' | 'rules' | 'names'> {
  readonly log?: readonly string[];
  /** The seats that people take: seat 0, unless given. Bots take the rest. */
  readonly people?: readonly number[];
  /** The bots' name, which `botOfLevel` gives for one of the page's levels: `casual`, unless given. */
  readonly bot?: string;
  /** A level for each seat, where they differ. */
  readonly bots?: readonly (string | null)[];
  /** On, unless given. */
  readonly hints?: boolean;
  /** On for one person, unless given. */
  readonly undo?: boolean;
  readonly deal?: FixedDeal;
}

/** A table's first batch. Throws `Refused`. */
export function openGame({ names, people = [0], bot = 'casual', hints = true, ...given }: NewGame): Batch {
  const { game, players, rules, log, deal, bots, undo = people.length === 1 } = given;
  const { pace, name: own } = preferences.peek();
  const seats = eachSeat(players, null).map((_, seat): Sitter => {
    const name = fitName(names?.[seat]);
    return people.includes(seat)
      ? { name: name || fitName(own) || t.you, key: keyOf(seat) }
      : { name: name || undefined, bot: bots?.[seat] ?? bot };
  });
  const settings = { pace, hints, offerSeconds: null };
  return openTable({ game, players, rules, log, deal, seats, settings, undo }, randomBytes);
}

/** Saves a table's first batch, and goes to it. */
export function startFrom(opening: Batch, { replace = false, id = randomHex(6) } = {}): void {
  // A finished game is kept whole only for its last screen. After that its record is enough.
  for (const { id, place, status } of bookmarks()) {
    if (place === 'device' && status === 'over' && isKept(id)) forgetGame(id);
  }
  appendBatch(id, 0, opening);
  navigate(addressOf({ id, place: 'device' }), { replace });
}

/**
 * Starts a game that is saved in this browser, and goes to its table. Throws `Refused`.
 * To try a record from entry 40 in seat 2: `startGame({ ...record, log: record.log.slice(0, 40), people: [2] })`.
 */
export const startGame = (game: NewGame, options?: { readonly replace: boolean }): void =>
  startFrom(openGame(game), options);

/** A game that is never saved or listed, for a screen that shows the table itself. Close it when done. Throws `Refused`. */
export const practiceLink = (game: NewGame): TableLink =>
  linkRoom(
    `practice-${randomHex(6)}`,
    [openGame(game)],
    { append: async () => true, readFrom: async () => [] },
    plainClock,
  );
