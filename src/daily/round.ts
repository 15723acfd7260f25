// Plays a daily round without a room, just as a room would.
import { type Bot, positionSeed } from '../bots/bot.ts';
import { type Entry, enter, makeEntry, parseEntry } from '../core/entry.ts';
import { type FixedDeal, fixedChance } from '../core/fixed-deal.ts';
import { type State, sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { type GameRecord, RECORD_FORMAT } from '../core/record.ts';
import { Refused, refusal } from '../core/refusal.ts';
import { makeSeatView } from '../core/view.ts';
import { findGame, type GameId } from '../games/index.ts';
import { startDaily } from './deal.ts';
import { DAILY_SEAT } from './games.ts';
import { type Outcome, outcomeOf } from './result.ts';

export interface Round {
  readonly outcome: Outcome;
  /** Every seat's moves, as log entries. The deal gives the rest of the log. */
  readonly moves: readonly string[];
  readonly record: GameRecord;
}

/** The entries of a log that are moves. */
export const movesIn = (log: readonly string[]): string[] => log.filter((entry) => /^\d/.test(entry));

/** `next` is also given the entries since the deal. */
function play(id: GameId, deal: FixedDeal, next: (state: State, steps: readonly string[]) => Entry): Round {
  const game = findGame(id);
  const state = startDaily(id);
  const { board } = state;
  const [opening, steps]: string[][] = [[], []];
  for (let shuffles = 0; !board.over; ) {
    const log = board.due === 'cut' || board.due === 'deck' ? opening : steps;
    const entry = board.due ? fixedChance(game, state, deal, shuffles++) : next(state, steps);
    enter(game, state, entry);
    log.push(makeEntry(game, entry));
  }
  const { players, rules } = board;
  const record = { format: RECORD_FORMAT, game: id, players, rules, log: [...opening, ...steps] } as const;
  return { outcome: outcomeOf(id, board), moves: movesIn(steps), record };
}

/** With `player` in the player's seat, and `opponent` in the others. */
export function playRound(id: GameId, deal: FixedDeal, player: Bot, opponent: Bot): Round {
  const game = findGame(id);
  return play(id, deal, (state, moves) => {
    const seat = state.board.toMove as number;
    const seed = positionSeed({ round: state.board.round, moves, hand: makeSeatView(game, state, seat).hand });
    return { seat, move: (seat === DAILY_SEAT ? player : opponent)(sightOf(state, seat), seededRandom(seed)) };
  });
}

function refuseMoves(message: string): never {
  throw new Refused(refusal('bad-moves', message));
}

/** Needs no bot, so it works whatever has become of them. Throws `Refused` unless the moves are a whole, legal round. */
export function replayRound(id: GameId, deal: FixedDeal, moves: readonly string[]): Round {
  const game = findGame(id);
  let made = 0;
  const round = play(id, deal, () =>
    made < moves.length ? parseEntry(game, moves[made++]) : refuseMoves('The moves stop before the round is over'),
  );
  return made === moves.length ? round : refuseMoves('The moves go on after the round is over');
}
