// Who sits where, who hosts, and who plays for whom.

import { readName, readSettings, readSetUp } from './input.ts';
import { isPerson } from './is-person.ts';
import { botName, distinctName } from './names.ts';
import type { Command, Settings } from './protocol.ts';
import { isSeatSafe } from './safe-seats.ts';
import { isPersonPlaying, liveGame, type RoomState, type Seat, seatOfKey, statusOf } from './state.ts';
import { refuse, requirePlaying, requireWaiting, type Transaction } from './transaction.ts';
import { OVERDUE_AFTER } from './waiting.ts';

export const STAND_IN_BOT = 'strong';

const namesAt = ({ seats }: RoomState): (string | undefined)[] => seats.flatMap((seat) => [seat?.name, seat?.replaced]);

function emptySeat(room: RoomState): number {
  requireWaiting(room);
  const seat = room.seats.indexOf(null);
  return seat >= 0 ? seat : refuse('table-full', 'Every seat is taken. You can watch');
}

function occupantAt({ seats }: RoomState, seat: number): Seat {
  return (Number.isInteger(seat) && seats[seat]) || refuse('bad-seat', `Nobody is in seat ${seat}`);
}

function personAt(room: RoomState, seat: number): Seat {
  const occupant = occupantAt(room, seat);
  return occupant.bot === null ? occupant : refuse('bad-seat', `Seat ${seat} is a bot's`);
}

function requireUnsafe(room: RoomState, seat: number): void {
  const occupant = personAt(room, seat);
  if (isSeatSafe(room.settings, occupant)) {
    refuse('seat-safe', `${occupant.name} keeps their place until their own turn clock runs out`);
  }
}

export function sit(tx: Transaction, text: string, key: string, program = false): number {
  const { room } = tx;
  const name = readName(text);
  const held = seatOfKey(room, key);
  if (held !== null) return held;
  const seat = emptySeat(room);
  tx.emit({ type: 'seated', seat, name: distinctName(name, namesAt(room)), key, ...(program && { program }) });
  if (room.host === null && !program) tx.emit({ type: 'host', seat });
  return seat;
}

export function addBot(tx: Transaction, bot: string): number {
  tx.context.requireBot(tx.room, bot);
  const seat = emptySeat(tx.room);
  tx.emit({ type: 'bot-seated', seat, name: botName(namesAt(tx.room)), bot });
  return seat;
}

function makeHost(tx: Transaction, seat: number): void {
  tx.emit({ type: 'host', seat }, { type: 'notice', seat, kind: 'host' });
}

/**
 * Passes the host's role to the next person on the left, preferring one who is here. If there is none, a seated host
 * keeps it.
 */
function passOnHost(tx: Transaction, from: number): void {
  const { seats } = tx.room;
  const people = seats
    .map((_, step) => (from + step) % seats.length)
    .filter((seat) => isPerson(seats[seat]) && isPersonPlaying(seats[seat]));
  const next = people.find((seat) => tx.context.goneFor(seat) === null) ?? people[0];
  if (next !== undefined) makeHost(tx, next);
  else if (seats[from] === null) tx.emit({ type: 'host', seat: null });
}

export function leave(tx: Transaction, seat: number): void {
  const { room } = tx;
  const wasPlaying = isPersonPlaying(room.seats[seat]);
  if (statusOf(room) === 'waiting') tx.emit({ type: 'notice', seat, kind: 'left' }, { type: 'unseated', seat });
  else if (wasPlaying) tx.emit({ type: 'notice', seat, kind: 'left' }, { type: 'stand-in', seat, on: true });
  if (room.host === seat) passOnHost(tx, seat);
}

export function claimHost(tx: Transaction, seat: number): void {
  const { host } = tx.room;
  if (host === seat) return;
  if (!isPerson(tx.room.seats[seat])) refuse('bad-seat', 'A program cannot be the host');
  if (host !== null) requireUnsafe(tx.room, host);
  if (host !== null && (tx.context.goneFor(host) ?? 0) < OVERDUE_AFTER) {
    refuse('still-here', 'The host has not been gone for a minute');
  }
  makeHost(tx, seat);
}

