// Checks what people type into a room.
import { findGame } from '../games/index.ts';
import type { SetUp } from './events.ts';
import { cleanName } from './names.ts';
import { DAY_SECONDS, LIMITS, PACES, type Settings } from './protocol.ts';
import { refuse } from './transaction.ts';

/** One line, without control characters or those that change the direction of text. */
const cleanLine = (text: string): string =>
  text
    .replace(/[\u202A-\u202E\u2066-\u2069\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Null if it is too long, or shows nothing. */
function readText(text: string, longest: number, clean: (text: string) => string): string | null {
  if (typeof text !== 'string' || text.length > 8 * longest) return null;
  const line = clean(text);
  return cleanName(line) !== '' && [...line].length <= longest ? line : null;
}

export function readName(text: string): string {
  const most = LIMITS.nameLength;
  return readText(text, most, cleanName) ?? refuse('bad-name', `A name needs 1 to ${most} characters`, { most });
}

export function readChat(text: string): string {
  const most = LIMITS.chatLength;
  return readText(text, most, cleanLine) ?? refuse('bad-chat', `A message needs 1 to ${most} characters`, { most });
}

export const DEFAULT_SETTINGS: Settings = { pace: 'instant', offerSeconds: 10, turnSeconds: null, hints: false };

function requireSeconds(setting: 'offerSeconds' | 'turnSeconds', seconds: number | null): void {
  const { min, max } = LIMITS[setting];
  if (seconds === null || (typeof seconds === 'number' && seconds >= min && seconds <= max)) return;
  refuse('bad-setting', `"${setting}" must be from ${min} to ${max}, or null for none`, { setting, min, max });
}

export function readSettings(base: Settings, change: Partial<Settings> = {}): Settings {
  const { pace = base.pace, offerSeconds = base.offerSeconds } = change;
  const { hints = base.hints, overDays = base.overDays ?? false } = change;
  const usualClock = overDays ? DAY_SECONDS : DEFAULT_SETTINGS.turnSeconds;
  const { turnSeconds = overDays === (base.overDays ?? false) ? base.turnSeconds : usualClock } = change;
  if (!PACES.includes(pace)) refuse('bad-setting', `"pace" must be one of ${PACES.join(', ')}`, { setting: 'pace' });
  for (const [setting, value] of Object.entries({ hints, overDays })) {
    if (typeof value !== 'boolean') refuse('bad-setting', `"${setting}" must be true or false`, { setting });
  }
  if (overDays && turnSeconds === null) {
    refuse('bad-setting', 'A table that is played over days needs "turnSeconds"', { setting: 'turnSeconds' });
  }
  requireSeconds('offerSeconds', offerSeconds);
  requireSeconds('turnSeconds', turnSeconds);
  return { pace, offerSeconds, turnSeconds, hints, ...(overDays && { overDays }) };
}

export function readSetUp(name: unknown, players: number, chosen: unknown): SetUp {
  const game = findGame(name);
  const rules = game.resolveRules(players, chosen) as SetUp['rules'];
  return { game: game.id, players, chosen: chosen ?? {}, rules };
}
