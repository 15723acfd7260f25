import type { FamilySnapshot, UsualGame } from '../../../family/protocol.ts';
import { findGame, GAME_IDS } from '../../../games/index.ts';
import { DEFAULT_SETTINGS } from '../../../room/input.ts';
import { preferences } from '../../data/preferences.ts';
import type { TableSetUp } from '../online/lobby/table-dialog.tsx';

/** The first game as it is usually played, or with a seat for every member who has a device. */
function firstGame(members: FamilySnapshot['members']): UsualGame {
  const [game] = GAME_IDS;
  const { usual, max } = findGame(game).players;
  return { game, players: Math.min(max, Math.max(usual, members.filter(({ hasDevice }) => hasDevice).length)) };
}

/** The table that one tap makes. Until the family has chosen a pace, it has this device's, as any new table does. */
export function usualTable({ usual, members }: FamilySnapshot): Omit<TableSetUp, 'rules'> {
  const { game, players, ...settings } = usual ?? firstGame(members);
  return { game, players, settings: { ...DEFAULT_SETTINGS, pace: preferences.value.pace, ...settings } };
}
