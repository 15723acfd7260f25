import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { ByNetwork } from './networks.ts';

export interface Checkpoint {
  /** The command that made it. Only the same one may go on from it. */
  readonly command: string;
  readonly steps: number;
  readonly states: ByNetwork<Float32Array>;
}

/** The old checkpoint stays whole until the new one is. */
export function saveCheckpoint(path: string, checkpoint: Checkpoint): void {
  writeFileSync(`${path}.new`, serialize(checkpoint));
  renameSync(`${path}.new`, path);
}

export const loadCheckpoint = (path: string): Checkpoint => deserialize(readFileSync(path));
