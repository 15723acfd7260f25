// The HTTP routes as data, which both the server and its OpenAPI description are built from.
import * as v from 'valibot';
import { isObject } from '../../core/is-object.ts';
import type { Room } from '../../room/room.ts';
import { COMMAND_ROUTES, TABLES_PATH, type WireCommand } from '../../room/wire.ts';
import { refused } from '../refusals.ts';
import { keyOf } from '../secrets.ts';
import { CREATED, RECEIPT, RECORD, TABLE } from './answers.ts';
import { requireToken, tokenIn } from './bearer.ts';
import type { CommandHandler } from './command-handler.ts';
import {
  COMMAND_BODIES,
  MEMBER_SITS,
  NEW_TABLE,
  ROUNDS_QUERY,
  readBody,
  readCommand,
  TABLE_QUERY,
} from './requests.ts';

export interface Call {
  readonly commands: CommandHandler;
  readonly caller: string;
  readonly id: string;
  /** The path's other parameters. */
  readonly params: Readonly<Record<string, string>>;
  readonly authorization: string | undefined;
  readonly query: unknown;
  readonly body: unknown;
}

export interface Route {
  readonly name: string;
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly summary: string;
  readonly token: 'needed' | 'optional' | 'unused';
  readonly query?: { readonly entries: v.ObjectEntries };
  readonly body?: v.GenericSchema;
  /** In bytes, where it is not `LARGEST_MESSAGE`. */
  readonly bodyLimit?: number;
  readonly answer: v.GenericSchema;
  /** For an answer that is not JSON. */
  readonly answerType?: string;
  handle(call: Call): Promise<unknown>;
}

export const TABLE_PATH = `/${TABLES_PATH}/:id`;

/**
 * The room and the caller's key there, which is null for a spectator. Throws `Refused`. A move from a known seat needs
 * no read first, since its append fails if the room is behind.
 */
async function findRoomAndKey(
  { commands, caller, id, authorization }: Call,
  purpose?: 'peek' | WireCommand['type'],
): Promise<{ room: Room; key: string | null }> {
  const token = tokenIn(authorization);
  const willDo = (room: Room): boolean => purpose === 'move' && !!token && room.seatOf(keyOf(token)) !== null;
  const room = await commands.rooms.find(id, willDo);
  if (authorization === undefined) return { room, key: null };
  const key = commands.admit(caller, room, requireToken(authorization));
  if (purpose !== 'peek') room.noteRequest(key);
  return { room, key };
}

/** The same, for a route that needs a seat. */
export async function findSeat(
  call: Call,
  purpose: 'peek' | WireCommand['type'],
): Promise<{ room: Room; key: string }> {
  const { room, key } = await findRoomAndKey(call, purpose);
  if (key === null) throw refused('bad-token', 'That needs a seat: send "Authorization: Bearer TOKEN"');
  return { room, key };
}

async function sendFromSeat(call: Call, type: WireCommand['type']): Promise<unknown> {
  const { room, key } = await findSeat(call, type);
  return call.commands.send(call.caller, room, key, readCommand(type, call.body));
}

/** Null unless the table is a family's, and the token is not one of its seats'. */
async function seatMember({ commands, caller, id, authorization, body }: Call): Promise<object | null> {
  const token = tokenIn(authorization);
  if (token === undefined) return null;
  const room = await commands.rooms.find(id);
  const { family } = room.state;
  if (family === null || room.seatOf(keyOf(token)) !== null) return null;
  const { contribution } = readBody(MEMBER_SITS, body);
  commands.limits.spend('movesPerMinute', caller);
  return commands.families.tables.seat(room, await commands.families.visit(family, token), contribution);
}

