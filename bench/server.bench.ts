// One process on SQLite, flushing every move to disk, beside boardgame.io's server, which keeps its games in memory,
// and beside a bare relay.
import { runPeer } from './peer.ts';
import { recordGame, withRelay } from './relay.ts';
import { report } from './report.ts';
import { type Figures, inDataFolder, Load, steadyLoad, withServers } from './server-load.ts';

const WARM_TURNS = 5;
const MEASURED_TURNS = 10;

const onSqlite = <Result>(use: (urls: string[]) => Promise<Result>): Promise<Result> =>
  inDataFolder((folder) => withServers(1, ['--data', folder], use));

const mean = (runs: Figures[], part: keyof Figures): number =>
  runs.reduce((sum, run) => sum + run[part], 0) / runs.length;

async function besideThePeer(): Promise<void> {
  const ways = {
    'whole states': runPeer('load'),
    changes: runPeer('load', '0', 'delta'),
    'light clients': runPeer('light-load'),
  };
  for (const [way, { movesPerSecond, p99Ms, serverCpuUsPerMove }] of Object.entries(ways)) {
    const label = `boardgame.io, 20 tables, ${way}`;
    report(label, movesPerSecond, 'moves/s');
    report(`${label}: p99`, p99Ms, 'ms');
    report(`${label}: processor time`, serverCpuUsPerMove, 'µs/move');
  }
  const peers = Object.values(ways);
  // The baseline's better figures, whichever way it got them.
  const fastest = Math.max(...peers.map(({ movesPerSecond }) => movesPerSecond));
  const promptest = Math.min(...peers.map(({ p99Ms }) => p99Ms));
  for (const whole of [true, false]) {
    const ours = await onSqlite((urls) => steadyLoad(urls, { tables: 20, whole }, 8));
    const label = `Potluck, 20 tables, ${whole ? 'whole tables' : 'changes'}`;
    report(label, ours.movesPerSecond, 'moves/s');
    report(`${label}: against the baseline`, ours.movesPerSecond / fastest, 'times', { atLeast: whole ? 3 : 4 });
    report(`${label}: p99`, ours.p99, 'ms', { atMost: promptest });
    report(`${label}: processor time`, ours.cpuPerMove, 'µs/move');
    report(`${label}: sent to each player`, ours.bytesPerMove, 'bytes/move');
  }
}

/** The two take turns, so that whatever else the machine is doing falls on both. */
async function besideTheRelay(urls: string[]): Promise<void> {
  const [relay, ours] = await withRelay(await recordGame(urls[0]), async (relayUrls) => {
    const loads = await Promise.all([relayUrls, urls].map((each) => new Load(each, { tables: 20 }).seat()));
    const runs: Figures[][] = [[], []];
    for (let turn = 0; turn < WARM_TURNS + MEASURED_TURNS; turn++) {
      for (const [side, load] of loads.entries()) {
        runs[side].push(await load.runFor(1));
        await load.pause();
      }
    }
    await Promise.all(loads.map((load) => load.close()));
    return runs.map((each) => each.slice(WARM_TURNS));
  });
  for (const [name, runs] of Object.entries({ 'Bare relay': relay, 'Potluck beside it': ours })) {
    report(`${name}, 20 tables`, mean(runs, 'movesPerSecond'), 'moves/s');
    report(`${name}: processor time`, mean(runs, 'cpuPerMove'), 'µs/move');
    report(`${name}: sent to each player`, mean(runs, 'bytesPerMove'), 'bytes/move');
  }
  const ratio = mean(ours, 'cpuPerMove') / mean(relay, 'cpuPerMove');
  report('Potluck against the relay: processor time', ratio, 'times', { atMost: 2.5 });
}

async function thousandTables(urls: string[]): Promise<void> {
  const figures = await steadyLoad(urls, { tables: 1000, thinkMs: 1000 }, 30);
  report('1,000 tables, 5,000 sockets, a move a second each', figures.movesPerSecond, 'moves/s', { atLeast: 950 });
  report('1,000 tables: p50', figures.p50, 'ms');
  report('1,000 tables: p99', figures.p99, 'ms', { atMost: 50 });
  report('1,000 tables: p99 against p50', figures.p99 / figures.p50, 'times', { atMost: 10 });
  report('1,000 tables: memory', figures.megabytes, 'MB', { atMost: 400 });
  report('1,000 tables: processor time', figures.cpuPerMove, 'µs/move');
}

/** Young and old games take turns, so that whatever else the machine is doing falls on both. */
async function lateAgainstEarly(urls: string[]): Promise<void> {
  const [young, old] = [await new Load(urls, { tables: 20 }).seat(), await new Load(urls, { tables: 20 }).seat()];
  await old.runTo(4000);
  const early: Figures[] = [];
  const late: Figures[] = [];
  for (let seq = 100; seq <= 1000; seq += 100) {
    early.push(await young.runTo(seq));
    late.push(await old.runTo(4000 + seq));
  }
  await Promise.all([young.close(), old.close()]);
  const ratio = (part: keyof Figures): number => mean(late, part) / mean(early, part);
  report('Moves 1 to 1,000 of a game', mean(early, 'cpuPerMove'), 'µs/move');
  report('Moves 4,001 to 5,000', mean(late, 'cpuPerMove'), 'µs/move');
  report('Late against early: processor time', ratio('cpuPerMove'), 'times', { atMost: 1.2 });
  report('Late against early: bytes sent', ratio('bytesPerMove'), 'times', { atMost: 1.2 });
}

await besideThePeer();
await onSqlite(besideTheRelay);
await onSqlite(thousandTables);
await onSqlite(lateAgainstEarly);
