// As much of a browser as the page's storage and links use.
import { vi } from 'vitest';

/** `room` is how many characters fit; `refuses` makes every access throw, as when site data is blocked. */
export function stubStorage() {
  const limits = { room: Number.POSITIVE_INFINITY, refuses: false };
  const items = {};
  const guard = () => {
    if (limits.refuses) throw new DOMException('Denied', 'SecurityError');
  };
  Object.setPrototypeOf(items, {
    getItem: (key) => guard() ?? items[key] ?? null,
    removeItem: (key) => guard() ?? delete items[key],
    setItem(key, text) {
      guard();
      if (Object.values({ ...items, [key]: text }).join('').length > limits.room)
        throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    },
  });
  vi.stubGlobal('localStorage', items);
  return { items, limits };
}

/** Returns a function that fires an event at the window. */
export function stubWindow() {
  const target = new EventTarget();
  vi.stubGlobal('addEventListener', target.addEventListener.bind(target));
  vi.stubGlobal('removeEventListener', target.removeEventListener.bind(target));
  vi.stubGlobal('dispatchEvent', target.dispatchEvent.bind(target));
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('location', new URL('https://example.com/cards/#/t/abc'));
  return (type, fields = {}) => target.dispatchEvent(Object.assign(new Event(type), fields));
}

/** Returns every socket that is opened, each to be driven by hand. */
export function stubSockets() {
  const sockets = [];
  class Socket {
    static OPEN = 1;
    readyState = 0;
    sent = [];
    constructor(url) {
      this.url = url;
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close(code = 1006) {
      this.readyState = 3;
      this.onclose?.({ code });
    }
    open() {
      this.readyState = 1;
      this.onopen();
    }
    say(message) {
      this.onmessage?.({ data: JSON.stringify(message) });
    }
  }
  vi.stubGlobal('WebSocket', Socket);
  return sockets;
}
