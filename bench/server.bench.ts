// One process on SQLite, flushing every move to disk, beside boardgame.io's server, which keeps its games in memory.
import { runPeer } from './peer.ts';
import { report } from './report.ts';
import { type Figures, inDataFolder, Load, steadyLoad, withServers } from './server-load.ts';

const onSqlite = <Result>(use: (urls: string[]) => Promise<Result>): Promise<Result> =>
  inDataFolder((folder) => withServers(1, ['--data', folder], use));

async function besideThePeer(): Promise<void> {
  const peers = [runPeer('load'), runPeer('load', '0', 'delta')];
  for (const { deltaState, movesPerSecond, p99Ms } of peers) {
    const label = `boardgame.io, 20 tables, ${deltaState ? 'changes' : 'whole states'}`;
    report(label, movesPerSecond, 'moves/s');
    report(`${label}: p99`, p99Ms, 'ms');
  }
  // The baseline's better figures, whichever way it got them.
  const fastest = Math.max(...peers.map(({ movesPerSecond }) => movesPerSecond));
  const promptest = Math.min(...peers.map(({ p99Ms }) => p99Ms));
  for (const whole of [true, false]) {
    const ours = await onSqlite((urls) => steadyLoad(urls, { tables: 20, whole }, 8));
    const label = `Potluck, 20 tables, ${whole ? 'whole tables' : 'changes'}`;
    report(label, ours.movesPerSecond, 'moves/s');
    report(`${label}: against the baseline`, ours.movesPerSecond / fastest, 'times', { atLeast: 3 });
    report(`${label}: p99`, ours.p99, 'ms', { atMost: promptest });
    report(`${label}: processor time`, ours.cpuPerMove, 'µs/move');
    report(`${label}: sent to each player`, ours.bytesPerMove, 'bytes/move');
  }
}

async function thousandTables(urls: string[]): Promise<void> {
  const figures = await steadyLoad(urls, { tables: 1000, thinkMs: 1000 }, 30);
  report('1,000 tables, 5,000 sockets, a move a second each', figures.movesPerSecond, 'moves/s', { atLeast: 950 });
  report('1,000 tables: p50', figures.p50, 'ms');
  report('1,000 tables: p99', figures.p99, 'ms', { atMost: 50 });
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
  const mean = (runs: Figures[], part: keyof Figures): number =>
    runs.reduce((sum, run) => sum + run[part], 0) / runs.length;
  const ratio = (part: keyof Figures): number => mean(late, part) / mean(early, part);
  report('Moves 1 to 1,000 of a game', mean(early, 'cpuPerMove'), 'µs/move');
  report('Moves 4,001 to 5,000', mean(late, 'cpuPerMove'), 'µs/move');
  report('Late against early: processor time', ratio('cpuPerMove'), 'times', { atMost: 1.2 });
  report('Late against early: bytes sent', ratio('bytesPerMove'), 'times', { atMost: 1.2 });
}

await besideThePeer();
await onSqlite(thousandTables);
await onSqlite(lateAgainstEarly);
