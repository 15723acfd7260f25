// The sending half of a socket. However slowly a client reads, only so much is ever held for it.
import type { Duplex } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import type { SnapshotParts } from '../../room/snapshot.ts';
import type { ServerMessage } from '../../room/wire.ts';
import { remembering } from './remembering.ts';
import { SentTable, tableText } from './table-text.ts';
import { textFrame } from './text-frame.ts';

/** A client that keeps asking while this many bytes wait for it is cut off. */
export const LARGEST_BACKLOG = 256 * 1024;

/** Most moves send the same text to all but two of the seats. */
const frameOf = remembering<Buffer, string>(textFrame);

const corked: Duplex[] = [];

/**
 * Holds back what is written until the work in hand is done. The moves that were stored together are then all worked
 * out before any is sent, which is faster than taking turns with the kernel, and a receipt leaves with its change.
 */
function corkForNow(stream: Duplex): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  if (corked.push(stream) === 1) process.nextTick(uncorkAll);
}

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

export class SocketWriter {
  /** Whether the client asked for patches. */
  changesOnly = false;
  private readonly socket: WebSocket;
  private readonly stream: Duplex;
  private sent: SentTable | null = null;
  private unsent: SnapshotParts | null = null;

  /** `stream` is the connection under the socket. */
  constructor(socket: WebSocket, stream: Duplex) {
    this.socket = socket;
    this.stream = stream;
    stream.on('drain', () => this.sendTable());
    // Each ping is answered with a pong, which waits like any other message.
    socket.on('ping', () => this.cutOffIfBehind());
  }

  /** While the client is behind, a newer table takes the place of the one that waits. */
  show(table: SnapshotParts): void {
    this.unsent = table;
    if (!this.stream.writableNeedDrain) this.sendTable();
  }

  /** The latest table goes first, so that a receipt never comes before its change. */
  send(message: ServerMessage): void {
    this.sendTable();
    this.write(JSON.stringify(message));
    this.stream.uncork();
    this.cutOffIfBehind();
  }

  private sendTable(): void {
    const { sent, unsent } = this;
    if (!unsent) return;
    this.unsent = null;
    if (!sent && this.changesOnly) this.sent = new SentTable(unsent);
    const text = sent ? sent.update(unsent) : tableText(unsent);
    if (text) this.write(text);
  }

  private write(text: string): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    corkForNow(this.stream);
    this.stream.write(frameOf(text));
  }

  private cutOffIfBehind(): void {
    if (this.socket.bufferedAmount > LARGEST_BACKLOG) this.socket.terminate();
  }
}
