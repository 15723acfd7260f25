// `potluck tables list`, `show` and `remove`.
import { systemClock } from '../../server/clock.ts';
import { FamilyStore } from '../../server/families/family-store.ts';
import { keepResult } from '../../server/families/table-logs.ts';
import { ID_LENGTH, LOGGED_ID_LENGTH } from '../../server/secrets.ts';
import { REMOVED, type Store } from '../../server/store/store.ts';
import { removeTable } from '../../server/tables/removals.ts';
import { Failure, WrongCall } from '../failure.ts';
import { print, printJson } from '../terminal/output.ts';
import { type StoreFlags, withStore } from './stores.ts';
import { detailLines, listLines, summarise, type TableSummary } from './table-summary.ts';

/** Few enough that no query holds up a server's moves. */
const TABLES_AT_ONCE = 20;

interface TablesFlags extends StoreFlags {
  readonly json?: boolean;
}

async function summariesOf(store: Store, tables: Awaited<ReturnType<Store['list']>>): Promise<TableSummary[]> {
  const logs = await store.read(tables.map(({ table }) => ({ table, from: 0 })));
  return tables.flatMap(({ table, touchedAt }, place) =>
    logs[place][0]?.stamp === REMOVED ? [] : summarise(table, touchedAt, logs[place]),
  );
}

/** The id, or its start, from what was typed or from a link. */
function idIn(given: string): string {
  const id = /(?:^|#\/t\/)(\w+)(?:\?.*)?$/.exec(given.trim())?.[1].toLowerCase() ?? '';
  if (id.length >= LOGGED_ID_LENGTH) return id;
  throw new Failure(
    'no-such-table',
    `There is no such table. Give its link, or at least ${LOGGED_ID_LENGTH} characters of its id`,
  );
}

async function find(store: Store, place: string, given: string): Promise<TableSummary> {
  const id = idIn(given);
  // The list starts after what it is given, so a whole id would leave its own table out.
  const next = await store.list(id.slice(0, ID_LENGTH - 1), TABLES_AT_ONCE);
  const found = await summariesOf(
    store,
    next.filter(({ table }) => table.startsWith(id)),
  );
  if (found.length === 0) throw new Failure('no-such-table', `There is no table ${id} in ${place}`);
  if (found.length > 1) throw new WrongCall(`Several tables' ids start with ${id}. Give the whole id`);
  return found[0];
}

export async function list(flags: TablesFlags): Promise<void> {
  const tables: TableSummary[] = [];
  await withStore(flags, async (store) => {
    for (let page = await store.list('', TABLES_AT_ONCE); page.length > 0; ) {
      tables.push(...(await summariesOf(store, page)));
      page = await store.list(page[page.length - 1].table, TABLES_AT_ONCE);
    }
  });
  tables.sort((a, b) => Date.parse(b.usedAt) - Date.parse(a.usedAt));
  if (flags.json) printJson(tables);
  else print(listLines(tables));
}

export async function show(given: string, flags: TablesFlags): Promise<void> {
  const table = await withStore(flags, (store, place) => find(store, place, given));
  if (flags.json) printJson(table);
  else print(detailLines(table));
}

export function remove(given: string, flags: TablesFlags): Promise<void> {
  return withStore(flags, async (store, place) => {
    const { id } = await find(store, place, given);
    const kept = await keepResult(new FamilyStore(store, systemClock), id);
    await removeTable(store, id);
    if (flags.json) printJson({ id, removed: true });
    else print([`Removed table ${id} from ${place}${kept ? '. Its family keeps the finished game' : ''}`]);
  });
}
