import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { FamilyLoss } from '../../server/families/mend.ts';
import { loggedId } from '../../server/secrets.ts';
import { type Backup, backUp, lacksAnything } from '../../server/store/backup.ts';
import type { Losses } from '../../server/store/rescue.ts';
import { causeOf, Failure, WrongCall } from '../failure.ts';
import { complain, harmless, print } from '../terminal/output.ts';
import { timeInName } from './backup-folder.ts';
import { contentsInWords, counted, dataFolder, requireStoreIn } from './stores.ts';

function targetOf(given: string): string {
  const isFolder = /[\\/]$/.test(given) || (existsSync(given) && statSync(given).isDirectory());
  return resolve(isFolder ? join(given, `potluck-${timeInName(Date.now())}.sqlite`) : given);
}

async function copy(file: string, target: string): Promise<Backup> {
  try {
    mkdirSync(dirname(target), { recursive: true });
    return await backUp(file, target);
  } catch (error) {
    throw new Failure('backup-failed', `Cannot copy ${file} to ${target}: ${causeOf(error)}`);
  }
}

const describeLosses = ({ shortened, lost, unlisted, documents }: Losses): string[] => [
  ...shortened.map(
    ({ table, changes }) => `Table ${loggedId(table)}… is saved up to change ${changes}; any later ones cannot be read`,
  ),
  ...lost.map((table) => `Table ${loggedId(table)}… cannot be read, and is not saved`),
  ...(unlisted ? ['There may be more tables, of which nothing can be read'] : []),
  ...(documents ? ['Some of what is kept beside the tables, such as families, cannot be read'] : []),
];

function describeFamilyLoss({ family, games, lostGames, lostRecords }: FamilyLoss): string {
  const saved = `Family ${loggedId(family)}… is saved with ${counted(games, 'game')}`;
  const lacks = lostRecords > 0 ? `, ${lostRecords} of them without a score sheet` : '';
  if (lostGames !== null) return `${saved}${lacks}; ${lostGames} more cannot be read`;
  return `${saved}${lacks}, but not its name, settings or devices. Let someone in with "potluck families recover"`;
}

export async function backup(
  given: string,
  flags: { readonly data?: string; readonly force?: boolean },
): Promise<void> {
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
  const { file: made, losses, familyLosses, ...contents } = await copy(file, target);
  print([`Copied ${contentsInWords(contents)} to ${harmless(made)}`]);
  if (!losses) return;
  const remedy = 'Stop the server, put the copy in an empty folder as potluck.sqlite, and serve that';
  if (lacksAnything(losses)) {
    const lines = [
      `${file} is damaged, and the copy lacks some of it. ${remedy}`,
      ...describeLosses(losses),
      ...familyLosses.map(describeFamilyLoss),
    ];
    throw new Failure('backup-incomplete', lines.join('\n'));
  }
  complain(`${file} is damaged, but the copy has every table whole. ${remedy}`);
}
