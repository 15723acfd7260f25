// Finds which moves are clearly worse than a given one, by playing all of them out on the same deals.
import type { Game } from '../../../core/game.ts';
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

/**
 * The rivals that are clearly worse than `best`, the nearest first. A rival is tried until that is shown, or until
 * further deals are unlikely to show it. `isEnough` is told which might still be worse, and ends the trial with null.
 */
export function clearlyWorse(
  game: Game,
  playOuts: PlayOuts,
  [best, ...rivals]: readonly unknown[],
  { batch, mostBatches, margin, errors }: Trial,
  random: Random,
  isEnough: (worse: readonly unknown[]) => boolean,
): unknown[] | null {
  let open = rivals.map((move) => ({ move, losses: 0, variances: 0 }));
  const worse: { move: unknown; loss: number }[] = [];
  for (let batches = 1; open.length > 0; batches++) {
    const [, ...estimates] = estimate(game, playOuts, [best, ...open.map(({ move }) => move)], batch, random);
    open = open.filter((rival, place) => {
      rival.losses -= estimates[place].gain;
      rival.variances += estimates[place].error ** 2;
      const loss = rival.losses / batches;
      const error = Math.sqrt(rival.variances) / batches;
      if (loss - errors * error > margin) {
        worse.push({ move: rival.move, loss });
        return false;
      }
      const lastError = error * Math.sqrt(batches / mostBatches);
      return loss + (error - lastError) - errors * lastError > margin;
    });
    if (!isEnough([...worse, ...open].map(({ move }) => move))) return null;
  }
  return worse.sort((a, b) => a.loss - b.loss).map(({ move }) => move);
}
