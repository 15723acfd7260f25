import { type Details, type Refusal, Refused, refusal } from '../core/refusal.ts';
import { FAMILY_REFUSALS, type FamilyRefusalCode } from '../family/protocol.ts';
import { ROOM_REFUSALS, type RoomRefusalCode } from '../room/refusals.ts';
import { SERVER_REFUSALS, type ServerRefusalCode } from '../room/wire.ts';
import { LARGEST_MESSAGE } from './limits.ts';
import { type FaultKind, StoreFault } from './store/store.ts';

export const refused = (code: ServerRefusalCode | RoomRefusalCode, message: string, details?: Details): Refused =>
  new Refused(refusal(code, message, details));

export const noSuchTable = (): Refused =>
  refused('no-such-table', 'There is no such table. Check the link; it may also be old');

export const tableDamaged = (): Refused =>
  refused('table-damaged', "This table's saved game cannot be read. Other tables are not affected");

export const tooLarge = (most = LARGEST_MESSAGE): Refused =>
  refused('message-too-large', `A message can have at most ${most} bytes`, { most });

const STORE_REFUSALS: Record<FaultKind, () => Refused> = {
  full: () => refused('storage-full', "The server's disk is full, so that was not saved. The game so far is safe"),
  unavailable: () =>
    refused('storage-unavailable', 'The server cannot reach its database. The game so far is safe: try again shortly'),
  damaged: () => refused('table-damaged', "The server's database is damaged. Tell whoever runs the server"),
};

const STATUS_BY_KIND = { input: 400, identity: 401, permission: 403, moment: 409 } as const;

export interface Rejection {
  readonly status: number;
  readonly error: Refusal;
}

/** Whether an error is the server's own bug, and not something that a client or a disk can cause. */
export const isBug = (error: unknown): boolean => !(error instanceof Refused || error instanceof StoreFault);

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error;
  if (error instanceof StoreFault) return STORE_REFUSALS[error.kind]();
  return refused('server-fault', 'Something went wrong in the server');
}

/** What a client is told of an error. A game's own refusal is of the move, if it came from one, or else of the set-up. */
export function rejectionOf(cause: unknown, ofMove: boolean): Rejection {
  const { code, message, details } = refusalOf(cause);
  const status =
    SERVER_REFUSALS[code as ServerRefusalCode] ??
    FAMILY_REFUSALS[code as FamilyRefusalCode] ??
    STATUS_BY_KIND[ROOM_REFUSALS[code as RoomRefusalCode]] ??
    (ofMove ? 422 : 400);
  return { status, error: { code, message, details } };
}
