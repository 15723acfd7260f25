// Saves a game without ever losing a file: it replaces only what it wrote itself, and otherwise takes a new name.
import { randomUUID } from 'node:crypto';
import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import type { GameRecord } from '../../../core/record.ts';
import { makeRecordText } from '../../../core/record-text.ts';
import { causeOf, codeOf, Failure } from '../../failure.ts';

/** Whether a file holds exactly this text. */
export function holds(path: string, text: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size === Buffer.byteLength(text) && readFileSync(path, 'utf8') === text;
  } catch {
    return false;
  }
}

/** Replaces the file in one step, so that a full disk leaves the last save as it was. */
function replace(path: string, text: string): void {
  const real = realpathSync(path);
  const temporary = `${real}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    writeFileSync(temporary, text, { flag: 'wx', mode: statSync(real).mode, flush: true });
    renameSync(temporary, real);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Writes `game.json`, or else `game-2.json`, `game-3.json` and so on. Returns the name it took. */
function create(wanted: string, text: string): string {
  const { dir, name, ext } = parse(wanted);
  const [, stem, number] = /^(.*?)(?:-([1-9]\d{0,2}))?$/s.exec(name) as RegExpExecArray;
  let path = wanted;
  for (let next = Number(number ?? 1) + 1; ; next++) {
    try {
      writeFileSync(path, text, { flag: 'wx', flush: true });
      return path;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    path = format({ dir, name: `${stem}-${next}`, ext });
  }
}

export class SaveFile {
  private path: string;
  /** What `path` held when this game last wrote it. */
  private written: string | null = null;
  /** A saved game that may be continued in place, for as long as none of its entries is taken back. */
  private resumed: GameRecord | null;

  constructor(path: string, resumed: GameRecord | null = null) {
    this.path = path;
    this.resumed = resumed;
    this.written = resumed && makeRecordText(resumed);
  }

  /** Returns the file's name, which is a numbered one if the name wanted was taken. Throws `Failure`. */
  save(record: GameRecord, wanted: string = this.path): string {
    const text = makeRecordText(record);
    const losesNothing = this.resumed?.log.every((entry, place) => entry === record.log[place]) ?? true;
    try {
      if (wanted === this.path && losesNothing && this.written !== null && holds(wanted, this.written))
        replace(wanted, text);
      else {
        this.path = create(wanted, text);
        this.resumed = null;
      }
    } catch (error) {
      throw new Failure('cannot-write', `Cannot save the game as ${wanted}: ${causeOf(error)}`);
    }
    this.written = text;
    return this.path;
  }
}
