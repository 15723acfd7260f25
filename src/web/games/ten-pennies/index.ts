import { presets } from '../../../games/ten-pennies/house-rules.ts';
import type { GameParts } from '../../screens/game-parts.ts';
import { fetched } from '../../ui/fetched.ts';
import { lengthOf } from './length.ts';

export const tenPennies: GameParts<'ten-pennies'> = {
  picture: { cards: ['QS', 'QH', 'JK'], coin: 'penny' },
  guideCards: ['KS', 'KD', 'JK'],
  length: lengthOf,
  shortGame: presets[0].rules,
  rulesPage: fetched(async () => (await import('./rules-page.tsx')).TenPenniesRulesText),
  printSize: ({ contracts }) => 8.9 - contracts.length / 20,
  course: fetched(async () => (await import('./course.ts')).tenPenniesCourse),
  puzzles: fetched(() => import('./puzzles.ts')),
  table: fetched(async () => (await import('./table/index.tsx')).tenPenniesTableUi),
  sharedTable: fetched(async () => (await import('./table/shared-device.ts')).tenPenniesSharedTableUi),
  pad: async () => (await import('./pad/index.tsx')).tenPenniesPad,
};
