import type { SeatInfo } from './protocol.ts';

/** Whether a seat is a person's: not free, a bot's or a program's. A stand-in may be playing it. */
export const isPerson = <Sitter extends Pick<SeatInfo, 'bot' | 'program'>>(
  sitter: Sitter | null | undefined,
): sitter is Sitter & { readonly bot: null } => sitter?.bot === null && !sitter.program;
