// A WebSocket client that costs little more than its system calls. The load shares the machine with the server that
// it measures, and with `ws` it takes nearly as much processor time as Potluck does.
import { randomBytes } from 'node:crypto';
import { connect, type Socket } from 'node:net';

const [TEXT, PING, PONG] = [0x81, 0x89, 0x8a];
const MASK = randomBytes(4);
const NOTHING = Buffer.alloc(0);
/** Shared by all the sockets, since each read is dealt with before the next. */
const received = Buffer.alloc(1 << 16);

export interface SocketListener {
  onOpen(): void;
  onText(text: string): void;
}

/** Reads unfragmented text messages, and sends ones of under 64 kB. An error or a refused upgrade is thrown. */
export class LightSocket {
  /** Of the messages received, without their frames. */
  bytes = 0;
  private readonly stream: Socket;
  private readonly listener: SocketListener;
  private open = false;
  private unread: Buffer = NOTHING;

  constructor(url: string, listener: SocketListener) {
    const { hostname, host, port, pathname, search } = new URL(url);
    this.listener = listener;
    const onread = { buffer: received, callback: (length: number) => this.read(received.subarray(0, length)) };
    this.stream = connect({ host: hostname, port: Number(port), noDelay: true, onread });
    this.stream.write(
      `GET ${pathname}${search} HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString('base64')}\r\n\r\n`,
    );
  }

  send(text: string, kind = TEXT): void {
    const length = Buffer.byteLength(text);
    const start = length < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(start + length);
    frame[0] = kind;
    frame[1] = 0x80 | Math.min(length, 126);
    if (length >= 126) frame.writeUInt16BE(length, 2);
    frame.set(MASK, start - MASK.length);
    frame.write(text, start);
    for (let i = 0; i < length; i++) frame[start + i] ^= MASK[i % MASK.length];
    this.stream.write(frame);
  }

  close(): void {
    this.stream.destroy();
  }

  private read(fresh: Buffer): boolean {
    const data = this.unread.length > 0 ? Buffer.concat([this.unread, fresh]) : fresh;
    let at = this.open ? 0 : this.readUpgrade(data);
    while (this.open && at + 2 <= data.length) {
      const code = data[at + 1];
      const start = at + (code < 126 ? 2 : code === 126 ? 4 : 10);
      if (start > data.length) break;
      const end = start + (code < 126 ? code : code === 126 ? data.readUInt16BE(at + 2) : data.readUInt32BE(at + 6));
      if (end > data.length) break;
      if (data[at] === PING) this.send(data.toString('utf8', start, end), PONG);
      else if (data[at] !== TEXT) throw new Error(`The server sent a frame of type ${data[at] & 0xf}`);
      else {
        this.bytes += end - start;
        this.listener.onText(data.toString('utf8', start, end));
      }
      at = end;
    }
    this.unread = at < data.length ? Buffer.from(data.subarray(at)) : NOTHING;
    return true;
  }

  /** Returns how many bytes it took. */
  private readUpgrade(data: Buffer): number {
    const end = data.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    const answer = data.toString('latin1', 0, end);
    if (!answer.startsWith('HTTP/1.1 101')) throw new Error(`The upgrade was refused: ${answer}`);
    this.open = true;
    this.listener.onOpen();
    return end + 4;
  }
}
