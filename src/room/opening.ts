// A new table's first batch.
import { bytesToHex } from '@noble/hashes/utils.js';
import type { FixedDeal } from '../core/fixed-deal.ts';
import { replay } from '../core/record.ts';
import { findGame } from '../games/index.ts';
import type { Presence } from './attendance.ts';
import { type Batch, type RoomEvent, TABLE_FORMAT } from './events.ts';
import { DEFAULT_SETTINGS, readName, readSettings, readSetUp } from './input.ts';
import { botName, distinctNames } from './names.ts';
import type { Settings } from './protocol.ts';
import type { RoomState, Seat } from './state.ts';
import { newChain, type RandomBytes, refuse } from './transaction.ts';

export type Sitter =
  | { readonly name: string; readonly key: string; readonly devices?: Seat['devices']; readonly program?: true }
  | { readonly bot: string; readonly name?: string };

/**
 * Someone who is seated as the table opens. They give no contribution yet, since one must be chosen after the
 * commitment is seen.
 */
export interface Opening {
  readonly game: string;
  readonly players: number;
  readonly rules?: unknown;
  readonly settings?: Partial<Settings>;
  /** From seat 0; the rest are empty. Bots named here are trusted. */
  readonly seats: readonly (Sitter | null)[];
  /** The first person, unless given. */
  readonly host?: number;
  readonly undo?: boolean;
  /** Entries for the game to start from. Its record then has no proof. */
  readonly log?: readonly string[];
  /** The cards to deal. Its record then has no proof either. */
  readonly deal?: FixedDeal;
}

function seatAll(occupants: Opening['seats']): RoomEvent[] {
  const given = occupants.map((occupant) => (occupant?.name === undefined ? undefined : readName(occupant.name)));
  for (const [seat, occupant] of occupants.entries()) if (occupant) given[seat] ??= botName(given);
  const names = distinctNames(given);
  return occupants.flatMap((occupant, seat): RoomEvent[] => {
    if (!occupant) return [];
    const name = names[seat];
    if (!('key' in occupant)) return [{ type: 'bot-seated', seat, name, bot: occupant.bot }];
    const calls = occupant.devices?.map(({ id }): RoomEvent => ({ type: 'calls', seat, device: id, on: true }));
    return [{ type: 'seated', seat, name, key: occupant.key, program: occupant.program }, ...(calls ?? [])];
  });
}

/** Store it at index 0, and load a `Room` from it. The table waits for `start`. Throws `Refused`. */
export function openTable(opening: Opening, randomBytes: RandomBytes): Batch {
  const { seats, undo = false, log = [], deal } = opening;
  const setUp = readSetUp(opening.game, opening.players, opening.rules);
  const settings = readSettings(DEFAULT_SETTINGS, opening.settings);
  if (seats.length > setUp.players) refuse('table-full', `This table has only ${setUp.players} seats`);
  replay(findGame(setUp.game), { ...setUp, log });
  const host =
    opening.host ?? seats.findIndex((occupant) => occupant !== null && 'key' in occupant && !occupant.program);
  const seed = bytesToHex(randomBytes(16));
  return [
    { type: 'created', format: TABLE_FORMAT, ...setUp, settings, seed, undo, prelude: log, ...(deal && { deal }) },
    newChain(randomBytes),
    ...seatAll(seats),
    { type: 'host', seat: host < 0 ? null : host },
  ];
}

/**
 * The same seats and rules. A seat that was left to a stand-in, or whose program has gone, is free again. An absent host
 * hands over to `asker`, if that is a person.
 */
export function rematchOf(room: RoomState, asker: number, { connected, active }: Presence): Opening {
  // A stored table may hold a name that a new one would refuse.
  const names = distinctNames(room.seats.map((occupant) => occupant?.name));
  const seats = room.seats.map((occupant, seat): Sitter | null => {
    if (
      !occupant ||
      ((occupant.standIn || (occupant.program && occupant.bot === null)) && seat !== asker && !connected.includes(seat))
    )
      return null;
    const { key, bot, devices, program } = occupant;
    const name = names[seat];
    return key === null ? { name, bot: bot as string } : { name, key, devices, program };
  });
  const host =
    [...connected, ...active].find((seat) => seat === room.host && seats[seat]) ??
    (room.seats[asker]?.program ? undefined : asker);
  const { game, players, chosen } = room.setUp;
  return { game, players, rules: chosen, settings: room.settings, seats, host, undo: room.allowsUndo };
}
