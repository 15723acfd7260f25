import type { Signal } from '@preact/signals';
import type { GameId } from '../../../games/index.ts';
import { storedSignal } from '../../data/storage.ts';

/**
 * A stored signal for each game, under `KIND/GAME`, read when it is first wanted. `check` throws if it is damaged.
 * `upgrades` has a function for each earlier format, from 1, that brings it up to date.
 */
export function storedByGame<Value>(
  kind: string,
  check: (saved: Value, game: GameId) => void,
  first: (game: GameId) => Value,
  upgrades: readonly ((saved: unknown) => Value)[] = [],
): (game: GameId) => Signal<Value> {
  const signals: Partial<Record<GameId, Signal<Value>>> = {};
  return (game) => {
    const read = (data: unknown, version: number): Value => {
      const value = upgrades[version - 1]?.(data) ?? (data as Value);
      check(value, game);
      return value;
    };
    signals[game] ??= storedSignal(`${kind}/${game}`, { version: upgrades.length + 1, read }, first(game));
    return signals[game];
  };
}
