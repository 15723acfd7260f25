// What the command asks of a server over HTTP. Each function throws `Failure` or `Refused`.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { fetchOptions, refusalIn, request } from '../../../client/request.ts';
import { isObject } from '../../../core/is-object.ts';
import type { GameRecord } from '../../../core/record.ts';
import { Refused } from '../../../core/refusal.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { SERVER_REFUSALS, tablePath, type WireReceipt } from '../../../room/wire.ts';
import { causeOf, codeOf, Failure } from '../../failure.ts';
import type { TableAddress } from './invitation.ts';

export const RETRY_MS = 1000;
const TRIES_TO_SIT = 10;

const statuses: Record<string, number> = SERVER_REFUSALS;

/** Whether the same request may succeed in a moment. */
export const isTemporary = (error: unknown): boolean =>
  error instanceof Refused && (['unreachable', 'too-fast'].includes(error.code) || statuses[error.code] > 500);

export const noSuchTable = ({ home }: TableAddress): Failure =>
  new Failure('no-such-table', `There is no such table at ${home}. It may have been removed`);

/** The table as a spectator sees it, and its address after any redirect, such as to https. */
export async function findTable(given: TableAddress): Promise<{ address: TableAddress; table: TableSnapshot }> {
  const path = tablePath(given.id);
  const response = await fetch(given.home + path, fetchOptions()).catch((error) => {
    const cause = error.cause ?? error;
    throw new Failure('unreachable', `Cannot reach the server at ${given.home}: ${causeOf(cause) || codeOf(cause)}`);
  });
  const body: unknown = await response.json().catch(() => null);
  if (response.ok && response.url.endsWith(path) && isObject(body) && body.id === given.id) {
    const address = { home: response.url.slice(0, -path.length), id: given.id };
    return { address, table: body as unknown as TableSnapshot };
  }
  const refusal = refusalIn(body);
  if (refusal.code === 'no-such-table') throw noSuchTable(given);
  if (refusal.code !== 'not-found' && refusal.code in statuses) throw refusal;
  throw new Failure('unreachable', `No Potluck server answers at ${given.home} (HTTP status ${response.status})`);
}

/** Whether the token still holds a seat. Throws if that is a person's, since nobody would be shown a program in it. */
export async function holdsSeat({ home, id }: TableAddress, token: string): Promise<boolean> {
  const table = await request<TableSnapshot>(`${home}${tablePath(id)}?peek=true`, { token }).catch((error) => {
    if (codeOf(error) === 'bad-token') return null;
    throw error;
  });
  if (table && !table.seats[table.seat as number]?.program) {
    throw new Failure('bad-seat', "That is the private link to a person's seat. Use the table's invitation");
  }
  return table !== null;
}

const NO_ROOM: Record<string, string> = {
  'table-full': 'Every seat at this table is taken. Its host can free one, or add one',
  'already-started': 'This game has already started. A seat can be taken only in the lobby',
};

/** Gives the seat's token. The contribution goes with the request, so that it counts however soon the host starts. */
export async function sitDown({ home, id }: TableAddress, name: string, contribution: string): Promise<string> {
  const body = { name, program: true, contribution, requestId: randomUUID() };
  for (let tries = 1; ; tries++) {
    try {
      return (await request<Required<WireReceipt>>(home + tablePath(id, 'seats'), { body })).token;
    } catch (error) {
      const code = codeOf(error) ?? '';
      if (code in NO_ROOM) throw new Failure(code, NO_ROOM[code]);
      if (!isTemporary(error) || tries === TRIES_TO_SIT) throw error;
      await sleep(RETRY_MS);
    }
  }
}

export const fetchRounds = ({ home, id }: TableAddress): Promise<GameRecord> => request(home + tablePath(id, 'rounds'));

/** Frees the seat in a lobby, and leaves it to a stand-in during a game. */
export const leaveTable = ({ home, id }: TableAddress, token: string): Promise<WireReceipt> =>
  request(home + tablePath(id, 'leave'), { body: {}, token });
