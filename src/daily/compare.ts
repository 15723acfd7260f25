// How `expert` does in the player's seat, and where it would have played otherwise.
import { type Bot, positionSeed } from '../bots/bot.ts';
import { findBot } from '../bots/index.ts';
import { BOTS_VERSION } from '../bots/version.ts';
import { wordsOf } from '../core/card.ts';
import { type State, sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { type GameRecord, replay } from '../core/record.ts';
import { makeView } from '../core/view.ts';
import { type AnyGame, findGame, type GameId } from '../games/index.ts';
import { dailyDeal } from './deal.ts';
import { DAILY_BOT, DAILY_SEAT } from './games.ts';
import type { Outcome } from './result.ts';
import { playRound, replayRound } from './round.ts';

export interface Parting {
  /** The player's move's place in the log, from 0. */
  readonly index: number;
  /** Both in notation. */
  readonly move: string;
  readonly expert: string;
}

export interface Comparison {
  /** The version of the bots that made it. */
  readonly bots: number;
  /** Of `expert`'s own round. */
  readonly outcome: Outcome;
  readonly moves: readonly string[];
  /** How often the player had a choice. */
  readonly choices: number;
  /** In the order of the player's round. */
  readonly partings: readonly Parting[];
}

interface OwnMove {
  readonly index: number;
  readonly before: State;
  readonly move: unknown;
  /** The state when the turn has passed on, after this move and any that followed it. */
  readonly run: { after: State };
}

function ownMoves(game: AnyGame, record: GameRecord): OwnMove[] {
  const own: OwnMove[] = [];
  replay(game, record, {
    before(entry, state, index) {
      if (!('seat' in entry) || entry.seat !== DAILY_SEAT) return;
      const last = own.at(-1);
      const run = last?.index === index - 1 ? last.run : { after: state };
      own.push({ index, before: game.clone(state), move: entry.move, run });
    },
    after(_, state, index) {
      const last = own.at(-1);
      if (last?.index === index) last.run.after = game.clone(state);
    },
  });
  return own;
}

/** The moves that a bot would make until the turn passes on, and the state then. */
function runOf(game: AnyGame, bot: Bot, from: State): { first: unknown; after: State } {
  const state = game.clone(from);
  const moves: unknown[] = [];
  while (state.board.toMove === DAILY_SEAT) {
    moves.push(bot(sightOf(state, DAILY_SEAT), seededRandom(positionSeed(makeView(game, state, DAILY_SEAT)))));
    game.apply(state, moves.at(-1));
  }
  return { first: moves[0], after: state };
}

/** Laying the same cards in another order is no difference, so it is the hands that are left that are compared. */
export function partingsFrom(game: AnyGame, record: GameRecord, bot: Bot): Pick<Comparison, 'choices' | 'partings'> {
  const handIn = ({ hands }: State): string => `${game.cardsIn(hands[DAILY_SEAT]).toSorted((a, b) => a - b)}`;
  const gist = (move: unknown): string => `${wordsOf(game.makeMove(move)).toSorted()}`;
  const own = ownMoves(game, record);
  const choices = own.filter(({ before }) => game.legalMoves(sightOf(before, DAILY_SEAT)).length > 1);
  const partings = choices.flatMap(({ index, before, move, run }) => {
    const { first, after } = runOf(game, bot, before);
    const isMadeInTurn = own.some((each) => each.run === run && each.index >= index && gist(each.move) === gist(first));
    if (isMadeInTurn || handIn(after) === handIn(run.after)) return [];
    return { index, move: game.makeMove(move), expert: game.makeMove(first) };
  });
  return { choices: choices.length, partings };
}

/** For a finished round, by its moves. The same question always gets the same answer. Throws `Refused`. */
export function compareDaily(
  asked: { game: GameId; date: string; moves: readonly string[] },
  bot = 'expert',
): Comparison {
  const game = findGame(asked.game);
  const deal = dailyDeal(game.id, asked.date);
  const expert = findBot(game, bot);
  const { record } = replayRound(game.id, deal, asked.moves);
  const { outcome, moves } = playRound(game.id, deal, expert, findBot(game, DAILY_BOT));
  return { bots: BOTS_VERSION, outcome, moves, ...partingsFrom(game, record, expert) };
}
