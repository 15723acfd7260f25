import type { Reach } from '../room/reach.ts';
import type { Limits } from './limits.ts';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  readonly host: string;
  /** Tried in order, until one is free. */
  readonly ports: readonly number[];
  /** Where people reach the server, if that is through a proxy. */
  readonly publicUrl: URL | null;
  /** How other devices can reach the server, given the port that it got. */
  readonly reachAt?: (port: number) => Reach;
  /** The addresses whose X-Forwarded-For is believed, with commas between. */
  readonly trustProxy: string | null;
  /** What must be known to make a table or a family. */
  readonly passphrase: string | null;
  /** The push services that may be posted to; see `isPushHost`. With none, push is off. */
  readonly pushHosts: readonly string[];
  /** A `mailto:` or `https:` address at which push services can reach the host. */
  readonly pushContact: string | null;
  readonly servesMetrics: boolean;
  readonly limits: Limits | null;
  /** Null to keep tables for ever. */
  readonly keepDays: number | null;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** Gets a line of JSON for each event. */
  readonly logTo: { write(line: string): void };
}
