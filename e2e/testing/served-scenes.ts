// The positions of table-scenes.ts, at tables on a server.
import { randomBytes } from 'node:crypto';
import { openTable } from '../../src/room/opening.ts';
import { keyOf, newTableId, newToken } from '../../src/server/secrets.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { Party } from '../../src/server/testing/client.ts';
import { NAMES, type Scene } from './table-scenes.ts';
import type { TableServer } from './tables.ts';

/** Every seat is a person's, so nothing moves by itself. */
export async function serveScene({ url, data }: TableServer, { names = NAMES, ...scene }: Scene): Promise<Party> {
  const tokens = Array.from({ length: scene.players }, () => newToken());
  const seats = tokens.map((token, seat) => ({ name: names[seat], key: keyOf(token) }));
  const opening = openTable({ ...scene, seats, settings: { offerSeconds: null, ...scene.settings } }, randomBytes);
  const table = newTableId();
  const store = await openSqlite(data);
  const times = { touchedAt: Date.now(), wakeAt: null };
  await store.append([{ table, index: 0, text: JSON.stringify(opening), times }]);
  await store.close();
  return new Party(url.slice(0, -1), table, tokens);
}
