// The folder of scheduled backups. Its files are the schedule's only memory, and may lie among a host's own.
import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../failure.ts';

const BACKUP = /^potluck-scheduled-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.sqlite$/;
const UNFINISHED = /^potluck-scheduled-[\dT-]+Z\.sqlite\.unfinished/;
const LOCK = 'potluck-scheduled.lock';
/** A lock's holder renews it more often than this, so an older one was left by a process that died. */
const LOCK_LASTS_MS = 60_000;

export const timeInName = (time: number): string => `${new Date(time).toISOString().slice(0, 19).replaceAll(':', '')}Z`;

export const backupFile = (folder: string, time: number): string =>
  join(folder, `potluck-scheduled-${timeInName(time)}.sqlite`);

export const unfinished = (file: string): string => `${file}.unfinished`;

/** Newest first. One from the future was named by a wrong clock, and must not hold up the next or outlive it. */
export async function backupTimes(folder: string, now: number): Promise<number[]> {
  const names = (await readdir(folder)).filter((name) => BACKUP.test(name));
  const times = names.map((name) => Date.parse(name.replace(BACKUP, '$1:$2:$3Z')));
  return times.filter((time) => time <= now).sort((a, b) => b - a);
}

export async function removeUnfinished(folder: string): Promise<void> {
  for (const name of await readdir(folder)) if (UNFINISHED.test(name)) await rm(join(folder, name), { force: true });
}

const release = (lock: string): Promise<void> => rm(lock, { recursive: true, force: true });

async function take(lock: string): Promise<boolean> {
  const held = await stat(lock).catch(() => null);
  if (held && Math.abs(Date.now() - held.mtimeMs) > LOCK_LASTS_MS) await release(lock);
  try {
    await mkdir(lock);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Does the work, unless another process is at work in the folder. */
export async function ifUnlocked(folder: string, work: () => Promise<void>): Promise<void> {
  const lock = join(folder, LOCK);
  if (!(await take(lock))) return;
  const renewing = setInterval(() => utimes(lock, new Date(), new Date()).catch(() => {}), LOCK_LASTS_MS / 6);
  try {
    await work();
  } finally {
    clearInterval(renewing);
    await release(lock);
  }
}
