// Turns a person's command into events, or refuses it.
import { giveOrders } from './orders.ts';
import { answer, askOf, canUndo, extendCountdown, withdraw } from './prompts.ts';
import { ASKS, type Command } from './protocol.ts';
import * as seating from './seating.ts';
import { type RoomState, seatOfKey, statusOf } from './state.ts';
import { refuse, requirePlaying, requireWaiting, type Transaction } from './transaction.ts';

/** What any table takes, on one device or online. */
const COMMON = ['move', 'extend', 'ask', 'orders', 'withdraw', 'return', 'undo', 'configure', 'start', 'end'] as const;

type CommonCommand = Extract<Command, { type: (typeof COMMON)[number] }>;
export type OnlineCommand = Exclude<Command, CommonCommand>;
/** Decides the rest. A room is handed this, so that the page's own room comes without it. */
export type OnlineCommands = (tx: Transaction, key: string | null, command: OnlineCommand) => number;

const isCommon = (command: Command): command is CommonCommand => COMMON.some((type) => type === command.type);

const HOST_ONLY: readonly Command['type'][] = ['add-bot', 'remove', 'configure', 'start', 'end', 'reissue'];

export const requireSeat = (room: RoomState, key: string | null): number =>
  seatOfKey(room, key) ?? refuse('bad-token', 'That token holds no seat at this table');

/** The sender's seat, if they may give this command. */
export function requireSender(room: RoomState, key: string | null, { type }: Command): number {
  const seat = requireSeat(room, key);
  if (HOST_ONLY.includes(type) && seat !== room.host) refuse('not-host', 'Only the host can do that');
  return seat;
}

export function requireOver(room: RoomState): void {
  if (statusOf(room) !== 'over') refuse('not-over', 'The game is not over yet');
}

function start(tx: Transaction): void {
  requireWaiting(tx.room);
  const empty = tx.room.seats.filter((seat) => seat === null).length;
  if (empty > 0) refuse('seats-empty', `Every seat must be taken first: ${empty} still empty`, { empty });
  tx.emit({ type: 'started', at: tx.context.now });
}

function decideForSeat(tx: Transaction, seat: number, command: CommonCommand): void {
  const { room } = tx;
  switch (command.type) {
    case 'move':
      answer(tx, seat, command.prompt, command.move);
      break;
    case 'extend':
      extendCountdown(tx, seat, command.prompt);
      break;
    case 'ask':
      if (!ASKS.includes(command.ask))
        refuse('bad-setting', `"ask" must be one of ${ASKS.join(', ')}`, { setting: 'ask' });
      if (command.ask !== askOf(room, seat) || !room.seats[seat]?.askChosen)
        tx.emit({ type: 'asked', seat, ask: command.ask });
      break;
    case 'orders':
      giveOrders(tx, seat, command.buy, command.most);
      break;
    case 'withdraw':
      withdraw(tx, seat);
      break;
    case 'return':
      seating.endStandIn(tx, seat);
      break;
    case 'undo':
      if (!canUndo(room, seat)) refuse('nothing-to-undo', 'There is nothing to take back');
      tx.emit({ type: 'undone', seat, at: tx.context.now });
      break;
    case 'configure':
      seating.configure(tx, command);
      break;
    case 'start':
      start(tx);
      break;
    case 'end':
      requirePlaying(room);
      tx.emit({ type: 'notice', seat, kind: 'ended' }, { type: 'ended' });
      break;
    default:
      command satisfies never;
  }
}

function decideNewCommand(tx: Transaction, key: string | null, command: Command, online?: OnlineCommands): number {
  if (!isCommon(command)) {
    if (!online) throw new Error(`Only an online table takes "${command.type}"`);
    return online(tx, key, command);
  }
  const seat = requireSender(tx.room, key, command);
  decideForSeat(tx, seat, command);
  // Resizing can move the sender.
  return seatOfKey(tx.room, key) ?? seat;
}

/**
 * Returns the seat that the command took or filled, or else the sender's. A `request` that has been carried out gets
 * the same answer again, and changes nothing. Throws `Refused`.
 */
export function decide(
  tx: Transaction,
  key: string | null,
  command: Command,
  request?: string,
  online?: OnlineCommands,
): number {
  if (request === undefined) return decideNewCommand(tx, key, command, online);
  const earlier = tx.room.handled.find((each) => each.request === request);
  if (earlier) return earlier.seat;
  const seat = decideNewCommand(tx, key, command, online);
  tx.emit({ type: 'handled', seat, request });
  return seat;
}
