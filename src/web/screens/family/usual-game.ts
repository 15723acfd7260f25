import type { FamilySnapshot } from '../../../family/protocol.ts';
import { findGame, GAME_IDS } from '../../../games/index.ts';
import { DEFAULT_SETTINGS } from '../../../room/input.ts';
import type { TableSetUp } from '../online/lobby/table-dialog.tsx';

/** The table that one tap makes. Until the family has chosen, it is the first game as it is usually played. */
export function usualTable({ usual }: FamilySnapshot): Omit<TableSetUp, 'rules'> {
  const [first] = GAME_IDS;
  const { game, players, ...settings } = usual ?? { game: first, players: findGame(first).players.usual };
  return { game, players, settings: { ...DEFAULT_SETTINGS, ...settings } };
}
