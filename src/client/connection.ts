// A socket that reconnects. A dead connection often gives no sign, so a silent one is pinged, and then replaced.
import type { FamilyMessage } from '../family/wire.ts';
import {
  CLOSE_CODE_BASE,
  type ClientMessage,
  HEARTBEAT_SECONDS,
  type Hello,
  type ServerMessage,
} from '../room/wire.ts';

const QUIET_MS = 1000 * HEARTBEAT_SECONDS + 2000;
/** After this long without a word, as when a phone has slept, the table is stale until proved otherwise. */
const STALE_MS = QUIET_MS + 2000;
const REPLY_MS = 4000;
const CONNECT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** Firefox holds back a new socket for longer after each that fails, up to a minute. It does not do so for requests. */
const FAILURES_BEFORE_ASKING = 3;
const TICK_MS = 500;

const FINAL_CLOSES: Record<number, Ending> = {
  [CLOSE_CODE_BASE + 401]: 'bad-token',
  [CLOSE_CODE_BASE + 404]: 'no-such-table',
};
export type Ending = 'bad-token' | 'no-such-table';

export interface ConnectionListener<Message> {
  onMessage(message: Message): void;
  /** Nothing has been heard for too long. The next message, if one comes, follows on from the last. */
  onDoubt(): void;
  /** The connection is gone. The next one starts afresh, with the whole table. */
  onDrop(): void;
  /** There is no use in connecting again. */
  onEnd(ending: Ending): void;
}

/** What a browser's socket and Node's have in common. */
export type Socket = Pick<WebSocket, 'readyState' | 'send' | 'close' | 'onopen' | 'onmessage' | 'onclose'>;
const OPEN = 1;

export interface Transport {
  openSocket(): Socket;
  isServerUp(): Promise<boolean>;
}

export class Connection<Message extends ServerMessage | FamilyMessage = ServerMessage> {
  private readonly transport: Transport;
  private hello: Hello;
  private readonly listener: ConnectionListener<Message>;
  protected readonly closing = new AbortController();
  private socket: Socket | null = null;
  private failures = 0;
  private heardAt = 0;
  private askAt = 0;
  private giveUpAt: number | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  // Deadlines go by the wall clock, because timers stand still while a device sleeps.
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  constructor(transport: Transport, hello: Hello, listener: ConnectionListener<Message>) {
    this.transport = transport;
    this.hello = hello;
    this.listener = listener;
    this.connect();
  }

  /** False if there is no connection to send it on. */
  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== OPEN) return false;
    this.socket.send(JSON.stringify(message));
    this.askAt = Math.min(this.askAt, Date.now() + REPLY_MS);
    return true;
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.ticker);
    clearTimeout(this.retry);
    this.hangUp();
  }

  private connect(): void {
    clearTimeout(this.retry);
    const socket = this.transport.openSocket();
    this.socket = socket;
    this.giveUpAt = Date.now() + CONNECT_MS;
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      this.heardAt = Date.now();
      this.askAt = this.heardAt + QUIET_MS;
      this.giveUpAt = null;
      if (message.type === 'table' || message.type === 'family') this.failures = 0;
      // Only the first connection to a table is the person's own act.
      if (message.type === 'table') this.hello = { ...this.hello, reconnect: true };
      this.listener.onMessage(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CLOSES[code]) return this.drop();
      this.close();
      this.listener.onEnd(FINAL_CLOSES[code]);
    };
  }

  private hangUp(): void {
    const { socket } = this;
    this.socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  private drop(): void {
    this.hangUp();
    this.retryLater();
    this.listener.onDrop();
  }

  private retryLater(): void {
    clearTimeout(this.retry);
    // Spread out, so that a restarted server is not met by everyone at once.
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.reconnect(), wait);
  }

  private async reconnect(): Promise<void> {
    if (this.failures > FAILURES_BEFORE_ASKING) {
      // A request that gets no answer must not hold up the next.
      this.retryLater();
      if (!(await this.transport.isServerUp()) || this.socket || this.closing.signal.aborted) return;
    }
    this.connect();
  }

  protected ask(doubtful: boolean): void {
    const now = Date.now();
    if (doubtful || now - this.heardAt > STALE_MS) this.listener.onDoubt();
    if (this.giveUpAt === null && this.send({ type: 'ping' })) this.giveUpAt = now + REPLY_MS;
  }

  protected wake(): void {
    if (this.socket) this.ask(false);
    else void this.reconnect();
  }

  private tick(): void {
    if (!this.socket) return;
    if (this.giveUpAt !== null && Date.now() >= this.giveUpAt) this.drop();
    else if (Date.now() >= this.askAt) this.ask(false);
  }
}
