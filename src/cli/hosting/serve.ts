import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { quote } from '../../core/refusal.ts';
import { systemClock } from '../../server/clock.ts';
import type { Limits } from '../../server/limits.ts';
import { type Server, startServer } from '../../server/server.ts';
import type { Settings } from '../../server/settings.ts';
import { causeOf, codeOf, Failure, WrongCall } from '../failure.ts';
import { harmless, print } from '../terminal/output.ts';
import { type BackupPlan, scheduleBackups } from './backup-schedule.ts';
import { dataFolder, openDatabase, openFolder } from './stores.ts';
import { checkDisk } from './throwaway-disk.ts';
import { USUAL_PORT } from './usual-port.ts';
import { reachOf, startCommand, welcome } from './welcome.ts';

interface ServeFlags extends Limits {
  readonly port?: number;
  readonly host: string;
  readonly data?: string;
  readonly database?: string;
  readonly publicUrl?: URL;
  readonly trustProxy?: string;
  readonly passphrase?: string;
  readonly pushHosts: readonly string[];
  readonly pushContact?: string;
  readonly metrics: 'on' | 'off';
  readonly keepDays: number | 'forever';
  readonly backupHours?: number;
  readonly keepBackups: number;
  readonly backupDir?: string;
  readonly logLevel?: Settings['logLevel'];
  readonly rateLimit: boolean;
}

// A browser keeps its games by port, so the same few are tried before any free one.
const SPARE_PORTS = [...Array.from({ length: 10 }, (_, step) => USUAL_PORT + step), 0];
const command = startCommand(process.env, process.platform);
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function readProxies(text: string): string {
  const isProxy = (entry: string): boolean => {
    const [address, bits = '1', ...rest] = entry.split('/');
    const longest = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
    return rest.length === 0 && /^[1-9]\d*$/.test(bits) && Number(bits) <= longest;
  };
  const entries = text.split(',').map((entry) => entry.trim());
  const bad = entries.find((entry) => !['loopback', 'linklocal', 'uniquelocal'].includes(entry) && !isProxy(entry));
  if (bad === undefined) return entries.join(',');
  throw new WrongCall(`--trust-proxy takes addresses, ranges such as 10.0.0.0/8, or "loopback"; not ${quote(bad)}`);
}

const settingsOf = (flags: ServeFlags, logTo: Settings['logTo']): Settings => ({
  host: flags.host,
  ports: flags.port === undefined ? SPARE_PORTS : [flags.port],
  publicUrl: flags.publicUrl ?? null,
  reachAt: (port) =>
    reachOf({ host: flags.host, port, publicUrl: flags.publicUrl ?? null, interfaces: networkInterfaces(), command }),
  trustProxy: flags.trustProxy === undefined ? null : readProxies(flags.trustProxy),
  passphrase: flags.passphrase ?? null,
  pushHosts: flags.pushHosts,
  pushContact: flags.pushContact ?? null,
  servesMetrics: flags.metrics === 'on',
  limits: flags.rateLimit ? flags : null,
  keepDays: flags.keepDays === 'forever' ? null : flags.keepDays,
  logLevel: flags.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info'),
  logTo,
});

function backupPlanOf({
  database,
  data: given,
  backupHours: hours,
  keepBackups: keep,
  backupDir,
}: ServeFlags): BackupPlan | null {
  if (!hours || database !== undefined) return null;
  const data = dataFolder(given);
  return { data, folder: resolve(backupDir ?? join(data, 'backups')), hours, keep };
}

function backupNews(plan: BackupPlan | null, { backupHours }: ServeFlags): string[] {
  if (plan) return [`Backups go to ${harmless(plan.folder)} every ${plan.hours} h, keeping the latest ${plan.keep}`];
  return backupHours
    ? ['No backups are scheduled, since those are only for SQLite. Back PostgreSQL up with pg_dump']
    : [];
}

/** Keeps the first lines of the log back, so that a person reads the welcome first. */
function heldLog(): Settings['logTo'] & { release(): void } {
  let held: string[] | null = [];
  return {
    write: (line) => (held ? held.push(line) : process.stderr.write(line)),
    release() {
      for (const line of held ?? []) process.stderr.write(line);
      held = null;
    },
  };
}

function failureToStart(error: unknown, { host, port }: ServeFlags): Failure {
  const noSuchHost = `${quote(host)} is not an address of this computer. Try --host 0.0.0.0`;
  const causes: Record<string, string> = {
    EADDRINUSE: `port ${port} is in use. Choose another with --port, or leave it out to get a free one`,
    EACCES: `port ${port} needs privileges. Choose one above 1023`,
    EADDRNOTAVAIL: noSuchHost,
    ENOTFOUND: noSuchHost,
    EAI_AGAIN: noSuchHost,
  };
  return new Failure('cannot-serve', `Cannot serve: ${causes[codeOf(error) ?? ''] ?? causeOf(error)}`);
}

/** A terminal's Ctrl-C reaches the server twice under npm, so a second signal changes nothing. The stop is bounded. */
const stopSignal = (): Promise<void> =>
  new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve());
  });

export async function serve(flags: ServeFlags): Promise<void> {
  const log = heldLog();
  const settings = settingsOf(flags, log);
  const diskWarning = flags.database === undefined ? checkDisk(dataFolder(flags.data)) : [];
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=60');
  // What a move leaves behind lasts until that table's next move, so with many tables V8 has to copy nearly all of it
  // when it collects young objects. Collecting at a quarter full, in place of four fifths, keeps each pause short.
  setFlagsFromString('--minor-gc-task-trigger=25');
  const { store, place } = await (flags.database === undefined
    ? openFolder(dataFolder(flags.data))
    : openDatabase(flags.database));
  const server: Server = await startServer(store, settings).catch((error) => {
    log.release();
    throw failureToStart(error, flags);
  });
  const stopped = stopSignal();
  const backups = backupPlanOf(flags);
  const stopBackups = backups && scheduleBackups(backups, systemClock, server.log);
  const { port } = server;
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  print([
    ...welcome({ ...settings, port, interfaces: networkInterfaces(), colour, command }),
    ...(flags.port === undefined && port !== USUAL_PORT ? [`The usual port, ${USUAL_PORT}, was in use.`] : []),
    `Tables are kept in ${place}`,
    ...backupNews(backups, flags),
    ...diskWarning,
  ]);
  log.release();
  if (store.warning) server.log.warn(store.warning);
  await stopped;
  await stopBackups?.();
  await server.stop();
}
