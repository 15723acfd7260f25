import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { newFamily } from '../../family/family.ts';
import { loadState } from '../../room/fold.ts';
import { openTable } from '../../room/opening.ts';
import { revokedSeats } from './seats.ts';

test('an unknown member loses their seat, unless they joined after the family was read', () => {
  const family = { ...newFamily({ id: 'f', name: 'Us', timeZone: 'UTC', foundedAt: 0, origin: null }), seq: 5 };
  const seats = ['Old', 'New'].map((name) => ({ name, key: name }));
  const room = loadState([
    openTable({ game: 'sixes', players: 3, seats }, randomBytes),
    [5, 6].map((since, seat) => ({ type: 'member', seat, member: { id: `m${seat}`, since, salt: `${seat}` } })),
  ]);
  expect(revokedSeats(room, family).map(([seat]) => seat)).toEqual([0]);
});
