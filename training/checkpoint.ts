import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { ByNetwork } from './networks.ts';
import type { Schedule } from './schedule.ts';

/** All that a run needs to go on exactly as if it had not stopped. */
export interface Checkpoint {
  readonly seed: string;
  readonly schedule: Schedule;
  /** How many are done. */
  readonly steps: number;
  readonly states: ByNetwork<Float32Array>;
  /** The examples that the learner remembers. */
  readonly packs: readonly Float32Array[];
  /** The weights with which the next step's rounds are played. */
  readonly inPlay: ByNetwork<Float32Array>;
}

/** The old checkpoint stays whole until the new one is. */
export function saveCheckpoint(path: string, checkpoint: Checkpoint): void {
  writeFileSync(`${path}.new`, serialize(checkpoint));
  renameSync(`${path}.new`, path);
}

export const loadCheckpoint = (path: string): Checkpoint => deserialize(readFileSync(path));
