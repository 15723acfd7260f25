// Checks what people type into a room.
import { findGame } from '../games/index.ts';
import { refuse } from './draft.ts';
import type { SetUp } from './events.ts';
import { LIMITS, PACES, type Settings } from './protocol.ts';

/** One line, without the characters that would reorder or command whatever shows it. Null if empty or too long. */
function readLine(text: string, longest: number): string | null {
  if (typeof text !== 'string' || text.length > 8 * longest) return null;
  const line = text
    .replace(/[\u202A-\u202E\u2066-\u2069\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(line) && [...line].length <= longest ? line : null;
}

export function readName(text: string): string {
  const most = LIMITS.nameLength;
  return readLine(text, most) ?? refuse('bad-name', `A name needs 1 to ${most} characters`, { most });
}

export function readChat(text: string): string {
  const most = LIMITS.chatLength;
  return readLine(text, most) ?? refuse('bad-chat', `A message needs 1 to ${most} characters`, { most });
}

export const DEFAULT_SETTINGS: Settings = { pace: 'instant', offerSeconds: 10, turnSeconds: null, hints: false };

function requireSeconds(setting: 'offerSeconds' | 'turnSeconds', seconds: number | null): void {
  const { min, max } = LIMITS[setting];
  if (seconds === null || (typeof seconds === 'number' && seconds >= min && seconds <= max)) return;
  refuse('bad-setting', `"${setting}" must be from ${min} to ${max}, or null for none`, { setting, min, max });
}

export function readSettings(base: Settings, change: Partial<Settings> = {}): Settings {
  const { pace = base.pace, offerSeconds = base.offerSeconds } = change;
  const { turnSeconds = base.turnSeconds, hints = base.hints } = change;
  if (!PACES.includes(pace)) refuse('bad-setting', `"pace" must be one of ${PACES.join(', ')}`, { setting: 'pace' });
  if (typeof hints !== 'boolean') refuse('bad-setting', '"hints" must be true or false', { setting: 'hints' });
  requireSeconds('offerSeconds', offerSeconds);
  requireSeconds('turnSeconds', turnSeconds);
  return { pace, offerSeconds, turnSeconds, hints };
}

export function readSetUp(name: unknown, players: number, chosen: unknown): SetUp {
  const game = findGame(name);
  const rules = game.resolveRules(players, chosen) as SetUp['rules'];
  return { game: game.id, players, chosen: chosen ?? {}, rules };
}
