// All that goes on while an online table is open in this tab.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { bookmarks, forgetGame, mark, markSeatLost } from '../../data/bookmarks.ts';
import { checkDeals, type DealCheck } from '../../data/deal-check/deal-check.ts';
import { familyIds } from '../../data/family/bookmarks.ts';
import { type FamilyAtTable, findTableFamily, stayHere } from '../../data/family/table-family.ts';
import { keepFinishedGame } from '../../data/keep-finished-game.ts';
import { connect, type RemoteLink } from '../../data/online/remote-link.ts';
import { stayAwake } from '../../data/online/stay-awake.ts';
import { tokenFor } from '../../data/online/tokens.ts';
import { followCalls } from '../../data/push/table-calls.ts';
import { ChatNotes } from './chat/chat-notes.ts';

/** How long the seat at a finished table is remembered, for the sake of a rematch. */
const LINGER_MS = 30 * 86_400_000;

export interface TableSession {
  readonly link: RemoteLink;
  readonly deal: DealCheck;
  readonly chat: ChatNotes;
  /** Undefined while a browser that is in some family finds out. */
  readonly family: ReadonlySignal<FamilyAtTable | null | undefined>;
  lookForFamily(): void;
  close(): void;
}

function forgetOldTables(): void {
  for (const { id, place, status, seat, seenAt } of bookmarks()) {
    if (place === 'online' && (status === 'over' || seat === null) && Date.now() - seenAt > LINGER_MS) forgetGame(id);
  }
}

export function openSession(id: string, token: string | null): TableSession {
  forgetOldTables();
  const link = connect(id, token);
  const deal = checkDeals(link);
  const chat = new ChatNotes(link);
  const family = signal<FamilyAtTable | null | undefined>(familyIds().length > 0 ? undefined : null);
  async function lookForFamily(): Promise<void> {
    family.value = await findTableFamily(id, token).catch(() => family.peek() ?? null);
  }
  if (family.peek() === undefined) void lookForFamily();
  const stops = [
    deal.record.subscribe((record) => {
      const snapshots = link.snapshots.value;
      if (record && snapshots[0].status === 'over') keepFinishedGame(snapshots, record);
    }),
    link.snapshots.subscribe((snapshots) => snapshots.length > 0 && mark('online', snapshots)),
    link.ending.subscribe((ending) => ending === 'bad-token' && token === tokenFor(id) && markSeatLost(id)),
    computed(() => link.snapshots.value.length > 0).subscribe((arrived) => arrived && chat.resume()),
    stayHere(family),
    followCalls(link),
    stayAwake(link),
    deal.stop,
    link.close,
  ];
  return {
    link,
    deal,
    chat,
    family,
    lookForFamily,
    close() {
      for (const stop of stops) stop();
    },
  };
}
