import { describe, expect, it } from 'vitest';
import { holdCard, moved, reconcile, sorted } from './hand-order.ts';

const hold = (text) => text.split(' ').map((face) => holdCard(face, false));
const show = (cards) => cards.map(({ face, fresh }) => (fresh ? `${face}*` : face)).join(' ');

describe('an arranged hand', () => {
  it('keeps its order, and takes new cards at the end', () => {
    expect(show(reconcile(hold('KS 3C 9H'), ['3C', '4D', 'KS', '3C'], []))).toBe('KS 3C 4D* 3C*');
  });

  it.each([
    [0, '3C KS'],
    [2, 'KS 3C'],
  ])('loses the twin that was played, from place %i', (place, left) => {
    const hand = hold('KS 3C KS');
    expect(show(reconcile(hand, ['KS', '3C'], [hand[place]]))).toBe(left);
  });

  it.each([
    ['rank', '3S 3H TD KC 2C JK'],
    ['suit', 'KC TD 3S 3H 2C JK'],
    ['own', 'JK 3H KC 2C TD 3S'],
  ])('sorts by %s', (sort, order) => {
    expect(show(sorted(hold('JK 3H KC 2C TD 3S'), sort, (face) => ['JK', '2C'].includes(face)))).toBe(order);
  });

  it('moves a card either way, as far as the ends', () => {
    const hand = hold('AC 2C 3C');
    expect(show(moved(hand, hand[0].id, hand[2].id))).toBe('2C 3C AC');
    expect(show(moved(hand, hand[2].id, hand[0].id))).toBe('3C AC 2C');
    expect(moved(hand, 'gone', hand[0].id)).toBe(hand);
  });
});
