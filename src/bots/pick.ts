import type { Random } from '../core/random.ts';

const STEPS = 2 ** 30;

/** From 0 up to, but not including, 1. */
export const fraction = (random: Random): number => random.below(STEPS) / STEPS;

/** A place, picked in proportion to its weight, or -1 if the weights are all zero. */
export function pickWeighted(weights: ArrayLike<number>, random: Random): number {
  let total = 0;
  for (let place = 0; place < weights.length; place++) total += weights[place];
  let left = fraction(random) * total;
  let last = -1;
  for (let place = 0; place < weights.length && left >= 0; place++) {
    if (weights[place] <= 0) continue;
    last = place;
    left -= weights[place];
  }
  return last;
}
