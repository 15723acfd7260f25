// Servers that can post only to a push service on loopback, and devices that subscribe to them.
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import type { PushKeys, Subscribed } from '../../../room/push-wire.ts';
import { type Party, request, succeed } from '../../testing/client.ts';
import { type HostPlan, host } from '../../testing/host.ts';
import { pushService } from '../../testing/push-service.ts';
import { Push } from '../push.ts';

export const HOUR = 3_600_000;

export async function calling(plan: HostPlan = {}) {
  const starts = vi.spyOn(Push.prototype, 'start');
  onTestFinished(() => starts.mockRestore());
  const pushes = starts.mock.contexts as Push[];
  const service = await pushService();
  const server = await host({ pushHosts: [service.origin], ...plan });

  /** Lets so many milliseconds pass, and then some seconds one by one. Every server finishes its work in each. */
  async function pass(milliseconds = 0, seconds = 5): Promise<void> {
    for (const step of [milliseconds, ...Array<number>(seconds).fill(1000)]) {
      server.clock.skip(step);
      await Promise.all(pushes.map((push) => push.idle()));
      await setImmediate();
    }
  }

  async function subscribe(url: string, choices: object = {}) {
    const inbox = service.open();
    const { keys } = await succeed(request<PushKeys>(url, 'api/push'));
    const body = { ...inbox.subscription, secret: randomUUID(), serverKey: keys[0], ...choices };
    const { device } = await succeed(request<Subscribed>(url, 'api/push/subscribe', null, body));
    return { ...inbox, body, device, kinds: () => inbox.received.map(({ message }) => message.kind) };
  }

  /** A new device that is called for a seat. */
  async function phoneAt(party: Party, seat: number, choices?: object) {
    const phone = await subscribe(party.url, choices);
    await succeed(party.post('calls', seat, { device: phone.device }));
    return phone;
  }

  return { ...server, service, pushes, pass, subscribe, phoneAt };
}

export const moverAt = async (party: Party): Promise<number> => (await party.look()).view?.toMove ?? -1;

/** Plays for the others until it is this seat's move. */
export async function playUntil(party: Party, seat: number): Promise<void> {
  while ((await moverAt(party)) !== seat) await succeed(party.next());
}
