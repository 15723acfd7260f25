// A bare `ws` relay, which shows what the sockets alone cost.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { seededRandom } from '../src/core/random.ts';
import { startParty } from '../src/server/testing/client.ts';
import { connect } from '../src/server/testing/socket-client.ts';
import type { Recording } from './relay-server.ts';
import { TABLE } from './server-load.ts';

/** About twenty rounds, with their deals. */
const MOVES = 1000;

/** Plays at one table of a Potluck server, and keeps what each seat is sent. */
export async function recordGame(url: string): Promise<Recording> {
  const party = await startParty(url, TABLE);
  const clients = await Promise.all(party.tokens.map((_, seat) => connect(party, seat, { changes: true })));
  await Promise.all(clients.map((client) => client.settle()));
  for (const client of clients) client.heard = [JSON.stringify(client.table)];
  const random = seededRandom('relay');
  for (let moves = 0; moves < MOVES; moves++) {
    const mover = clients[clients[0].table.view?.toMove ?? 0];
    const { prompt, legal, seq } = mover.table;
    mover.send({ prompt, move: legal[random.below(legal.length)] });
    await Promise.all(clients.map((client) => client.until((table) => table.seq > seq)));
  }
  for (const client of clients) client.socket.terminate();
  return clients.map(({ heard }) => heard ?? []);
}

export async function withRelay<Result>(
  recording: Recording,
  use: (urls: string[]) => Promise<Result>,
): Promise<Result> {
  const relay = fork(new URL('relay-server.ts', import.meta.url));
  relay.send(recording);
  const [port] = await once(relay, 'message');
  return use([`http://127.0.0.1:${port}`]).finally(() => relay.disconnect());
}
