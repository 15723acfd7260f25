// The set-up forms as they were left. They are saved at every edit, so their rules may not be playable.
import { BOT_LEVELS } from '../../../bots/levels.ts';
import { readHouseRules, requirePlayers } from '../../../core/house-rules.ts';
import { isObject } from '../../../core/is-object.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import type { ChosenRules } from '../house-rules/chosen-rules.ts';
import { lastSetUp, type SetUp } from './last-set-up.ts';
import { storedByGame } from './stored-by-game.ts';

export interface TableDraft {
  readonly players: number;
  readonly rules: ChosenRules;
  readonly overDays?: boolean;
}

/** `people` and `guests` may be more than there are seats for, so that trying a smaller table loses no typing. */
export interface DeviceDraft extends SetUp {
  readonly people: number;
}

function checkTable({ players, rules, overDays = false }: TableDraft, game: GameId): void {
  const { title, players: counts, houseRules } = findGame(game);
  requirePlayers(title, counts, players);
  if (!isObject(rules) || typeof overDays !== 'boolean') throw new Error('Not a table');
  readHouseRules(houseRules, rules);
}

export const hostDraft = storedByGame<TableDraft>('host-draft', checkTable, (game) => ({
  players: findGame(game).players.usual,
  rules: {},
}));

export const deviceDraft = storedByGame<DeviceDraft>(
  'set-up-draft',
  (draft, game) => {
    checkTable(draft, game);
    const named = draft.guests.every((guest) => typeof guest === 'string');
    if (!(named && draft.people >= 1 && BOT_LEVELS.includes(draft.bot))) throw new Error('Not a set-up');
  },
  (game) => {
    const last = lastSetUp(game);
    return { ...last, people: last.guests.length + 1 };
  },
);
