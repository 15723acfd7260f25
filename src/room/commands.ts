// Turns a person's command into events, or refuses it.
import { contribute } from './dealing.ts';
import { readChat } from './input.ts';
import { giveOrders } from './orders.ts';
import { answer, askOf, canUndo, extendCountdown, withdraw } from './prompts.ts';
import { ASKS, type Command } from './protocol.ts';
import * as seating from './seating.ts';
import { type RoomState, seatOfKey, statusOf } from './state.ts';
import { answerTakeBack, askToTakeBack } from './take-back.ts';
import { refuse, requirePlaying, requireWaiting, type Transaction } from './transaction.ts';

const HOST_ONLY: readonly Command['type'][] = ['add-bot', 'remove', 'configure', 'start', 'end', 'reissue'];

export const requireSeat = (room: RoomState, key: string | null): number =>
  seatOfKey(room, key) ?? refuse('bad-token', 'That token holds no seat at this table');

export function requireOver(room: RoomState): void {
  if (statusOf(room) !== 'over') refuse('not-over', 'The game is not over yet');
}

function start(tx: Transaction): void {
  requireWaiting(tx.room);
  const empty = tx.room.seats.filter((seat) => seat === null).length;
  if (empty > 0) refuse('seats-empty', `Every seat must be taken first: ${empty} still empty`, { empty });
  tx.emit({ type: 'started', at: tx.context.now });
}

function decideForSeat(tx: Transaction, seat: number, command: Exclude<Command, { type: 'sit' | 'add-bot' }>): void {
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
    case 'chat':
      tx.emit({ type: 'said', seat, kind: command.kind, text: readChat(command.text) });
      break;
    case 'contribute':
      contribute(tx, seat, command.contribution, command.commitment);
      break;
    case 'stand-in':
      seating.askForStandIn(tx, seat, command.seat);
      break;
    case 'return':
      seating.endStandIn(tx, seat);
      break;
    case 'leave':
      seating.leave(tx, seat);
      break;
    case 'claim-host':
      seating.claimHost(tx, seat);
      break;
    case 'rematch':
      requireOver(room);
      if (room.rematch === null) tx.emit({ type: 'rematch', id: command.id });
      break;
    case 'undo':
      if (!canUndo(room, seat)) refuse('nothing-to-undo', 'There is nothing to take back');
      tx.emit({ type: 'undone', seat, at: tx.context.now });
      break;
    case 'take-back':
      askToTakeBack(tx, seat);
      break;
    case 'answer-take-back':
      answerTakeBack(tx, seat, command.prompt, command.agree);
      break;
    case 'remove':
      seating.remove(tx, seat, command.seat);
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
    case 'reissue':
      seating.reissue(tx, command.seat, command.key);
      break;
    default:
      command satisfies never;
  }
}

function decideNewCommand(tx: Transaction, key: string | null, command: Command): number {
  if (command.type === 'sit') {
    const seat = seating.sit(tx, command.name, command.key);
    if (command.contribution !== undefined) contribute(tx, seat, command.contribution);
    return seat;
  }
  const seat = requireSeat(tx.room, key);
  if (HOST_ONLY.includes(command.type) && seat !== tx.room.host) refuse('not-host', 'Only the host can do that');
  if (command.type === 'add-bot') return seating.addBot(tx, command.bot);
  decideForSeat(tx, seat, command);
  if (command.type === 'reissue') return command.seat;
  // Resizing can move the sender.
  return seatOfKey(tx.room, key) ?? seat;
}

/**
 * Returns the seat that the command took or filled, or else the sender's. A `request` that has been carried out gets
 * the same answer again, and changes nothing. Throws `Refused`.
 */
export function decide(tx: Transaction, key: string | null, command: Command, request?: string): number {
  if (request === undefined) return decideNewCommand(tx, key, command);
  const earlier = tx.room.handled.find((each) => each.request === request);
  if (earlier) return earlier.seat;
  const seat = decideNewCommand(tx, key, command);
  tx.emit({ type: 'handled', seat, request });
  return seat;
}
