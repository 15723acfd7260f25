// A seat's connection to its table.
import WebSocket from 'ws';
import { Connection, type Ending, type Socket } from '../../../client/connection.ts';
import { isServerUp, unreachable } from '../../../client/request.ts';
import { Refused } from '../../../core/refusal.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { applyPatch, type ClientMessage, type ServerMessage, tablePath, type WireCommand } from '../../../room/wire.ts';
import type { TableAddress } from './invitation.ts';

function openSocket(address: string): Socket {
  // Every error is followed by a close, which the connection acts on.
  const socket = new WebSocket(address.replace(/^http/, 'ws')).on('error', () => {});
  // A polite close would keep the command waiting for a server that has gone silent.
  socket.close = socket.terminate;
  return socket as unknown as Socket;
}

export class LiveSeat {
  /** Null while there is no connection. */
  table: TableSnapshot | null = null;
  ending: Ending | null = null;
  readonly address: TableAddress;
  private readonly connection: Connection;
  private readonly unanswered = new Map<unknown, (refusal?: Refused) => void>();
  private readonly waiting: (() => void)[] = [];
  private refs = 0;

  /** `onChange` is given every table that arrives, and null when the connection drops. */
  constructor(address: TableAddress, token: string, onChange: (table: TableSnapshot | null) => void) {
    const { home, id } = address;
    this.address = address;
    const show = (table: TableSnapshot | null): void => {
      this.table = table;
      if (!table) for (const ref of this.unanswered.keys()) this.settle(ref, unreachable());
      if (!this.ending) onChange(table);
      for (const wake of this.waiting.splice(0)) wake();
    };
    this.connection = new Connection<ServerMessage>(
      { openSocket: () => openSocket(home + tablePath(id, 'live')), isServerUp: () => isServerUp(home) },
      { token, changes: true },
      {
        onMessage: (message) => {
          if (message.type === 'table') show(message);
          else if (message.type === 'changes') show(applyPatch(this.table as TableSnapshot, message.patch));
          else if (message.type === 'receipt') this.settle(message.ref);
          else if (message.type === 'error') this.settle(message.ref, new Refused(message.error));
        },
        onDoubt() {},
        onDrop: () => show(null),
        onEnd: (ending) => {
          this.ending = ending;
          show(null);
        },
      },
    );
  }

  /** Settles when `table` or `ending` next changes. */
  changed(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Rejects with `Refused`. If that is `unreachable`, the next table shows whether the command was carried out. */
  send(command: WireCommand): Promise<void> {
    const ref = ++this.refs;
    return new Promise((resolve, reject) => {
      this.unanswered.set(ref, (refusal) => (refusal ? reject(refusal) : resolve()));
      if (!this.table || !this.connection.send({ ...command, ref } as ClientMessage)) this.settle(ref, unreachable());
    });
  }

  close(): void {
    this.connection.close();
  }

  private settle(ref: unknown, refusal?: Refused): void {
    this.unanswered.get(ref)?.(refusal);
    this.unanswered.delete(ref);
  }
}
