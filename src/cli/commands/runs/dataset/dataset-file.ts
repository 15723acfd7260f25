// The file that `simulate --dataset` writes. It appears whole or not at all.
import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, lstatSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ENCODING_VERSION } from '../../../../bots/encoding/encoding.ts';
import { encodingOf } from '../../../../bots/encoding/games.ts';
import { causeOf, Failure, WrongCall } from '../../../failure.ts';
import { publicName } from '../../../lineup.ts';
import type { Plan } from '../plan.ts';
import { constantEntry, npyEntry } from './npy.ts';
import { COLUMNS, type Column, type GameRows } from './rows.ts';
import { Spool } from './spool.ts';
import { type ZipEntry, zip } from './zip.ts';

/** The version of the file's arrays, apart from that of the encoding in them. */
const FORMAT = 1;
const COLUMN_NAMES = Object.keys(COLUMNS) as Column[];

export class DatasetFile {
  readonly path: string;
  rows = 0;
  private readonly force: boolean;
  /** Beside the file, since renaming cannot cross disks. */
  private readonly partial: string;
  private readonly spools: Record<string, Spool>;

  /** Fails before any game is played if the file cannot be written, or is there and `force` is not set. */
  constructor(path: string, force: boolean) {
    if (!/[^\\/]$/.test(path)) throw new WrongCall('--dataset takes the name of a file, such as games.npz');
    this.path = path;
    this.force = force;
    this.partial = join(dirname(path), `potluck-${randomUUID()}.partial`);
    this.spools = this.writing(() => {
      this.requireFree();
      mkdirSync(dirname(path), { recursive: true });
      return Object.fromEntries(COLUMN_NAMES.map((name) => [name, new Spool(`${this.partial}.${name}`)]));
    });
  }

  /** Games must come in order. */
  add({ count, pieces }: GameRows): void {
    this.writing(() => {
      for (const [column, piece] of pieces) this.spools[column].add(piece);
    });
    this.rows += count;
  }

  finish(plan: Plan): void {
    this.writing(() => {
      this.writePartial(zip(this.entries(plan)));
      this.requireFree(`. It came during the run, so the dataset is in ${this.partial}`);
      renameSync(this.partial, this.path);
    });
  }

  private entries({ game, players, rules, games, seed, bots }: Plan): ZipEntry[] {
    const { observationNames, actionNames } = encodingOf(game);
    const run = JSON.stringify({ game, players, rules, games, seed, bots: bots.map(publicName) });
    const constants = { format: FORMAT, version: ENCODING_VERSION, run, observationNames, actionNames };
    const widths: Partial<Record<Column, number[]>> = {
      observation: [observationNames.length],
      mask: [actionNames.length],
    };
    return [
      ...Object.entries(constants).map(([name, value]) => constantEntry(name, value)),
      ...COLUMN_NAMES.map((name) =>
        npyEntry(name, COLUMNS[name], [this.rows, ...(widths[name] ?? [])], this.spools[name].values()),
      ),
    ];
  }

  private writePartial(chunks: Iterable<Uint8Array>): void {
    const file = openSync(this.partial, 'wx');
    try {
      for (const chunk of chunks) writeFileSync(file, chunk);
      fsyncSync(file);
    } catch (error) {
      rmSync(this.partial);
      throw error;
    } finally {
      closeSync(file);
    }
  }

  private requireFree(advice?: string): void {
    const found = lstatSync(this.path, { throwIfNoEntry: false });
    if (!found || (this.force && found.isFile())) return;
    const usual = found.isFile() ? '. Add --force to replace it' : ', and is not a plain file';
    throw new Failure('file-exists', `${this.path} is already there${advice ?? usual}`);
  }

  private writing<Value>(write: () => Value): Value {
    try {
      return write();
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure('cannot-write', `Cannot write ${this.path}: ${causeOf(error)}`);
    }
  }
}
