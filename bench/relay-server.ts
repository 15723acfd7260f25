// The least that a server can do: for each message that it hears, it sends a table's sockets what Potluck once sent
// them. It checks nothing, works out nothing and stores nothing. `relay.ts` starts it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

/** By seat: the whole table, then one message for each move. */
export type Recording = readonly (readonly string[])[];

const [recording] = (await once(process, 'message')) as [Recording];
const tables = new Map<string | undefined, { readonly sockets: WebSocket[]; moves: number }>();
let created = 0;

// Enough of Potluck's routes for the load to seat its players and to read the processor time.
const server = createServer(({ url }, response) => {
  if (url !== '/metrics') return void response.end(JSON.stringify({ id: `${created++}`, token: 'any' }));
  const { user, system } = process.cpuUsage();
  response.write(`process_cpu_seconds_total ${(user + system) / 1e6}\n`);
  response.end(`process_resident_memory_bytes ${process.memoryUsage.rss()}\n`);
});

new WebSocketServer({ server }).on('connection', async (socket, { url }) => {
  await once(socket, 'message');
  const table = tables.get(url) ?? { sockets: [], moves: 0 };
  tables.set(url, table);
  const { sockets } = table;
  socket.send(recording[sockets.push(socket) - 1][0]);
  socket.on('message', () => {
    const move = ++table.moves % recording[0].length;
    for (let seat = 0; seat < sockets.length; seat++) sockets[seat].send(recording[seat][move]);
  });
});

process.on('disconnect', () => process.exit());
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
