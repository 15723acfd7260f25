// A room on a server, behind the same link as one in this browser.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Ending } from '../../../client/connection.ts';
import { unreachable } from '../../../client/request.ts';
import type { GameRecord } from '../../../core/record.ts';
import { type Refusal, Refused } from '../../../core/refusal.ts';
import type { Command, TableSnapshot } from '../../../room/protocol.ts';
import {
  applyPatch,
  type ClientMessage,
  SERVER_REFUSALS,
  type ServerMessage,
  tablePath,
  type WireCommand,
  type WireReceipt,
} from '../../../room/wire.ts';
import { newRequestId } from '../random.ts';
import type { TableLink } from '../table-link.ts';
import { fetchRounds } from './api.ts';
import { PageConnection } from './page-connection.ts';

export interface RemoteLink extends TableLink {
  readonly id: string;
  /** Null for a spectator. */
  readonly token: string | null;
  /** Why the connection fails, or the server cannot do its work. The next news of the table clears it. */
  readonly trouble: ReadonlySignal<Refusal | null>;
  readonly ending: ReadonlySignal<Ending | null>;
  /** A command that has left this page is sent again until it is answered. The server carries it out once. */
  send(command: Command | WireCommand): Promise<WireReceipt>;
  /** Tells the server whether anyone can see the table. */
  look(looking: boolean): void;
  /** Leaves out the first `after` rounds. */
  record(after?: number): Promise<GameRecord>;
}

/** The server could not tell whether its database took the command. */
const UNSURE = SERVER_REFUSALS['storage-unavailable'];
const RESEND_MS = 2000;

interface Unanswered {
  readonly message: ClientMessage;
  resolve(receipt: WireReceipt): void;
  reject(refusal: Refused): void;
}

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
  let looking = true;
  let refs = 0;
  let closed = false;

  function take(ref: unknown): Unanswered | undefined {
    const waiting = unanswered.get(ref);
    unanswered.delete(ref);
    return waiting;
  }

  function disconnect(): void {
    current = false;
    live.value = false;
  }

  function abandon(): void {
    closed = true;
    disconnect();
    for (const ref of unanswered.keys()) take(ref)?.reject(unreachable());
  }

  function resend(ref: unknown): void {
    const waiting = unanswered.get(ref);
    if (waiting && current) connection.send(waiting.message);
  }

  function resume(): void {
    current = true;
    if (!looking) connection.send({ type: 'look', looking });
    if (dismissed !== null) connection.send({ type: 'dismiss', round: dismissed });
    for (const ref of unanswered.keys()) resend(ref);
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
        trouble.value = null;
        take(message.ref)?.resolve(message);
        break;
      case 'error':
        if (!current || message.status >= 500) trouble.value = message.error;
        if (message.status === UNSURE) setTimeout(resend, RESEND_MS, message.ref);
        else take(message.ref)?.reject(new Refused(message.error));
    }
    live.value = current;
  }

  const connection = new PageConnection(
    tablePath(id, 'live'),
    { token: token ?? undefined, changes: true, page: true, events: true },
    {
      onMessage: (message) => batch(() => hear(message)),
      onDoubt() {
        live.value = false;
      },
      onDrop() {
        trouble.value ??= unreachable();
        disconnect();
      },
      onEnd(why) {
        // Leaving a lobby revokes the token, so a lost receipt cannot be asked for again.
        for (const [ref, { message }] of unanswered) {
          if (message.type === 'leave') take(ref)?.resolve({ seq: snapshots.peek()[0].seq, seat: -1 });
        }
        abandon();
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
        // A move's prompt already makes it safe to repeat, and keeps it from being played too late.
        const isMove = command.type === 'move';
        const message = { ...(!isMove && { requestId: newRequestId() }), ...command, ref } as ClientMessage;
        if ((current && connection.send(message)) || (isMove && !closed))
          unanswered.set(ref, { message, resolve, reject });
        else reject(unreachable());
      }),
    dismiss(round) {
      if (round === dismissed) return;
      dismissed = round;
      if (current) connection.send({ type: 'dismiss', round });
    },
    look(now) {
      if (now === looking) return;
      looking = now;
      if (current) connection.send({ type: 'look', looking });
    },
    record: (after) => fetchRounds(id, after),
    close() {
      connection.close();
      abandon();
    },
  };
}
