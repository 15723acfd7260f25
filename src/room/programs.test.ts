import { expect, test } from 'vitest';
import { isSeatSafe } from './safe-seats.ts';
import { keyOf, refusedAs, table } from './testing/table.ts';

const sitProgram = (it, seat) => it.room.send(null, { type: 'sit', name: 'Marvin', key: keyOf(seat), program: true });

async function withProgram(more = {}) {
  const it = await table({ game: 'sixes', seats: 'P.P', start: false, ...more });
  await sitProgram(it, 1);
  return it;
}

test('a program is marked through a restart, a removal and a return, and a person is not', async () => {
  const it = await withProgram();
  const marks = () => it.see().seats.map((seat) => 'program' in seat);
  await it.send(0, { type: 'start' });
  await it.restart();
  expect(marks()).toEqual([false, true, false]);
  await it.send(0, { type: 'remove', seat: 1 });
  expect(marks()).toEqual([false, false, false]);
  await it.send(0, { type: 'reissue', seat: 1, key: 'new' });
  expect(marks()).toEqual([false, true, false]);
});

test('a program never becomes the host, and is not called', async () => {
  const it = await withProgram();
  await it.send(0, { type: 'leave' });
  expect(it.see().host).toBe(2);
  await it.send(2, { type: 'leave' });
  await sitProgram(it, 0);
  expect(await refusedAs(it.send(1, { type: 'claim-host' }))).toBe('bad-seat');
  expect(it.see().host).toBeNull();
  expect(await refusedAs(it.room.setCalls(keyOf(1), 'device', true))).toBe('bad-seat');
});

test('a program is not asked about taking a move back, and over days its seat is not kept for it', async () => {
  const it = await withProgram();
  await it.send(0, { type: 'start' });
  while (!it.see(0).canTakeBack) await it.move(it.see().view.toMove, it.see(it.see().view.toMove).legal[0]);
  await it.send(0, { type: 'take-back' });
  const { takeBack, settings, seats } = it.see();
  expect(takeBack.waitingFor).toEqual([2]);
  expect(seats.map((seat) => isSeatSafe({ ...settings, overDays: true }, seat))).toEqual([true, false, true]);
});

test('a rematch keeps the seat of a program only while it is connected', async () => {
  const it = await withProgram();
  await it.send(0, { type: 'start' });
  await it.send(0, { type: 'end' });
  const seatAtRematch = async () =>
    (await table({ batch: it.room.openRematch(keyOf(0)), start: false })).see().seats[1];
  expect(await seatAtRematch()).toBeNull();
  it.watch(1);
  expect(await seatAtRematch()).toMatchObject({ name: 'Marvin', program: true });
});
