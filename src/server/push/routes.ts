import { ECDH } from 'node:crypto';
import * as v from 'valibot';
import { PUSH_PATH, SUBSCRIBE_PATH, UNSUBSCRIBE_PATH } from '../../room/push-wire.ts';
import { described, randomSecret, readBody } from '../api/requests.ts';
import { findSeat, type Route, TABLE_PATH } from '../api/routes.ts';
import { refused } from '../refusals.ts';
import { deviceIdOf } from './devices.ts';
import { isTimeZone } from './quiet-hours.ts';

const matching = (pattern: RegExp, what: string) => v.pipe(v.string(), v.regex(pattern, `must be ${what}`));
const point = matching(/^B[\w-]{86}=?$/, 'a P-256 public key in URL-safe Base64');
const timeOfDay = matching(/^([01]\d|2[0-3]):[0-5]\d$/, 'a time such as 22:00');
const secret = described(randomSecret, 'Made up by the device, and kept');

export const DEVICE_ID = described(matching(/^[\w-]{43}$/, "a device's id"), 'What subscribing answered');

const SUBSCRIBE = v.strictObject({
  secret,
  endpoint: v.pipe(v.string(), v.maxLength(2048, 'must be at most 2048 characters')),
  keys: v.strictObject({ p256dh: point, auth: matching(/^[\w-]{22}(==)?$/, '16 bytes in URL-safe Base64') }),
  serverKey: described(point, "The server's key that the subscription was made with"),
  language: v.optional(matching(/^[a-z]{2,3}$/, 'a code such as en'), 'en'),
  quiet: v.optional(v.nullable(v.strictObject({ from: timeOfDay, to: timeOfDay, timeZone: v.string() })), null),
});
const UNSUBSCRIBE = v.strictObject({ secret });
const CALLS = v.strictObject({ device: DEVICE_ID, on: v.optional(v.boolean(), true) });
const DONE = v.object({});

const badField = (field: string, why: string): Error => refused('bad-request', `"${field}" ${why}`, { field });

function readSubscription(body: unknown): v.InferOutput<typeof SUBSCRIBE> {
  const read = readBody(SUBSCRIBE, body);
  if (read.quiet && !isTimeZone(read.quiet.timeZone))
    throw badField('quiet.timeZone', 'must be a zone such as Asia/Almaty');
  try {
    ECDH.convertKey(Buffer.from(read.keys.p256dh, 'base64url'), 'prime256v1');
  } catch {
    throw badField('keys.p256dh', 'is not a point on P-256');
  }
  return read;
}

export const PUSH_ROUTES: readonly Route[] = [
  {
    name: 'read-push-keys',
    method: 'GET',
    path: `/${PUSH_PATH}`,
    summary: "The server's public keys for Web Push. There are none if it is turned off",
    token: 'unused',
    answer: v.object({ keys: v.array(v.string()) }),
    handle: ({ commands }) => commands.push.publicKeys(),
  },
  {
    name: 'subscribe',
    method: 'POST',
    path: `/${SUBSCRIBE_PATH}`,
    summary: "Store or replace a device's push subscription, language and quiet hours",
    token: 'unused',
    body: SUBSCRIBE,
    answer: v.object({ device: v.string(), expired: v.boolean() }),
    async handle({ commands: { push, limits }, caller, body }) {
      const subscription = readSubscription(body);
      const [known] = await push.devices.read([deviceIdOf(subscription.secret)]);
      limits.spend(known ? 'movesPerMinute' : 'devicesPerMinute', caller);
      return push.subscribe(subscription);
    },
  },
  {
    name: 'unsubscribe',
    method: 'POST',
    path: `/${UNSUBSCRIBE_PATH}`,
    summary: 'Delete a device, with all that waits to be sent to it',
    token: 'unused',
    body: UNSUBSCRIBE,
    answer: DONE,
    async handle({ commands, caller, body }) {
      commands.limits.spend('movesPerMinute', caller);
      await commands.push.unsubscribe(readBody(UNSUBSCRIBE, body).secret);
      return {};
    },
  },
  {
    name: 'calls',
    method: 'POST',
    path: `${TABLE_PATH}/calls`,
    summary: 'Start or stop calling a device when the table waits for this seat',
    token: 'needed',
    body: CALLS,
    answer: DONE,
    async handle(call) {
      const { push, limits } = call.commands;
      const { device, on } = readBody(CALLS, call.body);
      limits.spend('movesPerMinute', call.caller);
      const { room, key } = await findSeat(call, 'peek');
      if (on && !(await push.devices.keep(device))) throw badField('device', 'has not subscribed');
      await room.setCalls(key, device, on);
      // A device that has renewed its subscription may be owed a call.
      if (on) push.noteTable(room.id);
      return {};
    },
  },
];
