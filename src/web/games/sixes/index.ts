import type { GameParts } from '../../screens/game-parts.ts';
import { fetched } from '../../ui/fetched.ts';
import { lengthOf } from './length.ts';

export const sixes: GameParts<'sixes'> = {
  picture: { cards: ['5D', '7D', '6D'], coin: 'chip' },
  guideCards: ['5D', '6D', '7D'],
  length: lengthOf,
  shortGame: { chips: 2 },
  rulesPage: fetched(async () => (await import('./rules-page.tsx')).SixesRulesText),
  printSize: () => 12,
  course: fetched(async () => (await import('./course.ts')).sixesCourse),
  puzzles: fetched(() => import('./puzzles.ts')),
  table: fetched(async () => (await import('./table/index.tsx')).sixesTableUi),
  pad: async () => (await import('./pad/index.tsx')).sixesPad,
};
