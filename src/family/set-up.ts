// A family's name, time zone, usual game and house rules. Each function throws `Refused`.
import { quote } from '../core/refusal.ts';
import { findGame } from '../games/index.ts';
import { DEFAULT_SETTINGS, readName, readSettings, readSetUp } from '../room/input.ts';
import type { Opening } from '../room/opening.ts';
import { type Act, type Family, refuse, requireOrganiser } from './family.ts';
import type { FamilyPosts, NewFamilyTable } from './wire.ts';

export function readTimeZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    refuse('bad-time-zone', `There is no time zone ${quote(timeZone)}. Give one such as Europe/London`);
  }
}

export function configureFamily(act: Act, { name, timeZone, usual, rules }: FamilyPosts['configure']['body']): void {
  const { family } = act;
  requireOrganiser(act);
  if (name !== undefined) family.name = readName(name);
  if (timeZone !== undefined) family.timeZone = readTimeZone(timeZone);
  if (usual !== undefined) family.usual = usual && { ...usual, game: findGame(usual.game).id };
  for (const [title, chosen] of Object.entries(rules ?? {})) {
    const game = findGame(title);
    game.resolveRules(family.usual?.game === game.id ? family.usual.players : game.players.usual, chosen);
    family.rules[game.id] = chosen ?? undefined;
  }
  if (!family.usual) return;
  const { game, players, rules: chosen, settings } = setUpOf(family, {});
  readSetUp(game, players, chosen);
  readSettings(DEFAULT_SETTINGS, settings);
}

/** What was asked for, filled in from the family's usual game and rules. */
export function setUpOf({ usual, rules }: Family, asked: NewFamilyTable): Omit<Opening, 'seats'> {
  const { game: title, players: _, rules: chosen, ...settings } = { ...usual, ...asked };
  const game = findGame(title ?? refuse('no-usual-game', 'This family has no usual game yet. Name a "game"'));
  const players = asked.players ?? (usual?.game === game.id ? usual.players : game.players.usual);
  return { game: game.id, players, rules: chosen === undefined ? rules[game.id] : chosen, settings };
}
