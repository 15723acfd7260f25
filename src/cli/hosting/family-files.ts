// `potluck families export` and `import`.
import { createReadStream, createWriteStream, existsSync, renameSync, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Refused } from '../../core/refusal.ts';
import { openFamilyFile } from '../../family/file/family-file.ts';
import { standingsCsv } from '../../family/standings-csv.ts';
import { systemClock } from '../../server/clock.ts';
import { FamilyStore } from '../../server/families/family-store.ts';
import { exportFamily } from '../../server/families/file/export.ts';
import { dropImport, importPiece, startImport } from '../../server/families/file/imports.ts';
import { readStandings } from '../../server/families/games.ts';
import { keepResult } from '../../server/families/table-logs.ts';
import { causeOf, Failure } from '../failure.ts';
import { harmless, print, printJson } from '../terminal/output.ts';
import { type FamiliesFlags, memberNamed, printPrivateLink, withFamily } from './families.ts';
import { counted, withStore } from './stores.ts';

/** The file appears whole or not at all. */
async function write(file: string, text: AsyncIterable<string> | Iterable<string>): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(text, createWriteStream(partial, { mode: 0o600 }));
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new Failure('export-failed', `Cannot write ${file}: ${causeOf(error)}`);
  }
}

export function exportTo(
  given: string,
  file: string,
  flags: FamiliesFlags & { readonly csv?: boolean; readonly force?: boolean },
): Promise<void> {
  if (existsSync(file) && !flags.force) {
    throw new Failure('file-exists', `${file} is already there. Add --force to replace it`);
  }
  return withFamily(given, flags, async ({ id, tables }, families) => {
    for (const table of tables) await keepResult(families, table.id);
    const family = await families.read(id);
    if (!flags.csv) await write(file, exportFamily(families.store, family));
    else await write(file, [standingsCsv(await readStandings(families.store, family, null), String, ',')]);
    const what = flags.csv ? 'the standings' : counted(family.gameCount, 'game');
    if (flags.json) printJson({ id, file, games: family.gameCount });
    else print([harmless(`Exported ${family.name}, with ${what}, to ${file}`)]);
  });
}

export async function importFrom(file: string, flags: FamiliesFlags): Promise<void> {
  const { head, games, pieces } = await openFamilyFile(() => createReadStream(file)).catch((error) => {
    throw error instanceof Refused ? error : new Failure('unreadable-file', `Cannot read ${file}: ${causeOf(error)}`);
  });
  const present = head.members.filter(({ removed }) => !removed);
  const member = memberNamed(present, flags.member);
  await withStore(flags, async (store) => {
    const families = new FamilyStore(store, systemClock);
    const { received, ...membership } = await startImport(families, { family: head, games, member: member.id });
    const { id, token } = membership;
    try {
      for await (const piece of pieces(received)) await importPiece(families, id, token, piece);
      await families.read(id);
    } finally {
      await dropImport(families, id);
    }
    const what = `${counted(present.length, 'member')} and ${counted(games, 'game')}`;
    printPrivateLink(membership, `Imported ${head.name}, with ${what}. ${member.name} is its organiser`, flags);
  });
}
