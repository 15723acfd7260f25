import { expect, test } from 'vitest';
import { usualTable } from './usual-game.ts';

const family = (devices, usual = null) => ({
  usual,
  members: [...Array(devices).fill({ hasDevice: true }), { hasDevice: false }],
});

test('until a family has chosen, one tap seats all who have a device, at a pace that people can follow', () => {
  expect([1, 6, 20].map((devices) => usualTable(family(devices)).players)).toEqual([4, 6, 8]);
  expect(usualTable(family(1)).settings.pace).toBe('relaxed');
  expect(usualTable(family(1, { game: 'sixes', players: 3 })).settings.pace).toBe('relaxed');
});

test('what a family has chosen stands', () => {
  const usual = { game: 'sixes', players: 3, pace: 'instant' };
  expect(usualTable(family(6, usual))).toMatchObject({ game: 'sixes', players: 3, settings: { pace: 'instant' } });
});
