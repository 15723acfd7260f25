import type { GameTypes, Sight } from '../core/game.ts';
import { type Random, seededRandom } from '../core/random.ts';
import { parseView } from '../core/view.ts';
import { type AnyGame, findGame, type GameView } from '../games/index.ts';

/** Chooses a move for the seat in `toMove`. It is given one seat's sight, so it cannot peek. */
export type Bot<T extends GameTypes = GameTypes> = (sight: Sight<T>, random: Random) => T['move'];

/** What a game's `casual.ts` and `strong.ts` export. The page's bot for a level is the plain one unless it is given. */
export interface QuickBots<T extends GameTypes = GameTypes> {
  readonly casual: Bot<T>;
  readonly pageCasual?: Bot<T>;
  readonly strong: Bot<T>;
  readonly pageStrong?: Bot<T>;
}

export const quickBot = (bots: QuickBots, level: 'casual' | 'strong', page = false): Bot =>
  (page && bots[level === 'casual' ? 'pageCasual' : 'pageStrong']) || bots[level];

/** A decision for a bot, as JSON, so that it can be sent to a worker. */
export interface Question {
  readonly bot: string;
  readonly view: GameView;
  readonly seed: string;
  /** The share of its budget that `expert` may use, from 0 to 1 (the default). At 0 it does not search. */
  readonly effort?: number;
}

/** A seed that follows from the seat's own view, so that the same cards and the same play get the same answer anywhere. */
export const positionSeed = ({ round, moves, hand }: Pick<GameView, 'round' | 'moves' | 'hand'>): string =>
  `${round}/${moves.length}/${hand}`;

type BotFinder = (game: AnyGame, name: string, effort?: number) => Bot;

/** The move, in notation, of the bot that `findBot` gives for the question. */
export function answer({ bot, view, seed, effort }: Question, findBot: BotFinder): string {
  const game = findGame(view.game);
  return game.makeMove(findBot(game, bot, effort)(parseView(game, view), seededRandom(seed)));
}
