// What a table that is played over days does for the people who are away.
import { makeEntry } from '../core/entry.ts';
import { type State, sightOf } from '../core/game.ts';
import { answerFor } from './automatic-answers.ts';
import { isPersonPlaying, liveGame, offerReach, type RoomState, turnOf } from './state.ts';
import type { Transaction, TransactionContext } from './transaction.ts';

/** The log entry for the only move of the seat to move, if that leaves its hand as it is. */
function forcedPass({ game }: RoomState, state: State, seat: number): string | null {
  const [move, ...others] = game.legalMoves(sightOf(state, seat));
  if (others.length > 0) return null;
  const after = game.clone(state);
  game.apply(after, move);
  const handIn = ({ hands }: State): string => `${game.cardsIn(hands[seat])}`;
  return handIn(after) === handIn(state) ? makeEntry(game, { seat, move }) : null;
}

/** What is due for an absent person to move: an answer to an offer out of turn, or a forced pass. */
export function dueForAbsent(room: RoomState, context: TransactionContext): ((tx: Transaction) => void) | null {
  const state = room.settings.overDays ? liveGame(room) : null;
  const seat = state?.board.toMove ?? null;
  if (!state || seat === null || !isPersonPlaying(room.seats[seat]) || context.goneFor(seat) === null) return null;
  if (offerReach(room).length > 0) return seat === turnOf(room) ? null : (tx) => answerFor(tx, seat);
  const text = forcedPass(room, state, seat);
  return text === null ? null : (tx) => tx.emit({ type: 'entry', text, at: context.now });
}
