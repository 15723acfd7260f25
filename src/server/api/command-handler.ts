// Carries out what clients ask, over HTTP or a socket alike. Tokens are turned into keys here, so a room never sees
// one.
import { randomBytes } from 'node:crypto';
import { openTable } from '../../room/opening.ts';
import type { Room } from '../../room/room.ts';
import type { CreatedTable, NewTable, WireCommand, WireReceipt } from '../../room/wire.ts';
import type { Context } from '../context.ts';
import type { Families } from '../families/families.ts';
import { loggedError } from '../log.ts';
import { secondsSince } from '../metrics.ts';
import type { Push } from '../push/push.ts';
import { isBug, type Rejection, refused, rejectionOf } from '../refusals.ts';
import { keyOf, newTableId, newToken, rematchIdOf } from '../secrets.ts';
import type { RoomCache } from '../tables/room-cache.ts';
import type { Passphrase } from './passphrase.ts';
import type { Rate, RateLimits } from './rate-limits.ts';

const RATES: Partial<Record<WireCommand['type'], Rate>> = {
  chat: 'householdChatPerMinute',
  rematch: 'tablesPerMinute',
};

export const badToken = (): Error => refused('bad-token', 'That token holds no seat at this table');

export class CommandHandler {
  readonly rooms: RoomCache;
  readonly families: Families;
  readonly limits: RateLimits;
  readonly passphrase: Passphrase;
  readonly push: Push;
  readonly context: Context;

  constructor(
    rooms: RoomCache,
    families: Families,
    limits: RateLimits,
    passphrase: Passphrase,
    push: Push,
    context: Context,
  ) {
    this.rooms = rooms;
    this.families = families;
    this.limits = limits;
    this.passphrase = passphrase;
    this.push = push;
    this.context = context;
  }

  async create(caller: string, { requestId, ...table }: Omit<NewTable, 'passphrase'>): Promise<CreatedTable> {
    const { game, players, rules, name, ...settings } = table;
    this.limits.spend('tablesPerMinute', caller);
    const [id, token] = [newTableId(requestId), newToken(requestId)];
    const key = keyOf(token);
    await this.rooms.create(id, openTable({ game, players, rules, settings, seats: [{ name, key }] }, randomBytes));
    return { id, seat: 0, token };
  }

  /** The key of a token that holds a seat in this room. Throws `Refused`. */
  admit(caller: string, room: Room, token: string): string {
    const key = keyOf(token);
    if (room.seatOf(key) === null) throw badToken();
    this.rooms.noteCaller(room.id, caller);
    return key;
  }

  async send(caller: string, room: Room, key: string | null, sent: WireCommand): Promise<WireReceipt> {
    const { requestId, ...command } = sent;
    // Chat is limited by seat, so that one person cannot use up the allowance of everyone at their address.
    if (command.type === 'chat') this.limits.spend('chatPerMinute', key ?? caller);
    this.limits.spend(RATES[command.type] ?? 'movesPerMinute', caller);
    // A request id counts only for the same command of the same sender at the same table. Only its hash is stored.
    const secret = requestId && `${room.id} ${key} ${command.type} ${requestId}`;
    const request = secret && keyOf(secret);
    switch (command.type) {
      case 'sit':
      case 'reissue': {
        const token = newToken(secret);
        return { ...(await room.send(key, { ...command, key: keyOf(token) }, request)), token };
      }
      case 'rematch': {
        if (key === null) throw badToken();
        const id = rematchIdOf(room.id);
        await this.families.tables.openRematch(room, id, room.openRematch(key));
        return { ...(await room.send(key, { type: 'rematch', id })), id };
      }
      case 'move': {
        const start = performance.now();
        const receipt = await room.send(key, command, request);
        this.context.metrics.moveSeconds.observe(secondsSince(start));
        return receipt;
      }
      default:
        return room.send(key, command, request);
    }
  }

  /** Counts an error, logs it if it is a bug, and says what the client is to be told. */
  reject(error: unknown, ofMove = false): Rejection {
    const rejection = rejectionOf(error, ofMove);
    this.context.metrics.refusals.inc({ code: rejection.error.code });
    if (isBug(error)) this.context.log.error({ error: loggedError(error) }, 'A request failed');
    return rejection;
  }
}
