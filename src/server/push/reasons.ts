// Why a person should be called to a table, as far as the table's state tells.
import { isOrdering } from '../../room/orders.ts';
import { deadlineFor, isDeclining, promptFor } from '../../room/prompts.ts';
import type { QuietHours } from '../../room/push-wire.ts';
import { type CalledDevice, isPersonPlaying, liveGame, type RoomState, roundOf } from '../../room/state.ts';
import { quietAround } from './quiet-hours.ts';

const SECOND = 1000;
const HOUR = 3600 * SECOND;
/** Nobody could get to a shorter countdown in time. */
const SHORTEST_OFFER_MS = 45 * SECOND;
/** A shorter turn clock would bring its warning on the heels of the call. */
const SHORTEST_WARNED_MS = 30 * SECOND;
const LONGEST_WARNING_MS = 3 * HOUR;
const BEFORE_QUIET_MS = HOUR / 2;

export interface Reason {
  readonly kind: 'start' | 'turn' | 'offer' | 'clock';
  /** A device is called once for each. */
  readonly id: string;
  /** When it starts to hold. */
  readonly from: number;
  /** When it will be too late, if ever. */
  readonly until: number | null;
}

/** The decision that a person last answered themselves; 0 for none. */
function lastAnswered({ answers }: RoomState, seat: number): number {
  for (let link = answers; link; link = link.before) if (link.last.seat === seat) return link.last.decision;
  return 0;
}

const isAsked = (room: RoomState, seat: number): boolean =>
  isPersonPlaying(room.seats[seat]) &&
  promptFor(room, seat) !== null &&
  !isDeclining(room, seat) &&
  !isOrdering(room, seat);

/** Whether nothing but this person's move, or their turn clock, can take the game on. */
export const waitsFor = (room: RoomState, seat: number): boolean =>
  liveGame(room)?.board.toMove === seat && isAsked(room, seat) && deadlineFor(room, seat) === null;

/** Over days, an offer out of turn waits for nobody who is away. */
const hasTimeForOffer = ({ timer, settings }: RoomState): boolean =>
  !settings.overDays && timer?.kind === 'offer' && timer.endsAt - timer.setAt >= SHORTEST_OFFER_MS;

/** With a quarter of the clock left, or before quiet hours that the clock would not outlast. */
function warningTime(setAt: number, endsAt: number, quiet: QuietHours | null): number {
  const usual = endsAt - Math.min((endsAt - setAt) / 4, LONGEST_WARNING_MS);
  const night = quietAround(quiet, usual);
  if (!night || night.end + BEFORE_QUIET_MS <= endsAt) return usual;
  const earlier = night.start - BEFORE_QUIET_MS;
  return earlier > setAt + BEFORE_QUIET_MS ? earlier : usual;
}

/** In order of time. The last that has begun outranks those before it. */
export function reasonsFor(room: RoomState, seat: number, device: CalledDevice, quiet: QuietHours | null): Reason[] {
  if (!liveGame(room) || !isPersonPlaying(room.seats[seat])) return [];
  const { timer, decision } = room;
  const answered = lastAnswered(room, seat);
  const reasons: Reason[] = [];
  if (device.sinceLobby && roundOf(room) === 1 && answered === 0) {
    reasons.push({ kind: 'start', id: 'start', from: 0, until: null });
  }
  if (waitsFor(room, seat)) {
    reasons.push({ kind: 'turn', id: `turn ${decision.number}`, from: 0, until: timer?.endsAt ?? null });
    if (timer && timer.endsAt - timer.setAt >= SHORTEST_WARNED_MS) {
      const from = Math.ceil(warningTime(timer.setAt, timer.endsAt, quiet));
      reasons.push({ kind: 'clock', id: `clock ${decision.number}`, from, until: timer.endsAt });
    }
  } else if (hasTimeForOffer(room) && isAsked(room, seat)) {
    // The game goes on without them, so someone who lets one offer go by is not called to the next.
    reasons.push({ kind: 'offer', id: `offer ${answered}`, from: 0, until: deadlineFor(room, seat) });
  }
  return reasons;
}
