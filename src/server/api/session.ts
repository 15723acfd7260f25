// One socket, from its hello to its close.
import type { Duplex } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import { quote } from '../../core/refusal.ts';
import type { Room, Watch } from '../../room/room.ts';
import type { SnapshotParts } from '../../room/snapshot.ts';
import { CLOSE_CODE_BASE, HEARTBEAT_SECONDS, type WireCommand } from '../../room/wire.ts';
import { every } from '../clock.ts';
import { LARGEST_MESSAGE } from '../limits.ts';
import { refused, tooLarge } from '../refusals.ts';
import { badToken, type CommandHandler } from './command-handler.ts';
import { COMMAND_BODIES, DISMISS, HELLO, LOOK, REF, readBody, readCommand, requireObject } from './requests.ts';
import { SocketWriter } from './socket-writer.ts';

/** A client that has answered nothing for this many heartbeats is gone. */
export const SILENT_BEATS = 3;
/** Past this many unanswered messages, the socket is not read until some are done. */
const MOST_UNANSWERED = 32;
export const SERVICE_RESTART = 1012;

interface Joined {
  readonly room: Room;
  readonly key: string | null;
  readonly watch: Watch;
}

const noHello = (): Error => refused('bad-request', 'Send { "token": … } first, or {} to watch');

export function parseMessage(data: Buffer): Record<string, unknown> {
  if (data.length > LARGEST_MESSAGE) throw tooLarge();
  try {
    return requireObject(JSON.parse(data.toString()));
  } catch (error) {
    throw error instanceof SyntaxError ? refused('bad-request', 'This is not valid JSON') : error;
  }
}

function commandTypeOf(type: unknown): WireCommand['type'] {
  if (type === 'sit') throw refused('bad-request', 'Take a seat over HTTP, then connect with its token');
  if (typeof type === 'string' && Object.hasOwn(COMMAND_BODIES, type)) return type as WireCommand['type'];
  throw refused('bad-request', `There is no message of the type ${quote(type)}`);
}

export class Session {
  private readonly socket: WebSocket;
  private readonly writer: SocketWriter;
  private readonly commands: CommandHandler;
  private readonly caller: string;
  private readonly id: string;
  private readonly releases: (() => void)[] = [];
  /** Set by the hello. Null if that was refused. */
  private joined: Promise<Joined | null> | undefined;
  private isPage = false;
  private silentBeats = 0;
  private unanswered = 0;
  /** Set when the socket is to close. It is called once all that was asked, such as to leave, has been answered. */
  private close: (() => void) | undefined;

  constructor(socket: WebSocket, stream: Duplex, commands: CommandHandler, caller: string, id: string) {
    this.socket = socket;
    this.writer = new SocketWriter(socket, stream);
    this.commands = commands;
    this.caller = caller;
    this.id = id;
    socket.on('message', (data: Buffer) => void this.receive(data));
    socket.on('pong', () => {
      if (this.joined) this.silentBeats = 0;
    });
    socket.on('close', () => {
      for (const release of this.releases) release();
    });
    this.releases.push(every(commands.context.clock, 1000 * HEARTBEAT_SECONDS, () => this.beat()));
    try {
      this.releases.push(commands.limits.openSocket(caller));
    } catch (error) {
      this.end(error);
    }
  }

  /** Tells the client to connect again. */
  stop(): void {
    this.closeWhenAnswered(() => this.socket.close(SERVICE_RESTART));
  }

  /** Tells the client why it cannot go on. */
  end(error: unknown): void {
    this.closeWhenAnswered(() => {
      const rejection = this.commands.reject(error);
      this.writer.send({ type: 'error', ...rejection });
      this.socket.close(CLOSE_CODE_BASE + rejection.status);
    });
  }

  private closeWhenAnswered(close: () => void): void {
    if (this.close) return;
    this.close = close;
    this.closeIfDue();
  }

  private closeIfDue(): void {
    if (this.unanswered === 0) this.close?.();
  }

  private beat(): void {
    if (++this.silentBeats > SILENT_BEATS) this.socket.terminate();
    else if (!this.joined) this.end(noHello());
    else if (this.socket.readyState === this.socket.OPEN) {
      this.socket.ping();
      if (this.isPage) this.tellTime();
    }
  }

  private tellTime(): void {
    this.writer.send({ type: 'heartbeat', now: this.commands.context.clock.now() });
  }

  private async receive(data: Buffer): Promise<void> {
    if (this.close) return;
    this.silentBeats = 0;
    if (++this.unanswered === MOST_UNANSWERED) this.socket.pause();
    if (this.joined) await this.answer(data);
    else {
      this.joined = this.greet(data);
      await this.joined;
    }
    if (this.unanswered-- === MOST_UNANSWERED) this.socket.resume();
    this.closeIfDue();
  }

  private async greet(data: Buffer): Promise<Joined | null> {
    try {
      const hello = parseMessage(data);
      if ('move' in hello) throw noHello();
      const { token, changes = false, page = false, reconnect, events } = readBody(HELLO, hello);
      const room = await this.commands.rooms.find(this.id);
      if (this.socket.readyState !== this.socket.OPEN) return null;
      const key = token == null ? null : this.commands.admit(this.caller, room, token);
      this.writer.changesOnly = changes;
      this.isPage = page;
      if (page) this.tellTime();
      const onChange = (table: SnapshotParts): void =>
        key !== null && table.privateFields.seat === null ? this.end(badToken()) : this.writer.show(table);
      const watch = room.watchParts({ key, page, reconnect, events, onChange });
      this.releases.push(watch.close);
      return { room, key, watch };
    } catch (error) {
      this.end(error);
      return null;
    }
  }

  private async answer(data: Buffer): Promise<void> {
    const joined = await this.joined;
    if (!joined) return;
    let ref: number | string | undefined;
    let ofMove = false;
    try {
      let message: Record<string, unknown>;
      try {
        message = parseMessage(data);
        if (message.ref !== undefined) ref = readBody(REF, message).ref;
      } finally {
        // Counted after the ref is read, so that a refusal can carry it. Unreadable messages are counted too.
        this.commands.limits.spend('requestsPerMinute', this.caller);
      }
      const { type = 'move', ref: _, ...body } = message;
      ofMove = type === 'move';
      if (type === 'ping') this.tellTime();
      else if (type === 'dismiss') joined.watch.dismiss(readBody(DISMISS, body).round);
      else if (type === 'look') joined.watch.look(readBody(LOOK, body).looking);
      else {
        const command = readCommand(commandTypeOf(type), body);
        const receipt = await this.commands.send(this.caller, joined.room, joined.key, command);
        if (ref !== undefined) this.writer.send({ type: 'receipt', ref, ...receipt });
      }
    } catch (error) {
      this.writer.send({ type: 'error', ref, ...this.commands.reject(error, ofMove) });
    }
  }
}
