// The server's HTTP routes. Addresses are relative to the page, so that it can live under a sub-path.
import { request } from '../../../client/request.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { REACH_PATH, type Reach } from '../../../room/reach.ts';
import { type CreatedTable, type NewTable, TABLES_PATH, tablePath, type WireReceipt } from '../../../room/wire.ts';
import { newRequestId } from '../random.ts';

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
