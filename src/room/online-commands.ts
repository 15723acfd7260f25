// The commands that only an online table takes.
import { type OnlineCommand, type OnlineCommands, requireOver, requireSender } from './commands.ts';
import { contribute } from './dealing.ts';
import { readChat } from './input.ts';
import * as seating from './seating.ts';
import { answerTakeBack, askToTakeBack } from './take-back.ts';
import type { Transaction } from './transaction.ts';

function decideForSeat(
  tx: Transaction,
  seat: number,
  command: Exclude<OnlineCommand, { type: 'sit' | 'add-bot' }>,
): void {
  switch (command.type) {
    case 'chat':
      tx.emit({ type: 'said', seat, kind: command.kind, text: readChat(command.text) });
      break;
    case 'contribute':
      contribute(tx, seat, command.contribution, command.commitment);
      break;
    case 'stand-in':
      seating.askForStandIn(tx, seat, command.seat);
      break;
    case 'leave':
      seating.leave(tx, seat);
      break;
    case 'claim-host':
      seating.claimHost(tx, seat);
      break;
    case 'rematch':
      requireOver(tx.room);
      if (tx.room.rematch === null) tx.emit({ type: 'rematch', id: command.id });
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
    case 'reissue':
      seating.reissue(tx, command.seat, command.key);
      break;
    default:
      command satisfies never;
  }
}

export const onlineCommands: OnlineCommands = (tx, key, command) => {
  if (command.type === 'sit') {
    const seat = seating.sit(tx, command.name, command.key, command.program);
    if (command.contribution !== undefined) contribute(tx, seat, command.contribution);
    return seat;
  }
  const seat = requireSender(tx.room, key, command);
  if (command.type === 'add-bot') return seating.addBot(tx, command.bot);
  decideForSeat(tx, seat, command);
  return command.type === 'reissue' ? command.seat : seat;
};
