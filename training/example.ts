// What is learnt from one decision, and how many of them are packed to pass between threads.
import type { NetworkName } from '../src/bots/ten-pennies/evaluator.ts';
import { FEATURE_COUNTS } from '../src/bots/ten-pennies/features.ts';

export interface Position {
  readonly network: NetworkName;
  readonly features: Float32Array;
  /** In the networks' units. For the choice made, it is what that came to be worth; for a rival, how much more. */
  readonly target: number;
  readonly weight: number;
}

/** The choice made, and then its rivals. Luck mostly cancels between them, so their gaps can be given more weight. */
export type Example = readonly Position[];

export const MOST_RIVALS = 2;

const FEATURES = FEATURE_COUNTS.waiting;
/** A position is its features, 1 if it is for the `down` network, its target and its weight. */
const POSITION = FEATURES + 3;
const EXAMPLE = (1 + MOST_RIVALS) * POSITION;

export function packExamples(examples: readonly Example[]): Float32Array {
  const packed = new Float32Array(examples.length * EXAMPLE);
  for (const [index, example] of examples.entries()) {
    for (const [place, { network, features, target, weight }] of example.entries()) {
      const at = index * EXAMPLE + place * POSITION;
      packed.set(features, at);
      packed.set([network === 'down' ? 1 : 0, target, weight], at + FEATURES);
    }
  }
  return packed;
}

export const countExamples = (packed: Float32Array): number => packed.length / EXAMPLE;

export function exampleAt(packed: Float32Array, index: number): Example {
  const example: Position[] = [];
  for (let at = index * EXAMPLE; at < (index + 1) * EXAMPLE && packed[at + FEATURES + 2] > 0; at += POSITION) {
    example.push({
      network: packed[at + FEATURES] === 1 ? 'down' : 'waiting',
      features: packed.subarray(at, at + FEATURES),
      target: packed[at + FEATURES + 1],
      weight: packed[at + FEATURES + 2],
    });
  }
  return example;
}
