// Makes a store for every later version to open: `npx tsx src/server/testing/make-fixture.ts fixtures/stores/VERSION`.
// Between them, its tables hold every kind of event that a hosted table can.
import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import Database from 'libsql';
import { PUSH_PATH, type PushKeys, SUBSCRIBE_PATH, type Subscribed } from '../../room/push-wire.ts';
import { sqliteFileIn } from '../store/sqlite.ts';
import { Party, request, seatParty, startParty, succeed } from './client.ts';
import type { Relative } from './family.ts';
import { familyWithPast, pastOf } from './family-past.ts';
import { ONE_ROUND, offerOrder, playOut } from './playing.ts';
import { serve } from './process.ts';

async function lobby(url: string): Promise<Party> {
  const party = await seatParty(url, { players: 5, people: 3, name: 'Әже 🃏' });
  const [{ commitment }] = (await party.look()).commitments;
  await succeed(party.post('contributions', 0, { commitment, contribution: 'ab'.repeat(32) }));
  await succeed(party.post('remove', 0, { seat: 2 }));
  party.tokens.pop();
  await succeed(party.post('configure', 0, { players: 4, rules: { opener: '5' }, settings: { pace: 'slow' } }));
  await succeed(party.post('chat', 1, { text: '¿Jugamos?' }));
  return party;
}

async function inMidOffer(url: string): Promise<Party> {
  const party = await startParty(url, { game: 'ten-pennies', players: 4, rules: { buys: 3 }, offerSeconds: 600 });
  const [turn, second, third, fourth] = await offerOrder(party);
  await succeed(party.move(turn, 'decline'));
  await succeed(party.move(third, 'buy'));
  await succeed(party.post('extend', fourth, { prompt: (await party.look(fourth)).prompt }));
  await succeed(party.post('ask', turn, { ask: 'if-useful' }));
  party.tokens[second] = (await succeed(party.post<{ token: string }>('reissue', 0, { seat: second }))).token;
  return party;
}

async function endedEarly(url: string): Promise<Party> {
  const party = await startParty(url, { turnSeconds: 600 });
  for (let move = 0; move < 7; move++) await succeed(party.next());
  await succeed(party.post('stand-ins', 1, { seat: 1 }));
  await succeed(party.post('end', 0));
  return party;
}

async function rewound(url: string, folder: string): Promise<Party> {
  const party = await seatParty(url);
  const db = new Database(sqliteFileIn(folder));
  db.prepare('DELETE FROM batches WHERE table_id = ? AND position = 2').run([party.id]);
  party.tokens.pop();
  await succeed(party.post('chat', 0, { text: 'Where were we?' }));
  return party;
}

/** A family's table, played over days by a newer house rule, with a device to call, orders, and a move taken back. */
async function overDays(ada: Relative, ben: Relative, device: string): Promise<Party> {
  await ben.do('calls', { device });
  const party = await ada.play([ben], {
    game: 'ten-pennies',
    players: 2,
    rules: { freeDiscard: true },
    overDays: true,
  });
  const [turn, other] = await offerOrder(party);
  await succeed(party.post('orders', other, { buy: ['Q'], most: 1 }));
  await succeed(party.move(turn, 'take'));
  await succeed(party.post('take-back', turn));
  const { takeBack } = await party.look(other);
  await succeed(party.post('answer-take-back', other, { prompt: takeBack?.prompt, agree: true }));
  return party;
}

async function subscribe(url: string, service: string): Promise<string> {
  const [serverKey] = (await succeed(request<PushKeys>(url, PUSH_PATH))).keys;
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const body = { secret: randomUUID(), endpoint: `${service}/inbox`, keys, serverKey, language: 'kk' };
  return (await succeed(request<Subscribed>(url, SUBSCRIBE_PATH, null, body))).device;
}

const [folder] = process.argv.slice(2);
if (!folder || existsSync(folder)) throw new Error('Name a new folder. A fixture that has shipped is never remade.');
const pushService = createServer((_, response) => response.writeHead(201).end())
  .listen(0, '127.0.0.1')
  .unref();
await once(pushService, 'listening');
const pushOrigin = `http://127.0.0.1:${(pushService.address() as AddressInfo).port}`;
const server = await serve('--data', folder, '--push-hosts', pushOrigin);
const { url } = server;
const sixes = await startParty(url, { rules: { chips: 3 }, bots: ['casual'] });
const tenPennies = await startParty(url, { ...ONE_ROUND, bots: ['strong'] });
await Promise.all([sixes, tenPennies].map(playOut));
const rematch = new Party(url, (await succeed(sixes.post<{ id: string }>('rematch', 0))).id, sixes.tokens);
const parties = [sixes, tenPennies, rematch, await lobby(url), await inMidOffer(url), await endedEarly(url)];
const { ada, ben } = await familyWithPast(url);
const device = await subscribe(url, pushOrigin);
parties.push(await rewound(url, folder), await overDays(ada, ben, device));
const { id, member, token } = ben;
const family = {
  membership: { id, member, token },
  device,
  past: await pastOf(ben),
  file: await succeed(ben.get('export')),
};

const tables = [];
for (const party of parties) {
  const seen = await Promise.all(party.tokens.map((_, seat) => party.look(seat)));
  const record = seen[0].status === 'over' ? await succeed(party.get('record')) : null;
  tables.push({ id: party.id, tokens: party.tokens, seen, record });
}
await server.stop();
for (const name of readdirSync(folder)) if (name !== 'potluck.sqlite') rmSync(join(folder, name));
writeFileSync(join(folder, 'expected.json'), `[\n${tables.map((table) => JSON.stringify(table)).join(',\n')}\n]\n`);
writeFileSync(join(folder, 'family.json'), `${JSON.stringify(family)}\n`);
