import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scoring } from '../../../pad/games/ten-pennies/scoring.ts';
import { readPadFile } from '../../../pad/pad-file.ts';
import { provideGames } from '../game-parts.ts';
import { fetchGamePads, gamesWithPads } from './game-pads.ts';

it('does not offer a game that has no pad, and refuses a file that holds one', async () => {
  provideGames({ 'ten-pennies': { pad: async () => ({ scoring }) }, sixes: {} });
  await fetchGamePads();
  expect(gamesWithPads()).toEqual(['ten-pennies']);
  const read = Promise.resolve(readFileSync('fixtures/score-pad/format-1.json')).then(readPadFile);
  await expect(read).rejects.toMatchObject({ details: { inGame: 2, field: 'game', found: '"sixes"' } });
});
