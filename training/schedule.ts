// How a run is divided into steps, and how fast each learns.

/** Fixed, so that the weights are the same on any number of cores. */
export const TASKS_A_STEP = 16;
const MOST_ROUNDS_A_TASK = 20;
/** What is learnt in one step shows only in the next, so even a short run needs many. */
const FEWEST_STEPS = 200;
const RATE = 7e-4;
/** Between these steps the rate falls along a parabola, as far as `least` of itself. A low rate averages more luck away. */
const SLOWING = { from: 130, to: 650, least: 0.1 };
/** The share of a run, at its end, in which the rate falls to nothing. */
const ENDING = 0.2;

export interface Schedule {
  readonly steps: number;
  readonly roundsATask: number;
}

export function scheduleOf(rounds: number): Schedule {
  const roundsATask = Math.min(MOST_ROUNDS_A_TASK, Math.ceil(rounds / TASKS_A_STEP / FEWEST_STEPS));
  return { roundsATask, steps: Math.ceil(rounds / TASKS_A_STEP / roundsATask) };
}

/** `step` counts from 0. */
export function rateAt({ steps }: Schedule, step: number): number {
  const toGo = Math.max(0, Math.min(1, (SLOWING.to - step) / (SLOWING.to - SLOWING.from)));
  return RATE * Math.max(SLOWING.least, toGo ** 2) * Math.min(1, (steps - step) / (ENDING * steps));
}

/** Whether runs of two lengths are the same for their first `steps`, so that one can go on from the other. */
export const beginAlike = (one: Schedule, other: Schedule, steps: number): boolean =>
  one.roundsATask === other.roundsATask &&
  steps < Math.min(one.steps, other.steps) &&
  rateAt(one, steps - 1) === rateAt(other, steps - 1);
