// A room that runs in this browser, behind the same link as one on a server.
import { signal } from '@preact/signals';
import { positionSeed } from '../../../bots/bot.ts';
import type { Clock, Journal } from '../../../room/dependencies.ts';
import type { Batch } from '../../../room/events.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { Room } from '../../../room/room.ts';
import { roomBots } from '../bots/room-bots.ts';
import { preferences } from '../preferences.ts';
import { randomBytes } from '../random.ts';
import type { TableLink } from '../table-link.ts';

export interface RoomLink extends TableLink {
  readonly room: Room;
}

/** Nothing is secret from the device itself, so a seat's key only has to name it. */
export const keyOf = (seat: number): string => `seat-${seat}`;

/** Holds every person's seat, and starts the game if it has not started. Throws if the batches are damaged. */
export function linkRoom(id: string, batches: readonly Batch[], journal: Journal, clock: Clock): RoomLink {
  const room = new Room(id, batches, {
    journal,
    clock,
    randomBytes,
    // Whoever is dealt these cards, and plays them in this way, meets the same moves.
    bots: { ...roomBots, think: (question) => roomBots.think({ ...question, seed: positionSeed(question.view) }) },
    awakeSince: clock.now(),
    // Nobody else is kept waiting, so a summary can be read for as long as one likes.
    longestHold: Number.POSITIVE_INFINITY,
    onError: (error) => console.error(error),
  });
  const table = room.snapshot(null);
  const people = table.seats.flatMap((sitter, seat) => (sitter?.bot === null ? [seat] : []));
  const hostKey = keyOf(table.host ?? people[0]);

  // Seats hear of a change one by one. The page gets them together, never half old and half new.
  const snapshots = signal<readonly TableSnapshot[]>([]);
  const latest: TableSnapshot[] = [];
  let pending = false;
  function show(): void {
    pending = false;
    if (latest[0].status !== 'waiting') snapshots.value = [...latest];
  }
  const watches = people.map((seat, place) =>
    room.watch({
      key: keyOf(seat),
      page: true,
      events: true,
      onChange(snapshot) {
        latest[place] = snapshot;
        if (!pending) queueMicrotask(show);
        pending = true;
      },
    }),
  );
  show();

  if (table.status === 'waiting') void room.send(hostKey, { type: 'start' });
  const unsubscribe = preferences.subscribe(({ pace }) => {
    const { status, settings } = latest[0];
    if (status !== 'over' && pace !== settings.pace) void room.send(hostKey, { type: 'configure', settings: { pace } });
  });

  return {
    room,
    snapshots,
    live: signal(true),
    now: clock.now,
    send: (command, seat = people[0]) => room.send(keyOf(seat), command),
    dismiss(round) {
      for (const watch of watches) watch.dismiss(round);
    },
    record: async () => room.record(),
    close() {
      unsubscribe();
      room.close();
    },
  };
}
