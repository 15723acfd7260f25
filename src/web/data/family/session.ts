// All that goes on while a member has their family open in this tab.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { request, unreachable } from '../../../client/request.ts';
import type { Refusal } from '../../../core/refusal.ts';
import type { FamilySnapshot } from '../../../family/protocol.ts';
import { type FamilyGets, type FamilyMessage, type FamilyPosts, familyPath } from '../../../family/wire.ts';
import { postOnce } from '../online/api.ts';
import { PageConnection } from '../online/page-connection.ts';
import { markFamily } from './memberships.ts';

export interface FamilySession {
  readonly id: string;
  readonly token: string;
  /** Null until it first arrives. */
  readonly snapshot: ReadonlySignal<FamilySnapshot | null>;
  /** Why the snapshot may be out of date. */
  readonly trouble: ReadonlySignal<Refusal | null>;
  readonly ending: ReadonlySignal<'bad-token' | 'no-such-family' | null>;
  /** Rejects with `Refused`, as does `post`. */
  get<Part extends keyof FamilyGets>(part: Part, query?: Record<string, string>): Promise<FamilyGets[Part]>;
  /** What it changes comes in the next snapshot. */
  post<Part extends keyof FamilyPosts>(
    part: Part,
    body: FamilyPosts[Part]['body'],
  ): Promise<FamilyPosts[Part]['answer']>;
  close(): void;
}

export function openFamily(id: string, token: string): FamilySession {
  const snapshot = signal<FamilySnapshot | null>(null);
  const trouble = signal<Refusal | null>(null);
  const ending = signal<FamilySession['ending']['value']>(null);
  const unanswered = signal(0);

  function doubt(): void {
    trouble.value ??= unreachable();
  }

  const connection = new PageConnection<FamilyMessage>(
    familyPath(id, 'live'),
    { token },
    {
      onMessage(message) {
        trouble.value = message.type === 'error' ? message.error : null;
        if (message.type !== 'family') return;
        snapshot.value = message;
        markFamily(id, { link: message.link, name: message.name, tag: message.tag });
      },
      onDoubt: doubt,
      onDrop: doubt,
      onEnd(why) {
        ending.value = why === 'bad-token' ? why : 'no-such-family';
      },
    },
  );

  return {
    id,
    token,
    snapshot,
    trouble,
    // Someone who revokes their own token hears of it on the socket before they are answered.
    ending: computed(() => (unanswered.value > 0 ? null : ending.value)),
    get: (part, query) => request(`${familyPath(id, part)}${query ? `?${new URLSearchParams(query)}` : ''}`, { token }),
    async post(part, body) {
      unanswered.value++;
      try {
        return await postOnce(familyPath(id, part), body, token);
      } finally {
        unanswered.value--;
      }
    },
    close: () => connection.close(),
  };
}