const SUMMARIES: Record<Exclude<WireCommand['type'], 'sit' | 'add-bot'>, string> = {
  remove: 'Host: free a seat before the start, or give it to a bot afterwards',
  configure: 'Host: change the game, its size, its house rules or the settings',
  start: 'Host: deal, once every seat is taken',
  move: 'Play a move. It is answered once it is safely stored, and is safe to send again',
  extend: "Extend this seat's countdown on the open offer",
  ask: 'Choose when to be asked about offers',
  orders: 'Have the table buy certain ranks for this seat, until the round ends',
  withdraw: 'Take back an early answer that the offer has yet to reach',
  'take-back': 'Ask the other people to let you take back the last move',
  'answer-take-back': 'Agree to a request to take a move back, refuse it, or drop your own',
  chat: 'Say something, or react',
  contribute: 'Add randomness to the deal',
  'stand-in': 'Have a bot play for yourself, or, without a turn clock, for someone who is gone',
  return: 'Take your seat back from a stand-in',
  leave: 'Leave the table',
  'claim-host': 'Take over from a host who has been gone for a minute',
  reissue: "Host: give a person's seat a new token, in sight of all, or give a removed person their seat back",
  end: 'Host: end the game early',
  rematch: 'Make the one table that follows, with the same seats, tokens and rules',
};

const commandRoute = (type: keyof typeof SUMMARIES): Route => ({
  name: type,
  method: 'POST',
  path: `${TABLE_PATH}/${COMMAND_ROUTES[type]}`,
  summary: SUMMARIES[type],
  token: 'needed',
  body: COMMAND_BODIES[type],
  answer: RECEIPT,
  handle: (call) => sendFromSeat(call, type),
});

export const ROUTES: readonly Route[] = [
  {
    name: 'create-table',
    method: 'POST',
    path: `/${TABLES_PATH}`,
    summary: 'Make a table. Its creator is the host, in seat 0',
    token: 'unused',
    body: NEW_TABLE,
    answer: CREATED,
    handle({ commands, caller, body }) {
      const { passphrase, ...table } = readBody(NEW_TABLE, body);
      commands.passphrase.require(caller, passphrase);
      return commands.create(caller, table);
    },
  },
  {
    name: 'read-table',
    method: 'GET',
    path: TABLE_PATH,
    summary: "The table as the token's seat, or a spectator, sees it",
    token: 'optional',
    query: TABLE_QUERY,
    answer: TABLE,
    async handle(call) {
      const { peek, events } = readBody(TABLE_QUERY, call.query);
      const { room, key } = await findRoomAndKey(call, peek === 'true' ? 'peek' : undefined);
      return room.snapshot(key, events === 'true');
    },
  },
  {
    name: 'take-seat',
    method: 'POST',
    path: `${TABLE_PATH}/${COMMAND_ROUTES.sit}`,
    summary: "Take a free seat; with a family member's token, take their seat or get it back; as the host, seat a bot",
    token: 'optional',
    body: v.union([MEMBER_SITS, COMMAND_BODIES['add-bot']]),
    answer: RECEIPT,
    async handle(call) {
      const { commands, caller, body } = call;
      if (isObject(body) && 'bot' in body) return sendFromSeat(call, 'add-bot');
      const seated = await seatMember(call);
      return seated ?? commands.send(caller, (await findRoomAndKey(call)).room, null, readCommand('sit', body));
    },
  },
  ...(Object.keys(SUMMARIES) as (keyof typeof SUMMARIES)[]).map(commandRoute),
  {
    name: 'read-record',
    method: 'GET',
    path: `${TABLE_PATH}/record`,
    summary: 'The record, once the game is over',
    token: 'unused',
    answer: RECORD,
    async handle({ commands, id }) {
      const room = await commands.rooms.find(id);
      if (room.snapshot(null).status !== 'over') throw refused('not-over', 'The game is not over yet');
      return room.record();
    },
  },
  {
    name: 'read-rounds',
    method: 'GET',
    path: `${TABLE_PATH}/rounds`,
    summary: 'The record of the finished rounds, with their proof, at any time after the start',
    token: 'unused',
    query: ROUNDS_QUERY,
    answer: RECORD,
    handle: async ({ commands, id, query }) =>
      (await commands.rooms.find(id)).record(Number(readBody(ROUNDS_QUERY, query).after ?? 0)),
  },
];
