// A seat's token on disk, so that a command which was stopped or killed can have the seat again. The file is named for
// the table and for the process that plays it, so several commands can sit at one table.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { codeOf } from '../../failure.ts';
import { userDataFolder } from '../../user-data.ts';
import type { TableAddress } from './invitation.ts';

const SAVED_SEAT = v.object({ name: v.string(), token: v.pipe(v.string(), v.regex(/^\w+$/)) });
type SavedSeat = v.InferOutput<typeof SAVED_SEAT>;

function isRunning(pid: number): boolean {
  try {
    // In a container, a command often has the same id each time.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** A seat that cannot be read or taken over is as good as none. */
function attempt<Value>(act: () => Value): Value | null {
  try {
    return act();
  } catch {
    return null;
  }
}

export class SeatFile {
  private readonly folder = join(userDataFolder(), 'potluck', 'joined-seats');
  private readonly table: string;
  private readonly path: string;

  constructor({ home, id }: TableAddress) {
    // The server is part of the name, so that a token is never sent to another.
    this.table = createHash('sha256').update(`${home}${id}`).digest('hex').slice(0, 32);
    this.path = join(this.folder, `${this.table}.${process.pid}`);
  }

  /** Takes over a seat whose command has ended, and gives its token. One under another name will do unless `exactly`. */
  claim(name: string, exactly: boolean): string | null {
    const left = (attempt(() => readdirSync(this.folder)) ?? []).flatMap((file) => {
      const [table, pid] = file.split('.');
      if (table !== this.table || isRunning(Number(pid))) return [];
      const path = join(this.folder, file);
      return attempt(() => ({ path, ...v.parse(SAVED_SEAT, JSON.parse(readFileSync(path, 'utf8'))) })) ?? [];
    });
    for (const { path, token } of [...left.filter((seat) => seat.name === name), ...(exactly ? [] : left)]) {
      // Of two commands that start together, only one can rename it.
      if (attempt(() => renameSync(path, this.path)) !== null) return token;
    }
    return null;
  }

  save(seat: SavedSeat): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(this.path, JSON.stringify(seat), { mode: 0o600 });
  }

  remove(): void {
    attempt(() => rmSync(this.path));
  }
}
