import type { GameTypes, Sight } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import type { SearchProblem } from '../../search.ts';
import type { Grade, Theme } from '../puzzle.ts';

/** What is counted while mining: a theme, or one answer of a theme that has only two. */
export interface Kind {
  readonly theme: Theme;
  /** How many to find. */
  readonly count: number;
  /** The most of them that may have a grade, where that is limited. */
  readonly most: Readonly<Partial<Record<Grade, number>>>;
}

export type PlayOuts<T extends GameTypes = GameTypes> = Pick<SearchProblem<T>, 'deal' | 'play' | 'value'>;

/** One search: how it plays, how long it goes on, and what it must show. */
export interface Trial<T extends GameTypes = GameTypes> {
  /** `best` is the move that is to be proved, once there is one. */
  playOuts(sight: Sight<T>, random: Random, best?: T['move']): PlayOuts<T>;
  /** The deals that every move is tried on before any is judged, and between one judgement and the next. */
  readonly batch: number;
  readonly mostBatches: number;
  /** A move is clearly worse when it is behind by `margin` after `errors` standard errors are taken off. */
  readonly margin: number;
  readonly errors: number;
}

/** A puzzle whose answer needs no search. */
export interface ExactAnswer<Move> {
  readonly kind: string;
  readonly solution: readonly Move[];
  readonly tempting: Move;
}

/** All that the miner needs of a game. */
export interface PuzzleSettings<T extends GameTypes = GameTypes> {
  /** The numbers of players, which the games take in turn. */
  readonly tables: readonly number[];
  /** After this many games the limits on grades are dropped, so that a rare grade cannot hold a mining up. */
  readonly gamesForGrades: number;
  readonly kinds: Readonly<Record<string, Kind>>;
  /** A quick test for the kinds of puzzle that a search might find here. The legal moves must be all that there are. */
  kindsAt(sight: Sight<T>): readonly string[];
  /** The kind of puzzle that these two moves make, or null if it would be trivial. */
  kindOf(sight: Sight<T>, best: T['move'], wrong: T['move'], grade: Grade): string | null;
  /** The most moves that one puzzle may accept. */
  readonly mostAnswers: number;
  exactAnswer?(sight: Sight<T>): ExactAnswer<T['move']> | null;
  /** Positions with the same outline are too alike to be two puzzles. */
  outline(sight: Sight<T>): string;
  /** The short searches, cheapest first. One of them has `expert`'s play-outs. */
  readonly shortTrials: readonly Trial<T>[];
  /** Its play-outs go to the end of the round, and owe nothing to `expert`. */
  readonly longTrial: Trial<T>;
}
