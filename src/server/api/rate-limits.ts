import { isIPv6 } from 'node:net';
import type { Clock } from '../../room/dependencies.ts';
import { every } from '../clock.ts';
import { FAMILY_CHANGES_A_TABLE, GUESSERS_AT_ONCE, type Limits, SEATS_A_HOUSEHOLD } from '../limits.ts';
import { refused } from '../refusals.ts';

const MINUTE = 60_000;
const WORDS = {
  tablesPerMinute: 'new tables',
  guessesPerMinute: 'wrong passphrases',
  familyChangesPerMinute: 'changes to families',
  devicesPerMinute: 'new devices',
  codesPerMinute: 'television codes tried',
  allCodesPerMinute: 'television codes tried on this server',
  movesPerMinute: 'moves',
  chatPerMinute: 'chat messages',
  householdChatPerMinute: 'chat messages from this address',
  requestsPerMinute: 'requests',
} as const;
export type Rate = keyof typeof WORDS;

/** How much of an allowance was spent, and when. */
interface Spending {
  readonly amount: number;
  readonly at: number;
}

/** One IPv6 customer has a whole /64 to take addresses from. */
export function callerOf(address: string): string {
  const mapped = /^::ffff:(\d+\.\d+\.\d+\.\d+)$/i.exec(address);
  if (mapped || !isIPv6(address)) return mapped?.[1] ?? address;
  const [head, tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

/** Counts HTTP and sockets together, in this process. With no limits it allows everything. */
export class RateLimits {
  /** By rate and caller. */
  private readonly spent = new Map<string, Spending>();
  private readonly sockets = new Map<string, number>();
  private readonly limits: (Limits & Record<Rate, number>) | null;
  private readonly clock: Clock;
  readonly close: () => void;

  constructor(limits: Limits | null, clock: Clock) {
    this.limits = limits && {
      ...limits,
      familyChangesPerMinute: FAMILY_CHANGES_A_TABLE * limits.tablesPerMinute,
      devicesPerMinute: limits.tablesPerMinute,
      codesPerMinute: limits.guessesPerMinute,
      allCodesPerMinute: GUESSERS_AT_ONCE * limits.guessesPerMinute,
      householdChatPerMinute: SEATS_A_HOUSEHOLD * limits.chatPerMinute,
    };
    this.clock = clock;
    this.close = every(clock, MINUTE, () => {
      for (const [key, { at }] of this.spent) if (at + MINUTE <= clock.now()) this.spent.delete(key);
    });
  }

  /** Throws `Refused`. */
  spend(rate: Rate, caller: string): void {
    if (!this.limits) return;
    const key = `${rate} ${caller}`;
    this.spent.set(key, this.allowed(rate, key, this.limits[rate]));
  }

  /** Throws as `spend` would, but spends nothing. */
  requireAllowance(rate: Rate, caller: string): void {
    if (this.limits) this.allowed(rate, `${rate} ${caller}`, this.limits[rate]);
  }

  private allowed(rate: Rate, key: string, most: number): Spending {
    const use = this.withOneMore(key, most);
    if (use.amount <= most) return use;
    const seconds = Math.ceil(((use.amount - most) * 60) / most);
    const message = `Too many ${WORDS[rate]}: the limit is ${most} a minute. Try again in ${seconds} s`;
    throw refused('too-fast', message, { most, seconds });
  }

  /** Books a bot's move at one of the caller's tables, and says how long it must wait. A bot cannot be refused. */
  bookBotMove(caller: string): number {
    if (!this.limits) return 0;
    const most = this.limits.movesPerMinute;
    const key = `bots ${caller}`;
    const use = this.withOneMore(key, most);
    this.spent.set(key, use);
    return Math.max(0, ((use.amount - most) * MINUTE) / most);
  }

  private withOneMore(key: string, most: number): Spending {
    const now = this.clock.now();
    const { amount, at } = this.spent.get(key) ?? { amount: 0, at: now };
    return { amount: 1 + Math.max(0, amount - (Math.max(0, now - at) * most) / MINUTE), at: now };
  }

  /** Returns a function to call when the socket has closed. Throws `Refused`. */
  openSocket(caller: string): () => void {
    const open = this.sockets.get(caller) ?? 0;
    if (this.limits && open >= this.limits.sockets) {
      const most = this.limits.sockets;
      throw refused('too-fast', `Too many connections from this address: the limit is ${most}`, { most, seconds: 10 });
    }
    this.sockets.set(caller, open + 1);
    return () => {
      const left = (this.sockets.get(caller) ?? 1) - 1;
      if (left > 0) this.sockets.set(caller, left);
      else this.sockets.delete(caller);
    };
  }
}
