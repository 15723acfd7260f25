import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { backUp } from '../../server/store/backup.ts';
import { causeOf, Failure, WrongCall } from '../failure.ts';
import { harmless, print } from '../terminal/output.ts';
import { dataFolder, requireStoreIn, tablesInWords } from './stores.ts';

function targetOf(given: string): string {
  const isFolder = /[\\/]$/.test(given) || (existsSync(given) && statSync(given).isDirectory());
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  return resolve(isFolder ? join(given, `potluck-${time}Z.sqlite`) : given);
}

export function backup(given: string, flags: { readonly data?: string; readonly force?: boolean }): void {
  if (flags.data === undefined && process.env.DATABASE_URL) {
    throw new WrongCall('DATABASE_URL is set: back PostgreSQL up with pg_dump, or name a SQLite store with --data');
  }
  const file = requireStoreIn(dataFolder(flags.data));
  const target = targetOf(given);
  if (existsSync(target)) {
    const isOwn = ['', '-wal', '-shm'].some((suffix) => realpathSync(target) === realpathSync(file) + suffix);
    if (isOwn) throw new WrongCall(`${target} is the store itself. Name another file`);
    if (!flags.force) throw new Failure('file-exists', `${target} is already there. Add --force to replace it`);
  }
  try {
    mkdirSync(dirname(target), { recursive: true });
    print([`Copied ${tablesInWords(backUp(file, target))} to ${harmless(target)}`]);
  } catch (error) {
    throw new Failure('backup-failed', `Cannot copy ${file} to ${target}: ${causeOf(error)}`);
  }
}
