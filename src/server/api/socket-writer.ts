// The sending half of a socket. However slowly a client reads, only so much is ever held for it.
import type { Duplex } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import type { SnapshotParts } from '../../room/snapshot.ts';
import type { ServerMessage } from '../../room/wire.ts';
import { changesText, tableText } from './table-text.ts';

/** A client that keeps asking while this many bytes wait for it is cut off. */
const LARGEST_BACKLOG = 256 * 1024;

export class SocketWriter {
  /** Whether the client asked for patches. */
  changesOnly = false;
  private readonly socket: WebSocket;
  private readonly stream: Duplex;
  private sent: SnapshotParts | null = null;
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
    this.cutOffIfBehind();
  }

  private sendTable(): void {
    const { sent, unsent } = this;
    if (!unsent) return;
    this.unsent = null;
    if (this.changesOnly) this.sent = unsent;
    const text = sent ? changesText(sent, unsent) : tableText(unsent);
    if (text) this.write(text);
  }

  private write(text: string): void {
    if (this.socket.readyState === this.socket.OPEN) this.socket.send(text);
  }

  private cutOffIfBehind(): void {
    if (this.socket.bufferedAmount > LARGEST_BACKLOG) this.socket.terminate();
  }
}
