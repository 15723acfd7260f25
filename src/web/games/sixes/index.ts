import type { GameParts } from '../../screens/game-parts.ts';
import { fetched } from '../../ui/fetched.ts';

export const sixes: GameParts<'sixes'> = {
  picture: { cards: ['5D', '7D', '6D'], coin: 'chip' },
  guideCards: ['5D', '6D', '7D'],
  length: (players, { chips, deck, payForCardsLeft, endAtOnce }) => ({
    rounds: Math.max(1, 6 * ((4 * chips) / deck) ** 1.6 * (payForCardsLeft ? 0.33 : 1) * (endAtOnce ? 0.85 : 1)),
    moves: deck,
    turns: deck * (1 - 0.04 * players),
    seconds: { person: 4, bot: 1.1 },
  }),
  shortGame: { chips: 2 },
  rulesPage: fetched(async () => (await import('./rules-page.tsx')).SixesRulesText),
  course: fetched(async () => (await import('./course.ts')).sixesCourse),
  table: fetched(async () => (await import('./table/index.tsx')).sixesTableUi),
  pad: async () => (await import('./pad/index.tsx')).sixesPad,
};
