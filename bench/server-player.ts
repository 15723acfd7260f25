// One seat of the load. It parses every message, but keeps only the fields that it plays by.
import type { TableSnapshot } from '../src/room/protocol.ts';
import { applyPatch, type Patch, type ServerMessage, tablePath } from '../src/room/wire.ts';
import type { Party } from '../src/server/testing/client.ts';
import { LightSocket } from './light-socket.ts';

type Known = Pick<TableSnapshot, 'seq' | 'status' | 'prompt' | 'legal'>;

export class Player {
  readonly socket: LightSocket;
  table: Known = { seq: 0, status: 'waiting', prompt: null, legal: [] };
  onTable: (table: Known) => void = () => {};
  private awaited: { holds(table: Known): boolean; resolve(): void }[] = [];

  constructor({ url, id, tokens }: Party, seat: number, changes: boolean) {
    this.socket = new LightSocket(`${url}/${tablePath(id, 'live')}`, {
      onOpen: () => this.socket.send(JSON.stringify({ token: tokens[seat], changes })),
      onText: (text) => this.hear(JSON.parse(text)),
    });
  }

  until(holds: (table: Known) => boolean): Promise<void> {
    return new Promise((resolve) => (holds(this.table) ? resolve() : this.awaited.push({ holds, resolve })));
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'table') this.table = message;
    else if (message.type === 'changes') {
      const { table } = this;
      const patch = message.patch as Partial<Omit<Known, 'legal'>> & { readonly legal?: Patch };
      const { seq = table.seq, status = table.status, prompt = table.prompt, legal } = patch;
      this.table = { seq, status, prompt, legal: legal ? applyPatch(table.legal, legal) : table.legal };
    } else throw new Error(`The server sent ${JSON.stringify(message)}`);
    this.onTable(this.table);
    if (!this.awaited.some(({ holds }) => holds(this.table))) return;
    for (const { holds, resolve } of this.awaited.splice(0)) void this.until(holds).then(resolve);
  }
}
