import { Connection, type ConnectionListener } from '../../../client/connection.ts';
import { isServerUp } from '../../../client/request.ts';
import type { FamilyMessage } from '../../../family/wire.ts';
import type { Hello, ServerMessage } from '../../../room/wire.ts';

/** A connection that checks itself whenever the page wakes or the network changes. */
export class PageConnection<Message extends ServerMessage | FamilyMessage = ServerMessage> extends Connection<Message> {
  /** `path` is relative to the page. */
  constructor(path: string, hello: Hello, listener: ConnectionListener<Message>) {
    const address = new URL(path, location.href).href.replace(/^http/, 'ws');
    super({ openSocket: () => new WebSocket(address), isServerUp }, hello, listener);
    const { signal } = this.closing;
    for (const event of ['online', 'focus', 'pageshow']) addEventListener(event, () => this.wake(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.wake(), { signal });
    addEventListener('offline', () => this.ask(true), { signal });
  }
}
