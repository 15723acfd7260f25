import { execFile } from 'node:child_process';
import { mkdir, rename, rm, stat, statfs } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Clock } from '../../room/dependencies.ts';
import { builtFile } from '../../server/built-file.ts';
import type { Log } from '../../server/log.ts';
import { sqliteFileIn } from '../../server/store/sqlite.ts';
import { causeOf } from '../failure.ts';
import { backupFile, backupTimes, ifUnlocked, removeUnfinished, unfinished } from './backup-folder.ts';

const SECOND = 1000;
/** Timers stand still while a computer sleeps, so the time is looked at this often. */
const LONGEST_WAIT_MS = 60 * SECOND;
const RETRY_MS = 600 * SECOND;
/** Left free for moves and for SQLite's write-ahead log, on a disk that the store may share. */
const SPARE_BYTES = 32 * 1024 * 1024;

export interface BackupPlan {
  /** The store's folder. */
  readonly data: string;
  readonly folder: string;
  readonly hours: number;
  readonly keep: number;
}

/**
 * Runs `potluck backup`, and resolves with its words for what it copied.
 * A thread would not do: it cannot be stopped in the middle of a copy, and by closing the store's
 * file it would drop the server's locks on it.
 */
const copy = (data: string, target: string, signal: AbortSignal): Promise<string | undefined> =>
  new Promise((resolve, reject) => {
    const args = [fileURLToPath(builtFile('cli/main.js')), 'backup', target, '--data', data];
    const child = execFile(process.execPath, args, { windowsHide: true }, (error, said, complaint) => {
      signal.removeEventListener('abort', stop);
      if (error) reject(new Error(complaint.replace(/^potluck: /, '').trim() || 'the copy was stopped'));
      else resolve(/^Copied (.*?) to /.exec(said)?.[1]);
    });
    const stop = (): boolean => child.kill('SIGKILL');
    signal.addEventListener('abort', stop);
  });

async function requireRoom({ data, folder }: BackupPlan): Promise<void> {
  const [{ bavail, bsize }, { size }] = await Promise.all([statfs(folder), stat(sqliteFileIn(data))]);
  if (bavail * bsize < size + SPARE_BYTES) throw new Error('the disk has too little room for another copy');
}

/** Backs a SQLite store up whenever its latest backup is old enough. Returns a function that stops it. */
export function scheduleBackups(plan: BackupPlan, clock: Clock, log: Log): () => Promise<void> {
  const { data, folder, hours, keep } = plan;
  const interval = hours * 3600 * SECOND;
  const stopping = new AbortController();

  async function timeLeft(): Promise<number> {
    const [latest] = await backupTimes(folder, clock.now());
    return latest === undefined ? 0 : latest + interval - clock.now();
  }

  async function backUp(): Promise<void> {
    // Another process may have finished one just before this one got the lock.
    if ((await timeLeft()) > 0) return;
    await removeUnfinished(folder);
    await requireRoom(plan);
    stopping.signal.throwIfAborted();
    const file = backupFile(folder, clock.now());
    let copied: string | undefined;
    try {
      copied = await copy(data, unfinished(file), stopping.signal);
      await rename(unfinished(file), file);
    } finally {
      await removeUnfinished(folder);
    }
    for (const time of (await backupTimes(folder, clock.now())).slice(keep)) await rm(backupFile(folder, time));
    log.info({ file, copied }, 'Backup made');
  }

  async function run(): Promise<void> {
    let wait = Math.min(interval, RETRY_MS);
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      if ((await timeLeft()) <= 0) await ifUnlocked(folder, backUp);
      wait = Math.min(await timeLeft(), LONGEST_WAIT_MS);
    } catch (error) {
      if (!stopping.signal.aborted)
        log.error({ folder, cause: causeOf(error) }, 'Backup failed; earlier ones are kept');
    }
    if (stopping.signal.aborted) return;
    cancel = clock.after(Math.max(wait, SECOND), () => {
      running = run();
    });
  }

  let cancel = (): void => {};
  let running = run();
  return () => {
    stopping.abort();
    cancel();
    return running;
  };
}
