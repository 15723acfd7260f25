// Five-player Sixes over WebSocket, against servers in other processes on loopback.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '../src/core/random.ts';
import { metricsOf, startParty } from '../src/server/testing/client.ts';
import { type Served, serve } from '../src/server/testing/process.ts';
import { Player } from './server-player.ts';

export const PLAYERS = 5;
export const TABLE = { game: 'sixes', players: PLAYERS, rules: { chips: 100 } };

export interface LoadPlan {
  readonly tables: number;
  /** The mean pause before a move. */
  readonly thinkMs?: number;
  /** Whole tables on every change, instead of the changes that the page asks for. */
  readonly whole?: boolean;
  /** Players go through this, and not straight to the servers. */
  readonly proxy?: string;
}

export interface Figures {
  readonly moves: number;
  readonly movesPerSecond: number;
  /** From sending a move to the mover's holding the stored table. */
  readonly p50: number;
  readonly p99: number;
  /** Of all the servers together, in microseconds. */
  readonly cpuPerMove: number;
  readonly bytesPerMove: number;
  /** Of the largest server. */
  readonly megabytes: number;
}

export class Load {
  private readonly urls: readonly string[];
  private readonly plan: LoadPlan;
  private readonly clients: Player[] = [];
  private readonly random = seededRandom('load');
  private readonly paused: (() => void)[] = [];
  private latencies: number[] = [];
  private moving = 0;
  /** A table waits once it has changed this often. */
  private lastSeq = 0;
  private closed = false;

  constructor(urls: readonly string[], plan: LoadPlan) {
    this.urls = urls;
    this.plan = plan;
  }

  async seat(): Promise<this> {
    let left = this.plan.tables;
    const opener = async (): Promise<void> => {
      while (left-- > 0) await this.addTable();
    };
    await Promise.all(Array.from({ length: 10 }, opener));
    return this;
  }

  async runFor(seconds: number): Promise<Figures> {
    this.allow(Number.POSITIVE_INFINITY);
    return this.measure(() => sleep(1000 * seconds));
  }

  /** Lets the moves under way finish, and makes no more until the next run. */
  async pause(): Promise<void> {
    this.lastSeq = 0;
    await sleep(50);
  }

  /** Plays each table until it has changed so often, or is over. */
  runTo(seq: number): Promise<Figures> {
    return this.measure(async () => {
      this.allow(seq);
      const reached = (client: Player) => client.until((table) => table.seq >= seq || table.status === 'over');
      await Promise.all(this.clients.map(reached));
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.lastSeq = 0;
    while (this.moving > 0) await sleep(10);
    for (const client of this.clients) client.socket.close();
  }

  private allow(seq: number): void {
    this.lastSeq = seq;
    for (const resume of this.paused.splice(0)) resume();
  }

  private async measure(run: () => Promise<unknown>): Promise<Figures> {
    const take = async () => {
      const all = await Promise.all(this.urls.map(metricsOf));
      return {
        cpu: all.reduce((sum, metrics) => sum + metrics.process_cpu_seconds_total, 0),
        bytes: this.clients.reduce((sum, client) => sum + client.socket.bytes, 0),
        memory: Math.max(...all.map((metrics) => metrics.process_resident_memory_bytes)),
        at: performance.now(),
      };
    };
    const before = await take();
    this.latencies = [];
    await run();
    const after = await take();
    const latencies = Float64Array.from(this.latencies).sort();
    const moves = latencies.length;
    return {
      moves,
      movesPerSecond: (1000 * moves) / (after.at - before.at),
      p50: latencies[Math.floor(moves * 0.5)],
      p99: latencies[Math.floor(moves * 0.99)],
      cpuPerMove: (1e6 * (after.cpu - before.cpu)) / moves,
      bytesPerMove: (after.bytes - before.bytes) / moves / PLAYERS,
      megabytes: Math.max(before.memory, after.memory) / 1e6,
    };
  }

  /** Each table's players are dealt round the servers, as by a load balancer that knows nothing of tables. */
  private async addTable(): Promise<void> {
    const first = this.random.below(this.urls.length);
    const urlFor = (seat: number): string => this.plan.proxy ?? this.urls[(first + seat) % this.urls.length];
    const party = await startParty(urlFor(0), TABLE);
    const clients = party.tokens.map((_, seat) => new Player(party.at(urlFor(seat)), seat, !this.plan.whole));
    await Promise.all(clients.map((client) => client.until(({ status }) => status !== 'waiting')));
    this.clients.push(...clients);
    for (const client of clients) this.play(client);
    void clients[0].until(({ status }) => status === 'over').then(this.replaceTable);
  }

  private readonly replaceTable = async (): Promise<void> => {
    if (this.closed || this.lastSeq < Number.POSITIVE_INFINITY) return;
    this.moving++;
    await this.addTable();
    this.moving--;
  };

  private play(client: Player): void {
    const { thinkMs = 0 } = this.plan;
    let answered: string | null = null;
    let sentAt = 0;
    const move = (): void => {
      if (this.closed) return;
      const { prompt, legal } = client.table;
      sentAt = performance.now();
      client.socket.send(JSON.stringify({ prompt, move: legal[this.random.below(legal.length)] }));
    };
    const think = thinkMs === 0 ? move : () => setTimeout(move, thinkMs / 2 + this.random.below(thinkMs));
    client.onTable = ({ prompt, seq }) => {
      if (prompt === answered && prompt !== null) return;
      if (sentAt > 0) this.latencies.push(performance.now() - sentAt);
      sentAt = 0;
      answered = prompt;
      if (prompt === null) return;
      if (seq < this.lastSeq) think();
      else this.paused.push(think);
    };
    client.onTable(client.table);
  }
}

/** Beside the project, since the system's temporary folder can be memory, where a flush costs nothing. */
export async function inDataFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const cache = fileURLToPath(new URL('../.cache', import.meta.url));
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'store-'));
  return use(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

export async function withServers<Result>(
  count: number,
  flags: string[],
  use: (urls: string[]) => Promise<Result>,
): Promise<Result> {
  const servers: Served[] = await Promise.all(Array.from({ length: count }, () => serve(...flags)));
  return use(servers.map(({ url }) => url)).finally(() => Promise.all(servers.map((server) => server.stop())));
}

/** Two seconds of warm-up, as the baseline has. */
export async function warmLoad(urls: string[], plan: LoadPlan): Promise<Load> {
  const load = await new Load(urls, plan).seat();
  await load.runFor(2);
  return load;
}

export async function steadyLoad(urls: string[], plan: LoadPlan, seconds: number): Promise<Figures> {
  const load = await warmLoad(urls, plan);
  return load.runFor(seconds).finally(() => load.close());
}
