// House rules as people choose them: only what differs from the standard game.
import { Refused } from '../../../core/refusal.ts';
import { findGame, type GameId, type GameRules } from '../../../games/index.ts';

export type ChosenRules = Readonly<Record<string, unknown>>;

export const STANDARD = 'standard';

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const presetsOf = (game: GameId): { readonly id: string; readonly rules: ChosenRules }[] => [
  { id: STANDARD, rules: {} },
  ...findGame(game).presets.map(({ id, rules }) => ({ id, rules: { ...rules } })),
];

/** Every rule filled in, or why they cannot be played. */
export function tryRules(game: GameId, players: number, chosen: object): GameRules | Refused {
  try {
    return findGame(game).resolveRules(players, chosen) as GameRules;
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

/**
 * The fewest rules that give the same game as `rules`, on top of `base`. Whatever follows from the rest is left out, so
 * that the number of decks goes on following the number of players.
 */
export function differences(game: GameId, players: number, rules: object, base: ChosenRules = {}): ChosenRules {
  const whole = tryRules(game, players, rules);
  if (whole instanceof Refused) return { ...rules };
  let kept: ChosenRules = { ...whole };
  for (const key of Object.keys(whole)) {
    const { [key]: _, ...without } = kept;
    if (same(tryRules(game, players, { ...base, ...without }), whole)) kept = without;
  }
  return kept;
}

/** The preset that these rules are closest to, and how they depart from it. */
export function nearestPreset(game: GameId, players: number, rules: object): { id: string; changes: ChosenRules } {
  const count = (changes: ChosenRules): number => Object.keys(changes).length;
  return presetsOf(game)
    .map(({ id, rules: base }) => ({ id, changes: differences(game, players, rules, base) }))
    .reduce((best, other) => (count(other.changes) < count(best.changes) ? other : best));
}

/** Which of these gives the same game as `rules`. One that was chosen in just the same way comes first. */
export function findRules<Option extends { readonly rules: ChosenRules }>(
  game: GameId,
  players: number,
  rules: object,
  options: readonly Option[],
): Option | undefined {
  const exact = options.find((option) => same(option.rules, rules));
  if (exact) return exact;
  const whole = tryRules(game, players, rules);
  return whole instanceof Refused
    ? undefined
    : options.find((each) => same(tryRules(game, players, each.rules), whole));
}

/** The preset that gives exactly this game, if any does. */
export const presetOf = (game: GameId, players: number, rules: object): string | null =>
  findRules(game, players, rules, presetsOf(game))?.id ?? null;
