import { copyFamilies } from '../../server/families/copy.ts';
import { FAMILY_OWNERS, ownerOf } from '../../server/families/family-change.ts';
import { IMPORT_OWNERS } from '../../server/families/family-store.ts';
import { PUSH_OWNERS } from '../../server/push/owners.ts';
import { loggedId } from '../../server/secrets.ts';
import { copyDocuments, copyStore } from '../../server/store/copy.ts';
import { causeOf, Failure, WrongCall } from '../failure.ts';
import { complain, print } from '../terminal/output.ts';
import { contentsInWords, dataFolder, type OpenStore, openDatabase, openFolder, requireStoreIn } from './stores.ts';

function stopped(error: unknown): never {
  throw new Failure('migrate-failed', `The copy stopped: ${causeOf(error)}. It is safe to run it again`);
}

async function copy(source: OpenStore, target: OpenStore): Promise<void> {
  const { copied, unchanged, diverged } = await copyStore(source.store, target.store).catch(stopped);
  // Before their reminders, which a running server would take for those of a deleted family.
  const families = await copyFamilies(source.store, target.store).catch(stopped);
  const differing = await copyDocuments(source.store, target.store, [FAMILY_OWNERS, IMPORT_OWNERS]).catch(stopped);
  // A device renews its own subscription, so nothing is lost where the stores differ on one.
  const owners = [...families.diverged.map(ownerOf), ...differing.filter((owner) => !owner.startsWith(PUSH_OWNERS))];
  const same = unchanged + families.unchanged;
  const already = same > 0 ? ` (${same} already there)` : '';
  print([
    `Copied ${contentsInWords({ ...families, tables: copied })} from ${source.place} to ${target.place}${already}`,
  ]);
  if (diverged.length + owners.length === 0) return;
  const named = owners.map((owner) => owner.replace(/\/(.+)/, (_, id) => ` ${loggedId(id)}…`));
  const which = [...diverged.map((id) => `${loggedId(id)}…`), ...named].join(', ');
  throw new Failure('diverged', `Played on differently in the two stores, and left as PostgreSQL has them: ${which}`);
}

export async function migrate(flags: { readonly data?: string; readonly database?: string }): Promise<void> {
  if (flags.database === undefined) throw new WrongCall('Name the database with --database or DATABASE_URL');
  const folder = dataFolder(flags.data);
  requireStoreIn(folder);
  const target = await openDatabase(flags.database);
  if (target.store.warning) complain(target.store.warning);
  try {
    const source = await openFolder(folder);
    await copy(source, target).finally(() => source.store.close());
  } finally {
    await target.store.close();
  }
}
