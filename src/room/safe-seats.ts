// At a table with a long turn clock, being away costs nobody their place. The room and the page both follow this.
import { isPerson } from './is-person.ts';
import type { SeatInfo, Settings } from './protocol.ts';

const LONG_CLOCK_SECONDS = 3600;

/** Whether a person plays this seat, and keeps it and the host's role until their own clock runs out or they leave. */
export const isSeatSafe = (
  { overDays, turnSeconds }: Settings,
  sitter: Pick<SeatInfo, 'bot' | 'program' | 'standIn'>,
): boolean => isPerson(sitter) && !sitter.standIn && (overDays === true || (turnSeconds ?? 0) >= LONG_CLOCK_SECONDS);
