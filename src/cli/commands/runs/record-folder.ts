// Where a run keeps its records. Numbers go on from the highest already there, so no file is ever replaced.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '../../../core/record.ts';
import { makeRecordText } from '../../../core/record-text.ts';
import { causeOf, Failure } from '../../failure.ts';

export interface RecordFolder {
  readonly path: string;
  /** The number in the first game's file name. */
  readonly first: number;
}

const cannotWrite = (path: string, error: unknown): Failure =>
  new Failure('cannot-write', `Cannot write records in ${path}: ${causeOf(error)}`);

export function openRecordFolder(path: string, game: string): RecordFolder {
  try {
    mkdirSync(path, { recursive: true });
    const ours = new RegExp(`^${game}-(\\d{1,15})\\.json$`);
    const last = readdirSync(path).reduce((most, name) => Math.max(most, Number(ours.exec(name)?.[1] ?? 0)), 0);
    return { path, first: last + 1 };
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export function writeRecord({ path, first }: RecordFolder, index: number, record: GameRecord): void {
  const name = `${record.game}-${String(first + index).padStart(6, '0')}.json`;
  try {
    writeFileSync(join(path, name), makeRecordText(record), { flag: 'wx' });
  } catch (error) {
    throw cannotWrite(path, error);
  }
}
