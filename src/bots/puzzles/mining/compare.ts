// Finds which moves are clearly worse than a given one, by playing all of them out on the same deals.
import type { Game, Sight } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { type Estimate, search } from '../../search.ts';
import type { PlayOuts, Trial } from './settings.ts';

/** How each move does beside the first, over exactly this many deals. */
export function estimate(
  game: Game,
  playOuts: PlayOuts,
  candidates: readonly unknown[],
  deals: number,
  random: Random,
): Estimate[] {
  let dealt = 0;
  const problem = {
    ...playOuts,
    candidates,
    batch: deals,
    negligible: 0,
    deal() {
      dealt++;
      return playOuts.deal();
    },
    work: () => (dealt < deals ? 0 : Number.POSITIVE_INFINITY),
  };
  return search(game, problem, Number.MAX_VALUE, random, false).estimates;
}

/** How a move did in a trial, beside the best one. */
export interface Rival {
  readonly move: unknown;
  /** How far behind it is, and the standard error of that. */
  readonly loss: number;
  readonly error: number;
  readonly isClearlyWorse: boolean;
}

/**
 * Tries each rival until it is clearly worse than `best`, or further deals are unlikely to show that it is. They are
 * returned nearest first. `isEnough` is told which may still prove worse, and can end the trial with null.
 */
export function runTrial(
  game: Game,
  sight: Sight,
  [best, ...moves]: readonly unknown[],
  trial: Trial,
  random: Random,
  isEnough: (worse: readonly unknown[]) => boolean,
): Rival[] | null {
  const { batch, mostBatches, margin, errors } = trial;
  const playOuts = trial.playOuts(sight, random, best);
  const rivals = moves.map((move) => ({ move, loss: 0, error: 0, isClearlyWorse: false }));
  let open = rivals;
  for (let batches = 1; open.length > 0; batches++) {
    const [, ...estimates] = estimate(game, playOuts, [best, ...open.map(({ move }) => move)], batch, random);
    open = open.filter((rival, place) => {
      rival.loss += (-estimates[place].gain - rival.loss) / batches;
      rival.error = Math.sqrt((rival.error * (batches - 1)) ** 2 + estimates[place].error ** 2) / batches;
      rival.isClearlyWorse = rival.loss - errors * rival.error > margin;
      if (rival.isClearlyWorse || batches === mostBatches) return false;
      const lastError = rival.error * Math.sqrt(batches / mostBatches);
      return rival.loss + (rival.error - lastError) - errors * lastError > margin;
    });
    if (!isEnough([...clearlyWorse(rivals), ...open.map(({ move }) => move)])) return null;
  }
  return rivals.sort((a, b) => a.loss - b.loss);
}

export const clearlyWorse = (rivals: readonly Rival[]): unknown[] =>
  rivals.filter(({ isClearlyWorse }) => isClearlyWorse).map(({ move }) => move);
