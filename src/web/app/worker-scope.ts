// TypeScript's types for workers cannot be loaded beside those for pages, so here is the little that is used.

export interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

export interface Tab {
  readonly id: string;
  readonly url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}

interface Events {
  install: object;
  activate: object;
  message: { readonly data: string; readonly source: Tab | null };
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
  push: { readonly data: { json(): unknown } | null };
  notificationclick: { readonly notification: Notification };
  pushsubscriptionchange: object;
}

interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Extendable & Events[Name]) => void): void;
}

export const worker = self as unknown as WorkerScope;
