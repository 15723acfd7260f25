import { expect, it } from 'vitest';
import { heightOf, layOutHand } from './hand-layout.ts';

it('keeps every card of any hand inside the width, readable and at least 24 pixels from the next', () => {
  for (const width of [300, 352, 720, 1070]) {
    for (const height of [88, 137, 184]) {
      for (let count = 1; count <= 120; count++) {
        for (const largePrint of [false, true]) {
          const { cardWidth, step, perRow, rows } = layOutHand(count, width, height, largePrint);
          const faults = [
            perRow * rows < count && 'cards left out',
            cardWidth + (perRow - 1) * step > width + 0.01 && 'too wide',
            step < 23.99 && 'too close',
            cardWidth < 38 && 'too small',
          ];
          expect(faults.filter(Boolean), `${count} cards in ${width} by ${height}`).toEqual([]);
        }
      }
    }
  }
});

it('lays 41 cards in three rows on a phone', () => {
  const layout = layOutHand(41, 352, 150, false);
  expect(layout).toMatchObject({ rows: 3, bold: true });
  expect(heightOf(layout)).toBeLessThanOrEqual(150);
});
