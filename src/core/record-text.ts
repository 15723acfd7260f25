import type { GameRecord } from './record.ts';

/** JSON with an entry on each line, so that people can read and edit it. */
export function makeRecordText({ log, proof, ...head }: GameRecord): string {
  const entries = log.map((entry) => JSON.stringify(entry)).join(',\n');
  const tail = proof === undefined ? '' : `,"proof":${JSON.stringify(proof)}`;
  return `${JSON.stringify(head).slice(0, -1)},"log":[\n${entries}\n]${tail}}\n`;
}
