// Notices between processes, by LISTEN and NOTIFY on a channel for each topic. PostgreSQL does not say who listens, so
// each listening connection also lists its topics in `potluck_followers`.
//
// A transaction that notifies holds one lock, shared by the whole database server, until it has committed. So notices
// go in transactions of their own, which have nothing to flush, and never with the moves. Any user of the database can
// listen, so they hold no secrets.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Connections, postgresFault } from './postgres-connection.ts';
import { type Channel, type Notice, StoreFault } from './store.ts';

const PREFIX = 'potluck ';
/** A payload must be shorter than 8,000 bytes. This leaves room for the sender. */
const PAYLOAD_BYTES = 7900;
const RECONNECT_MS = 500;
const RECENT_SENDER_MS = 1000;
/** A connection that only listens would never find out that the other end has vanished. */
const PROBE_MS = 10_000;

const QUERIES = {
  // An earlier connection may have had this one's pid.
  sweep: `DELETE FROM potluck_followers
    WHERE pid = pg_backend_pid() OR pid NOT IN (SELECT pid FROM pg_stat_activity)`,
  follow: 'INSERT INTO potluck_followers SELECT unnest($1::text[]), pg_backend_pid()',
  unfollow: 'DELETE FROM potluck_followers WHERE topic = ANY ($1) AND pid = pg_backend_pid()',
  countOthers: `SELECT topic, count(DISTINCT pid)::int AS others FROM potluck_followers
    WHERE topic = ANY ($1) AND pid <> pg_backend_pid() AND EXISTS (SELECT FROM pg_stat_get_activity(pid))
    GROUP BY topic`,
} as const;

const ignore = (): void => {};

interface Parcel {
  readonly channel: string;
  readonly payload: string;
}

function pack(sender: string, notices: readonly Notice[]): Parcel[] {
  const parcels: { topic: string; texts: string[]; room: number }[] = [];
  const latest = new Map<string, (typeof parcels)[number]>();
  for (const [topic, json] of notices) {
    const text = JSON.stringify(json);
    const bytes = Buffer.byteLength(text) + 1;
    let parcel = latest.get(topic);
    if (!parcel || bytes > parcel.room) {
      parcel = { topic, texts: [], room: PAYLOAD_BYTES };
      parcels.push(parcel);
      latest.set(topic, parcel);
    }
    parcel.texts.push(text);
    parcel.room -= bytes;
  }
  // Numbered, because equal payloads in one transaction are delivered once.
  return parcels.map(({ topic, texts }, number) => ({
    channel: PREFIX + topic,
    payload: `["${sender}",${number},${texts.join(',')}]`,
  }));
}

const forEachChannel = (command: 'LISTEN' | 'UNLISTEN', topics: readonly string[]): string =>
  topics.map((topic) => `${command} ${pg.escapeIdentifier(PREFIX + topic)};`).join('');

/** The sender, a number, and the notices; or nothing, if it is not one of ours. */
function unpack(payload: string): unknown[] {
  try {
    const values: unknown = JSON.parse(payload);
    return Array.isArray(values) ? values : [];
  } catch {
    return [];
  }
}

export function postgresChannel(
  connections: Connections,
  notify: (parcels: Parcel[]) => Promise<unknown>,
): Channel & { close(): Promise<void> } {
  const sender = randomUUID();
  const followed = new Set<string>();
  let listener: pg.Client | undefined;
  let lastQuery: Promise<unknown> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let closed = false;
  const heardAt = new Map<unknown, number>();

  /**
   * Every NOTIFY wakes every listening connection, so where tables are shared the work would grow as the square of their
   * number. Each process rests a millisecond for every other that it hears, beyond the first.
   */
  async function makeWay(): Promise<void> {
    for (const [from, at] of heardAt) if (performance.now() - at > RECENT_SENDER_MS) heardAt.delete(from);
    if (heardAt.size > 1) await sleep(heardAt.size - 1);
  }

  /** Queries take turns on the listening connection. One that gets no answer ends it, so that another is made. */
  function ask<Row extends object>(text: string, ...values: unknown[]): Promise<Row[]> {
    const client = listener;
    const asked = lastQuery.then(async () => {
      if (!client) throw new StoreFault('unavailable', 'the server is not listening');
      try {
        return (await client.query<Row>(text, values)).rows;
      } catch (error) {
        if (!(error instanceof pg.DatabaseError)) void client.end();
        throw postgresFault(error);
      }
    });
    lastQuery = asked.catch(ignore);
    return asked;
  }

  async function connect(hear: (...notice: Notice) => void): Promise<pg.Client> {
    const client = await connections.connect();
    listener = client;
    client.on('notification', ({ channel, payload = '' }) => {
      if (payload.startsWith(`["${sender}"`)) return;
      const [from, , ...notices] = unpack(payload);
      heardAt.set(from, performance.now());
      for (const notice of notices) hear(channel.slice(PREFIX.length), notice);
    });
    // The list is missing while a dump is being restored, and notices can do without it.
    const listed = Promise.allSettled([ask(QUERIES.sweep), ask(QUERIES.follow, [...followed])]);
    try {
      await Promise.all([listed, ask(forEachChannel('LISTEN', [...followed]))]);
      return client;
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  return {
    hasCompany: () => true,
    async follow(topics) {
      for (const topic of topics) followed.add(topic);
      await ask(forEachChannel('LISTEN', topics));
      await ask(QUERIES.follow, topics);
    },
    async unfollow(topics) {
      for (const topic of topics) followed.delete(topic);
      await ask(forEachChannel('UNLISTEN', topics));
      await ask(QUERIES.unfollow, topics);
    },
    async countOthers(topics) {
      const rows = await ask<{ topic: string; others: number }>(QUERIES.countOthers, topics);
      const counts = new Map(rows.map(({ topic, others }) => [topic, others]));
      return topics.map((topic) => counts.get(topic) ?? 0);
    },
    async send(notices) {
      await notify(pack(sender, notices));
      await makeWay();
    },
    async listen(hear, missed) {
      function watch(client: pg.Client): void {
        if (closed) return;
        timer = setInterval(() => ask('SELECT 1').catch(ignore), PROBE_MS);
        client.once('end', reconnect);
      }
      function reconnect(): void {
        clearInterval(timer);
        if (!closed) timer = setTimeout(() => connect(hear).then(resume, reconnect), RECONNECT_MS);
      }
      function resume(client: pg.Client): void {
        watch(client);
        missed();
      }
      watch(await connect(hear));
    },
    async close() {
      closed = true;
      clearInterval(timer);
      await listener?.end();
    },
  };
}
