// The part of `fold.ts` that keeps track of the move that can be taken back.
import { listOf } from '../core/linked-list.ts';
import { replay } from '../core/record.ts';
import type { TakeBackEvent } from './events.ts';
import type { TakeBackRequest } from './protocol.ts';
import { type LastMove, type RoomState, roundOf, type StartedGame } from './state.ts';

/** Whether the move that has just been played showed anyone a hidden card, ended a round or called for a shuffle. */
export function hasRevealed({ state, events }: StartedGame, eventsBefore: StartedGame['events']): boolean {
  for (let link = events; link && link !== eventsBefore; link = link.before) if ('secret' in link.last) return true;
  return state.board.toMove === null;
}

/** Replays the log, which is rare, so that no move has to save a copy of the game. */
function withoutLastMove({ game, setUp, started, lastMove }: RoomState): StartedGame {
  const log = started?.log?.before ?? null;
  const state = replay(game, { ...setUp, log: listOf(log) });
  return { ...(started as StartedGame), state, log, events: (lastMove as LastMove).eventsBefore };
}

export function foldTakeBack(room: RoomState, event: TakeBackEvent): void {
  const open = room.takeBack as TakeBackRequest;
  switch (event.type) {
    case 'take-back-asked': {
      const { seat, others, endsAt } = event;
      const round = roundOf(room);
      const move = room.game.makeMove((room.lastMove as LastMove).move);
      room.takeBack = { prompt: `t${room.seq}`, seat, move, waitingFor: others, deadline: endsAt };
      room.takeBacksAsked = [...room.takeBacksAsked.filter((asked) => asked.round === round), { seat, round }];
      room.lastMove = { ...(room.lastMove as LastMove), asked: true };
      if (endsAt !== null) room.timer = null;
      return;
    }
    case 'take-back-agreed':
      room.takeBack = { ...open, waitingFor: open.waitingFor.filter((seat) => seat !== event.seat) };
      return;
    case 'take-back-closed':
      room.takeBack = null;
      room.movedAt = event.at;
      if (event.granted) {
        room.started = withoutLastMove(room);
        room.lastMove = null;
      } else if (open.deadline !== null) {
        // Automatic answers start their wait again. One that came at once would be known for what it is.
        room.decision = { ...room.decision, since: event.at };
      }
  }
}
