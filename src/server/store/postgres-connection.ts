import { Socket } from 'node:net';
import pg from 'pg';
import { waitAtMost } from '../clock.ts';
import { migrationsAfter, STORE_VERSION } from './migrations.ts';
import type { ConnectionPlan } from './postgres-tls.ts';
import { StoreFault } from './store.ts';

/** How long a database that has gone silent is waited for, before the move is refused. */
const TIMEOUT_MS = 5000;
/** How long it is given to hang up. */
const CLOSE_TIMEOUT_MS = 1000;
/** The advisory lock's key: "Potl" in ASCII. */
const MIGRATION_LOCK = 0x506f746c;

/** A broken connection also fails the query that uses it, which is where it is dealt with. */
const ignore = (): void => {};

const SETTINGS: pg.ClientConfig = {
  fallback_application_name: 'potluck',
  connectionTimeoutMillis: TIMEOUT_MS,
  query_timeout: TIMEOUT_MS,
  keepAlive: true,
};

const SESSION_SETTINGS = `
  -- An acknowledged move is on disk, whatever the database's default. Stricter settings stand.
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
  -- Planning an append costs about as much as running it, so each query is planned once. That plan must still do when
  -- the tables have grown, so it uses indexes; and a scan that no index can spare must not seem worth compiling.
  SELECT set_config(name, value, false)
  FROM (VALUES ('plan_cache_mode', 'force_generic_plan'), ('enable_seqscan', 'off'), ('jit', 'off')) AS s (name, value)
  WHERE current_setting(name, true) IS NOT NULL`;

function openPool(config: pg.ClientConfig): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    max: 4,
    onConnect: (client) => client.query(SESSION_SETTINGS),
  });
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** Turning encryption on or off does not help with a database that is not there, or is silent. */
const isUnreachable = (error: NodeJS.ErrnoException): boolean =>
  error instanceof AggregateError ||
  error.syscall === 'connect' ||
  error.syscall === 'getaddrinfo' ||
  (!(error instanceof pg.DatabaseError) && /timeout/.test(error.message));

/** A store's connections. It keeps hold of their sockets, since the driver waits for ever for a frozen database. */
export class Connections {
  private readonly configs: readonly pg.ClientConfig[];
  /** One pool for each way of connecting. */
  private readonly pools: readonly pg.Pool[];
  private lastUsed: pg.Pool | undefined;
  private readonly sockets = new Set<Socket>();
  private closed = false;

  constructor({ tries }: ConnectionPlan) {
    const stream = (): Socket => {
      const socket: Socket = new Socket().once('close', () => this.sockets.delete(socket));
      this.sockets.add(socket);
      return socket;
    };
    this.configs = tries.map((config) => ({ ...SETTINGS, ...config, stream }));
    this.pools = this.configs.map(openPool);
  }

  /** A connection outside the pool. */
  connect(settings: pg.ClientConfig = {}): Promise<pg.Client> {
    return this.firstAccepted(this.configs, async (config) => {
      const client = new pg.Client({ ...config, ...settings }).on('error', ignore);
      try {
        await client.connect();
        return client;
      } catch (error) {
        await client.end();
        throw error;
      }
    });
  }

  async query<Row extends object>(query: pg.QueryConfig): Promise<Row[]> {
    // The way that worked comes first for as long as it has connections.
    const pools = this.lastUsed?.totalCount ? [...new Set([this.lastUsed, ...this.pools])] : this.pools;
    const client = await this.firstAccepted(pools, async (pool) => {
      const pooled = await pool.connect();
      this.lastUsed = pool;
      return pooled;
    });
    try {
      const { rows } = await client.query(query);
      client.release();
      return rows;
    } catch (error) {
      client.release(true);
      throw postgresFault(error);
    }
  }

  /** Gives the pools and `ending` a moment to hang up, and cuts off whatever is left. */
  async close(ending: Promise<unknown>): Promise<void> {
    this.closed = true;
    await waitAtMost(CLOSE_TIMEOUT_MS, Promise.all([ending, ...this.pools.map((pool) => pool.end())]));
    for (const socket of this.sockets) socket.destroy();
  }

  private async firstAccepted<Way, Client>(
    ways: readonly Way[],
    connect: (way: Way) => Promise<Client>,
  ): Promise<Client> {
    const causes = new Set<string>();
    for (const way of ways) {
      try {
        return await connect(way);
      } catch (error) {
        const { message } = postgresFault(error);
        // If TLS is optional, a database's lack of it is not the error to report.
        if (ways.length === 1 || !/does not support SSL/.test(message)) causes.add(message);
        if (this.closed || isUnreachable(error as Error)) break;
      }
    }
    throw new StoreFault('unavailable', [...causes].join('; '));
  }
}

export function postgresFault(error: unknown): StoreFault {
  if (error instanceof StoreFault) return error;
  // Only the message: an error's other fields can quote the row, and rows hold secrets.
  const { code, message } = error as { code?: string; message: string };
  const kind = code === '53100' ? 'full' : code === 'XX001' || code === 'XX002' ? 'damaged' : 'unavailable';
  return new StoreFault(kind, message || (code ?? 'no answer'));
}

/** Processes that start together take turns, and all but the first find nothing to do. */
export async function migrate(connections: Connections): Promise<void> {
  const client = await connections.connect({ query_timeout: undefined });
  try {
    const [{ server_encoding: encoding }] = (await client.query('SHOW server_encoding')).rows;
    if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
      throw new StoreFault('unavailable', `its encoding is ${encoding}, which cannot hold every name. Use UTF8`);
    }
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query('CREATE TABLE IF NOT EXISTS potluck_versions (version integer PRIMARY KEY)');
    const [{ version }] = (await client.query('SELECT max(version) AS version FROM potluck_versions')).rows;
    for (const sql of migrationsAfter(version ?? 0, 'postgres')) await client.query(sql);
    await client.query('INSERT INTO potluck_versions VALUES ($1) ON CONFLICT DO NOTHING', [STORE_VERSION]);
    // It says only who is listening at the moment, so it is no part of the store's version, and needs no flush.
    await client.query('CREATE UNLOGGED TABLE IF NOT EXISTS potluck_followers (topic text COLLATE "C", pid integer)');
    await client.query('CREATE INDEX IF NOT EXISTS potluck_followers_by_topic ON potluck_followers (topic)');
    await client.query('COMMIT');
  } catch (error) {
    throw postgresFault(error);
  } finally {
    await client.end();
  }
}

/** Turns rows into one list for each field, as `unnest` takes them. */
export const columns = <Row>(rows: readonly Row[], ...fields: (keyof Row)[]): unknown[][] =>
  fields.map((field) => rows.map((row) => row[field]));
