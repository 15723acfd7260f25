// A room on a server, behind the same link as one in this browser.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { type Refusal, Refused } from '../../../core/refusal.ts';
import type { Command, TableSnapshot } from '../../../room/protocol.ts';
import {
  applyPatch,
  type ClientMessage,
  type ServerMessage,
  type WireCommand,
  type WireReceipt,
} from '../../../room/wire.ts';
import type { TableLink } from '../../table-link.ts';
import { explainRefusal } from '../refusals.ts';
import { fetchRounds, socketAddress, unreachable } from './api.ts';
import { type Ending, Line } from './line.ts';

export interface RemoteLink extends TableLink {
  readonly id: string;
  /** Null for a spectator. */
  readonly token: string | null;
  /** Why the connection fails, or the server cannot do its work. The next news of the table clears it. */
  readonly trouble: ReadonlySignal<Refusal | null>;
  readonly ending: ReadonlySignal<Ending | null>;
  send(command: Command | WireCommand): Promise<WireReceipt>;
}

/** Commands that change nothing the second time, and so are sent again when their answer was lost. */
const REPEATABLE: readonly string[] = [
  'move',
  'ask',
  'contribute',
  'return',
  'rematch',
  'claim-host',
] satisfies Command['type'][];

interface Unanswered {
  readonly message: ClientMessage;
  resolve(receipt: WireReceipt): void;
  reject(refusal: Refused): void;
}

const inOwnWords = (refusal: Refusal): Refused =>
  new Refused({ code: refusal.code, details: refusal.details, message: explainRefusal(refusal) });

export function connect(id: string, token: string | null): RemoteLink {
  const snapshots = signal<readonly TableSnapshot[]>([]);
  const live = signal(false);
  const trouble = signal<Refusal | null>(null);
  const ending = signal<Ending | null>(null);
  const unanswered = new Map<unknown, Unanswered>();
  /** Whether the present connection has brought the whole table. */
  let current = false;
  let clockAhead = 0;
  let dismissed: number | null = null;
  let refs = 0;
  let closed = false;

  function take(ref: unknown): Unanswered | undefined {
    const waiting = unanswered.get(ref);
    unanswered.delete(ref);
    return waiting;
  }

  function abandon(keep: readonly string[]): void {
    current = false;
    live.value = false;
    for (const [ref, { message }] of unanswered)
      if (!keep.includes(message.type)) take(ref)?.reject(inOwnWords(unreachable()));
  }

  function resume(): void {
    current = true;
    if (dismissed !== null) line.send({ type: 'dismiss', round: dismissed });
    for (const { message } of unanswered.values()) line.send(message);
  }

  function hear(message: ServerMessage): void {
    switch (message.type) {
      case 'heartbeat':
        clockAhead = message.now - Date.now();
        break;
      case 'table':
      case 'changes': {
        const { type: _, ...table } = message;
        snapshots.value = ['patch' in table ? applyPatch(snapshots.peek()[0], table.patch) : table];
        trouble.value = null;
        if (!current) resume();
        break;
      }
      case 'receipt':
        take(message.ref)?.resolve(message);
        break;
      case 'error':
        if (!current || message.status >= 500) trouble.value = message.error;
        take(message.ref)?.reject(inOwnWords(message.error));
    }
    live.value = current;
  }

  const line = new Line(
    socketAddress(id),
    { token: token ?? undefined, changes: true, page: true },
    {
      onMessage: (message) => batch(() => hear(message)),
      onDoubt() {
        live.value = false;
      },
      onDrop() {
        trouble.value ??= unreachable();
        abandon(REPEATABLE);
      },
      onEnd(why) {
        closed = true;
        abandon([]);
        ending.value = why;
      },
    },
  );

  return {
    id,
    token,
    snapshots,
    live,
    trouble,
    ending,
    now: () => Date.now() + clockAhead,
    send: (command) =>
      new Promise((resolve, reject) => {
        const ref = ++refs;
        const message = { ...command, ref } as ClientMessage;
        const sent = current && line.send(message);
        if (sent || (!closed && REPEATABLE.includes(command.type))) unanswered.set(ref, { message, resolve, reject });
        else reject(inOwnWords(unreachable()));
      }),
    dismiss(round) {
      if (round === dismissed) return;
      dismissed = round;
      if (current) line.send({ type: 'dismiss', round });
    },
    record: () => fetchRounds(id),
    close() {
      closed = true;
      line.close();
      abandon([]);
    },
  };
}
