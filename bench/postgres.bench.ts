// One and two processes on a throwaway PostgreSQL with its default settings, behind Caddy with the shipped recipe that
// routes by table. All share this machine with the clients.
import { existsSync, readFileSync } from 'node:fs';
import { runSql, startPostgres } from '../src/server/testing/postgres.ts';
import { startProxy } from '../src/server/testing/proxy.ts';
import { report } from './report.ts';
import { type Figures, type LoadPlan, PLAYERS, warmLoad, withServers } from './server-load.ts';

const WARM_UP_MOVES = 20_000;

const postgres = await startPostgres();

/** The processor time of a process and all its children so far, in microseconds. Only Linux tells. */
function timeOf(pid: number): number {
  const read = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');
  const pids = [pid, ...read(`/proc/${pid}/task/${pid}/children`).split(' ').filter(Boolean)];
  const ticks = pids.flatMap((each) => read(`/proc/${each}/stat`).split(' ').slice(13, 17));
  return process.platform === 'linux' ? 10_000 * ticks.reduce((sum, count) => sum + Number(count), 0) : Number.NaN;
}

interface Measured extends Figures {
  readonly databasePerMove: number;
  readonly proxyPerMove: number;
  readonly storedPerMove: number;
}

/** Each process compiles its own code, which a server that runs for days does not notice. So each gets as many moves. */
async function warmUp(urls: string[], proxy: string | undefined): Promise<void> {
  const load = await warmLoad(urls, { tables: 50, proxy });
  for (let moves = 0; moves < WARM_UP_MOVES * urls.length; ) moves += (await load.runFor(1)).moves;
  await load.close();
}

/** Without `byTable` there is no proxy, and each table's players are dealt round the processes. */
async function measure(processes: number, byTable: boolean, plan: LoadPlan, seconds: number): Promise<Measured> {
  const database = await postgres.createDatabase();
  const size = async () => Number((await runSql(database, "SELECT pg_total_relation_size('potluck_batches') n"))[0].n);
  const figures = await withServers(processes, ['--database', database], async (urls) => {
    const proxy = byTable ? await startProxy(urls) : undefined;
    const take = async () => [await size(), timeOf(postgres.pid()), proxy ? timeOf(proxy.pid) : 0];
    await warmUp(urls, proxy?.url);
    const load = await warmLoad(urls, { ...plan, proxy: proxy?.url });
    const before = await take();
    const run = await load.runFor(seconds);
    const perMove = (await take()).map((after, i) => (after - before[i]) / run.moves);
    await load.close();
    await proxy?.stop();
    return { ...run, storedPerMove: perMove[0], databasePerMove: perMove[1], proxyPerMove: perMove[2] };
  });
  const name = processes === 1 ? '1 process' : `${processes} processes, ${byTable ? 'by table' : 'round-robin'}`;
  report(name, figures.movesPerSecond, 'moves/s');
  report('  p99', figures.p99, 'ms');
  report("  the servers' processor time", figures.cpuPerMove, 'µs/move');
  report("  the database's processor time", figures.databasePerMove, 'µs/move');
  if (byTable) report("  the proxy's processor time", figures.proxyPerMove, 'µs/move');
  report("  a server's memory", figures.megabytes, 'MB');
  return figures;
}

/** The proxy is left out, since it costs both the same and would flatter the ratio. */
async function compare(name: string, plan: LoadPlan, seconds: number): Promise<Measured> {
  console.log(`  ${name}`);
  const total = ({ cpuPerMove, databasePerMove }: Measured): number => cpuPerMove + databasePerMove;
  const one = await measure(1, true, plan, seconds);
  const two = await measure(2, true, plan, seconds);
  report('Two processes by table against one, with the database', total(two) / total(one), 'times', { atMost: 1.25 });
  const spread = await measure(2, false, plan, seconds);
  report('Two processes round-robin against one, with the database', total(spread) / total(one), 'times');
  return two;
}

/** docs/hosts/scaling.md explains the estimate. */
function estimate(measured: Measured, tablesEach: number): void {
  const movesPerSecond = 100_000 / PLAYERS;
  const coresFor = (microseconds: number): number => (movesPerSecond * microseconds) / 1e6;
  const processes = Math.ceil(2 * coresFor(measured.cpuPerMove));
  report('100,000 players, estimated: the servers', coresFor(measured.cpuPerMove), 'cores');
  report('  processes, each half busy', processes, '');
  report(
    "  each one's memory, at most",
    measured.megabytes * Math.max(1, movesPerSecond / processes / tablesEach),
    'MB',
  );
  report('  the database', coresFor(measured.databasePerMove), 'cores');
  report('  the proxy, without TLS', coresFor(measured.proxyPerMove), 'cores');
  report('  stored', measured.storedPerMove, 'bytes/move');
  report('  stored, an hour', (3600 * movesPerSecond * measured.storedPerMove) / 1e9, 'GB');
  report('  sent to players', (8 * 100_000 * measured.bytesPerMove) / 1e6, 'Mbit/s');
}

try {
  await compare('200 tables flat out', { tables: 200 }, 10);
  const tables = 1000;
  estimate(await compare('1,000 tables at a move a second', { tables, thinkMs: 1000 }, 20), tables / 2);
} finally {
  await postgres.remove();
}