export function remove(tx: Transaction, host: number, seat: number): void {
  const { room } = tx;
  if (seat === host) refuse('bad-seat', 'The host cannot be removed. Leave the table instead');
  if (statusOf(room) === 'waiting') {
    if (occupantAt(room, seat).bot === null) tx.emit({ type: 'notice', seat, kind: 'removed' });
    tx.emit({ type: 'unseated', seat });
    return;
  }
  requirePlaying(room);
  personAt(room, seat);
  if (room.settings.overDays) requireUnsafe(room, seat);
  const name = botName(namesAt(room));
  tx.emit({ type: 'notice', seat, kind: 'removed' }, { type: 'bot-seated', seat, name, bot: STAND_IN_BOT });
}

export function reissue(tx: Transaction, seat: number, key: string): void {
  if (occupantAt(tx.room, seat).replaced === undefined) personAt(tx.room, seat);
  tx.emit({ type: 'rekeyed', seat, key }, { type: 'notice', seat, kind: 'reissued' });
}

export function beginStandIn(tx: Transaction, seat: number): void {
  tx.emit({ type: 'stand-in', seat, on: true }, { type: 'notice', seat, kind: 'stand-in' });
}

export function askForStandIn(tx: Transaction, asker: number, seat: number): void {
  const { room, context } = tx;
  requirePlaying(room);
  const { name, standIn } = personAt(room, seat);
  if (standIn) return;
  if (seat !== asker) {
    if (room.settings.turnSeconds !== null) refuse('clock-running', `${name} has until the turn clock runs out`);
    const holdsUp = liveGame(room)?.board.toMove === seat && context.now - room.movedAt >= OVERDUE_AFTER;
    if (context.goneFor(seat) === null && !holdsUp) refuse('still-here', `${name} is still here`);
  }
  beginStandIn(tx, seat);
}

export function endStandIn(tx: Transaction, seat: number): void {
  if (!tx.room.seats[seat]?.standIn) return;
  tx.emit({ type: 'stand-in', seat, on: false }, { type: 'notice', seat, kind: 'returned' });
}

/** The old seats that remain at a resized table: empty seats go first, then bots, each from the end. */
function seatsKept({ seats }: RoomState, players: number): number[] {
  const kept = seats.map((_, seat) => seat);
  for (const isSpare of [(seat: number) => seats[seat] === null, (seat: number) => seats[seat]?.bot !== null]) {
    while (kept.length > players && kept.some(isSpare)) kept.splice(kept.findLastIndex(isSpare), 1);
  }
  if (kept.length <= players) return kept;
  return refuse('too-many-people', `${kept.length} people are seated. Remove someone first`, { people: kept.length });
}

const differ = (a: object, b: object): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** People who left a game over days are counting on its clock, so it gets no shorter behind their backs. */
function changeSettings(tx: Transaction, settings: Settings): void {
  const { room, context } = tx;
  const { overDays, turnSeconds } = room.settings;
  const hurries = overDays && (!settings.overDays || Number(settings.turnSeconds) < Number(turnSeconds));
  const isAway = (occupant: Seat | null, seat: number): boolean =>
    isPerson(occupant) && isPersonPlaying(occupant) && context.goneFor(seat) !== null;
  if (hurries && liveGame(room) && room.seats.some(isAway)) {
    refuse('people-away', 'A game over days can be given less time only while everyone is here');
  }
  tx.emit({ type: 'settings', settings });
  if ((overDays || settings.overDays) && settings.turnSeconds !== turnSeconds) tx.emit({ type: 'timer', timer: null });
}

export function configure(tx: Transaction, change: Extract<Command, { type: 'configure' }>): void {
  const { room } = tx;
  const { game = room.setUp.game, players = room.setUp.players } = change;
  if (change.game !== undefined || change.players !== undefined || change.rules !== undefined) {
    requireWaiting(room);
    const kept = game === room.setUp.game ? room.setUp.chosen : {};
    const setUp = readSetUp(game, players, change.rules === undefined ? kept : change.rules);
    if (differ(setUp, room.setUp)) tx.emit({ type: 'set-up', ...setUp, from: seatsKept(room, players) });
  }
  const settings = readSettings(room.settings, change.settings);
  if (differ(settings, room.settings)) changeSettings(tx, settings);
}
