import { presets } from '../../../games/ten-pennies/house-rules.ts';
import type { GameParts } from '../../screens/game-parts.ts';
import { fetched } from '../../ui/fetched.ts';

export const tenPennies: GameParts<'ten-pennies'> = {
  picture: { cards: ['QS', 'QH', 'JK'], coin: 'penny' },
  guideCards: ['KS', 'KD', 'JK'],
  length: (players, { contracts, duplicates }) => ({
    rounds: contracts.length,
    moves: duplicates ? 28 + 3.5 * players : 16 + 13 * players,
    turns: duplicates ? 14 + 28 / players : 14 + 9.3 * players,
    seconds: { person: 10, bot: 1.7 },
  }),
  shortGame: presets[0].rules,
  rulesPage: fetched(async () => (await import('./rules-page.tsx')).TenPenniesRulesText),
  course: fetched(async () => (await import('./course.ts')).tenPenniesCourse),
  table: fetched(async () => (await import('./table/index.tsx')).tenPenniesTableUi),
  pad: async () => (await import('./pad/index.tsx')).tenPenniesPad,
};
