// A member's socket, which gets the family on every change. All that a member does goes over HTTP.
import type { Duplex } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import type { FamilySnapshot } from '../../../family/protocol.ts';
import type { FamilyMessage } from '../../../family/wire.ts';
import { CLOSE_CODE_BASE, HEARTBEAT_SECONDS } from '../../../room/wire.ts';
import type { CommandHandler } from '../../api/command-handler.ts';
import { readBody } from '../../api/requests.ts';
import { parseMessage, SERVICE_RESTART, SILENT_BEATS } from '../../api/session.ts';
import { LARGEST_BACKLOG } from '../../api/socket-writer.ts';
import { every } from '../../clock.ts';
import { refused } from '../../refusals.ts';
import { FAMILY_HELLO } from './requests.ts';

export class FamilySession {
  private readonly socket: WebSocket;
  private readonly stream: Duplex;
  private readonly commands: CommandHandler;
  private readonly caller: string;
  private readonly link: string;
  private greeted = false;
  private unanswered = 0;
  /** While the client is behind, a newer snapshot takes the place of the one that waits. */
  private unsent: FamilySnapshot | null = null;

  /** `stream` is the connection under the socket. */
  constructor(socket: WebSocket, stream: Duplex, commands: CommandHandler, caller: string, link: string) {
    this.socket = socket;
    this.stream = stream;
    this.commands = commands;
    this.caller = caller;
    this.link = link;
    stream.on('drain', () => this.show(this.unsent));
    socket.on('message', (data: Buffer) => this.receive(data).catch((error) => this.end(error)));
    socket.on('ping', () => this.cutOffIfBehind());
    socket.on('pong', () => {
      this.unanswered = 0;
    });
    const stopBeating = every(commands.context.clock, 1000 * HEARTBEAT_SECONDS, () => this.beat());
    socket.on('close', stopBeating);
    try {
      socket.on('close', commands.limits.openSocket(caller));
    } catch (error) {
      this.end(error);
    }
  }

  /** Tells the client to connect again. */
  stop(): void {
    this.socket.close(SERVICE_RESTART);
  }

  /** Tells the client why it cannot go on. */
  end(error: unknown): void {
    const rejection = this.commands.reject(error);
    this.send({ type: 'error', ...rejection });
    this.socket.close(CLOSE_CODE_BASE + rejection.status);
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private async receive(data: Buffer): Promise<void> {
    if (!this.isOpen) return;
    const { families, limits } = this.commands;
    limits.spend('requestsPerMinute', this.caller);
    const message = parseMessage(data);
    if (this.greeted) {
      if (message.type !== 'ping') throw refused('bad-request', 'This socket takes only { "type": "ping" }');
      return this.tellTime();
    }
    this.greeted = true;
    const { token } = readBody(FAMILY_HELLO, message);
    const { id } = await families.tables.withoutMissing((await families.visit(this.link, token)).family);
    const watch = await families.watches.find(id);
    if (!this.isOpen) return;
    this.tellTime();
    this.socket.on('close', watch.add({ token, show: (family) => this.show(family), end: (error) => this.end(error) }));
  }

  private beat(): void {
    if (++this.unanswered > SILENT_BEATS) this.socket.terminate();
    else if (!this.greeted) this.end(refused('bad-request', 'Send { "token": … } first'));
    else if (this.isOpen) {
      this.socket.ping();
      this.tellTime();
    }
  }

  private tellTime(): void {
    this.send({ type: 'heartbeat', now: this.commands.context.clock.now() });
    this.cutOffIfBehind();
  }

  private show(family: FamilySnapshot | null): void {
    this.unsent = this.stream.writableNeedDrain ? family : null;
    if (family && !this.unsent) this.send({ type: 'family', ...family });
  }

  private send(message: FamilyMessage): void {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  /** A large family's snapshot is itself longer than a table's backlog. */
  private cutOffIfBehind(): void {
    if (this.socket.bufferedAmount > 8 * LARGEST_BACKLOG) this.socket.terminate();
  }
}
