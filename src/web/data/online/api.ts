// The server's HTTP routes. Addresses are relative to the page, so that it can live under a sub-path.
import { isObject } from '../../../core/is-object.ts';
import type { GameRecord } from '../../../core/record.ts';
import { type Refusal, Refused } from '../../../core/refusal.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { REACH_PATH, type Reach } from '../../../room/reach.ts';
import { type CreatedTable, type NewTable, TABLES_PATH, tablePath, type WireReceipt } from '../../../room/wire.ts';
import { newRequestId } from '../random.ts';

const PATIENCE_MS = 20_000;

export const unreachable = (): Refused =>
  new Refused({ code: 'unreachable', message: 'The server could not be reached', details: {} });

/** For the body of an answer that is not a success. */
export const refusalIn = (answer: unknown): Refused =>
  isObject(answer) && isObject(answer.error) ? new Refused(answer.error as unknown as Refusal) : unreachable();

/** Rejects with `Refused`: the server's own, or `unreachable` for anything that is not its answer. */
export async function request<Answer>(
  path: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<Answer> {
  let answer: unknown;
  try {
    const response = await fetch(path, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
    if (response.ok) return answer as Answer;
  } catch {
    throw unreachable();
  }
  throw refusalIn(answer);
}

/** The latest change that got no answer. */
let unanswered: { readonly text: string; readonly requestId: string } | undefined;

/** A POST that the server carries out once, even if it is asked for again because its answer was lost. */
export async function postOnce<Answer>(path: string, body: object, token?: string): Promise<Answer> {
  const text = JSON.stringify([path, body]);
  if (unanswered?.text !== text) unanswered = { text, requestId: newRequestId() };
  const answer = await request<Answer>(path, { body: { ...body, requestId: unanswered.requestId }, token });
  unanswered = undefined;
  return answer;
}

export const createTable = (table: NewTable): Promise<CreatedTable> => postOnce(TABLES_PATH, table);

export interface SeatRequest {
  readonly name: string;
  readonly requestId: string;
}

export const takeSeat = (id: string, body: SeatRequest): Promise<Required<WireReceipt>> =>
  request(tablePath(id, 'seats'), { body });

/** Reads a table without making the seat count as present. */
export const peekAtTable = (id: string, token?: string): Promise<TableSnapshot> =>
  request(`${tablePath(id)}?peek=true`, { token });

export const fetchRounds = (id: string, after = 0): Promise<GameRecord> =>
  request(`${tablePath(id, 'rounds')}${after > 0 ? `?after=${after}` : ''}`);

export const fetchReach = (): Promise<Reach> => request(REACH_PATH);

/** Whether the server is there, and not only a proxy that cannot reach it. */
export const isServerUp = (): Promise<boolean> =>
  fetch('healthz', { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ({ status }) => status < 500,
    () => false,
  );

export const socketAddress = (path: string): string => new URL(path, location.href).href.replace(/^http/, 'ws');
