import type { AddressInfo, Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import type { Clock } from '../room/dependencies.ts';
import { CommandHandler } from './api/command-handler.ts';
import { mountApi } from './api/mount.ts';
import { Passphrase } from './api/passphrase.ts';
import { hintAtProxies } from './api/proxy-hint.ts';
import { RateLimits } from './api/rate-limits.ts';
import { createApp } from './app.ts';
import { BotPool } from './bots/pool.ts';
import { builtFile } from './built-file.ts';
import { systemClock } from './clock.ts';
import { Families } from './families/families.ts';
import { Reminders } from './families/reminders.ts';
import { previewLinks } from './links/preview.ts';
import { tellOwnComputer } from './links/reach.ts';
import type { Log } from './log.ts';
import { Metrics } from './metrics.ts';
import { mountPage } from './page.ts';
import { Push } from './push/push.ts';
import { mountReadiness } from './readiness.ts';
import type { Settings } from './settings.ts';
import { monitored } from './store/monitored.ts';
import type { Store } from './store/store.ts';
import { GroupedStore } from './tables/grouped-store.ts';
import { startJobs } from './tables/jobs.ts';
import { Peers } from './tables/peers.ts';
import { RoomCache } from './tables/room-cache.ts';

/** How long a stopping server waits for its clients to hang up. */
const CLOSE_TIMEOUT_MS = 3000;

export interface Server {
  readonly port: number;
  readonly log: Log;
  /** Answers the requests in progress, tells sockets to reconnect, and closes the store. */
  stop(): Promise<void>;
}

async function listen(app: FastifyInstance, host: string, [port, ...others]: readonly number[]): Promise<number> {
  try {
    await app.listen({ host, port, listenTextResolver: (address) => `Listening at ${address}` });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Windows gives EACCES for a port that it has reserved.
    if (others.length > 0 && (code === 'EADDRINUSE' || code === 'EACCES')) return listen(app, host, others);
    throw error;
  }
}

/** Returns a function that closes the web server, and does not let a silent client keep it open. */
function closerOf(app: FastifyInstance): () => Promise<void> {
  const connections = new Set<Socket>();
  app.server.on('connection', (socket) => connections.add(socket.once('close', () => connections.delete(socket))));
  return async () => {
    const closingIdle = setInterval(() => app.server.closeIdleConnections(), 20);
    const cuttingOff = setTimeout(() => {
      for (const socket of connections) socket.destroy();
    }, CLOSE_TIMEOUT_MS);
    await app.close();
    clearInterval(closingIdle);
    clearTimeout(cuttingOff);
  };
}

/** Serves the page and a store's tables. It closes the store when it stops, or if it fails to start. */
export async function startServer(store: Store, settings: Settings, clock: Clock = systemClock): Promise<Server> {
  const cleanUps: (() => unknown)[] = [() => store.close()];
  async function stop(): Promise<void> {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  }
  try {
    const app = await createApp(settings);
    const metrics = new Metrics();
    const context = { clock, log: app.log, metrics };
    const watched = monitored(store, context);
    await watched.check();
    const bots = new BotPool(metrics);
    const peers = new Peers(store.channel);
    const limits = new RateLimits(settings.limits, clock);
    const bookBotMove = (caller: string): number => limits.bookBotMove(caller);
    const services = {
      ...context,
      logs: new GroupedStore(watched, clock),
      bots,
      peers,
      reminders: new Reminders(watched, clock),
      awakeSince: clock.now(),
      bookBotMove,
      reviewCalls: (id: string): void => push.noteTable(id),
    };
    const rooms = new RoomCache(services);
    const families = new Families(watched, rooms, services);
    const push: Push = new Push(watched, (id) => rooms.find(id), families.stillInvited, settings, context);
    cleanUps.push(
      () => bots.close(),
      () => rooms.close(),
      () => families.close(),
      limits.close,
    );
    cleanUps.push(
      await startJobs(rooms, families, watched, services, settings.keepDays),
      await push.start(),
      closerOf(app),
    );

    if (settings.limits) hintAtProxies(app, context);
    const passphrase = new Passphrase(settings.passphrase, limits);
    await mountApi(app, new CommandHandler(rooms, families, limits, passphrase, push, context), settings.publicUrl);
    previewLinks(app, settings.publicUrl);
    if (settings.reachAt) tellOwnComputer(app, settings.reachAt);
    await mountPage(app, fileURLToPath(builtFile('web')));
    app.get('/healthz', async () => ({ status: 'ok' }));
    mountReadiness(app, watched, clock);
    if (settings.servesMetrics)
      app.get('/metrics', (_request, reply) => {
        reply.type(metrics.registry.contentType);
        return metrics.registry.metrics();
      });
    const port = await listen(app, settings.host, settings.ports);
    cleanUps.unshift(() => app.log.info('Stopped'));
    return { port, log: app.log, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
