// The same as load.mjs with whole states, but through the light sockets that Potluck's load uses, in place of the stock
// client. Run it with tsx.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LightSocket } from '../light-socket.ts';
import { enumerate } from './game.mjs';
import { lcg, peer, round } from './peer.mjs';
const pick = lcg(1);

const child = fork(new URL('./server.mjs', import.meta.url), ['full'], { execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
const [{ port }] = await once(child, 'message');
const stats = async () => (child.send('stats'), (await once(child, 'message'))[0]);
const server = `http://127.0.0.1:${port}`;
const lobby = new (peer('client').LobbyClient)({ server });
let latencies = [];

// Socket.IO's packets: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace, and 42 is an event. Resolves, once the
// state has come, with a function that starts play.
const join = (matchID, playerID, credentials) => new Promise((resolve) => {
  const emit = (...event) => socket.send(`42/sixes,${JSON.stringify(event)}`);
  let sentAt = 0;
  const onState = ({ G, ctx, _stateID }) => {
    if (sentAt) latencies.push(performance.now() - sentAt);
    sentAt = 0;
    if (ctx.currentPlayer !== playerID) return;
    const options = enumerate(G, ctx);
    const { move, args } = options[pick(options.length)];
    sentAt = performance.now();
    emit('update', { type: 'MAKE_MOVE', payload: { type: move, args, playerID, credentials } }, _stateID, matchID, playerID);
  };
  const socket = new LightSocket(`${server}/socket.io/?EIO=4&transport=websocket`, {
    onOpen() {},
    onText(text) {
      if (text[0] === '0') return socket.send('40/sixes,');
      if (text === '2') return socket.send('3');
      if (text.startsWith('40')) return emit('sync', matchID, playerID, credentials, 5);
      const [event, , data] = JSON.parse(text.slice('42/sixes,'.length));
      if (event === 'sync') resolve(() => onState(data.state));
      else if (event === 'update') onState(data);
    },
  });
});

const kicks = [];
for (let table = 0; table < 20; table++) {
  const { matchID } = await lobby.createMatch('sixes', { numPlayers: 5 });
  for (const playerID of ['0', '1', '2', '3', '4']) {
    const { playerCredentials } = await lobby.joinMatch('sixes', matchID, { playerID, playerName: `p${playerID}` });
    kicks.push(await join(matchID, playerID, playerCredentials));
  }
}
for (const kick of kicks) kick();
await sleep(2000);
const before = await stats();
latencies = [];
const start = performance.now();
await sleep(8000);
const after = await stats();
const moves = latencies.length;
latencies.sort((a, b) => a - b);
console.log(JSON.stringify({
  movesPerSecond: round((moves * 1000) / (performance.now() - start)),
  p99Ms: round(latencies[Math.floor(moves * 0.99)], 1),
  serverCpuUsPerMove: round((after.cpu - before.cpu) / moves),
}));
process.exit(0);
