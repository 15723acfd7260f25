import { expect, test } from 'vitest';
import { joinParts } from '../../room/snapshot.ts';
import { keyOf, plainMove, table } from '../../room/testing/table.ts';
import { makePatch } from '../../room/wire.ts';
import { SentTable, tableText } from './table-text.ts';

const asSent = (value) => JSON.parse(JSON.stringify(value));

test.each(['sixes', 'ten-pennies'])('in %s, the parts give the same messages as whole snapshots', async (game) => {
  const it = await table({ game, seats: 'PPP', start: false });
  const shown = [];
  // In the order in which the room serves them. The second viewer of seat 0 is behind, and misses two tables in three.
  for (const [seat, events, every] of [
    [0, true, 1],
    [0, false, 3],
    [1, false, 1],
    [2, true, 1],
    [null, true, 1],
  ]) {
    let [before, sent, count] = [null, null, 0];
    const onChange = (after) => {
      if (count++ % every > 0) return;
      sent ??= new SentTable(after);
      shown.push([before ?? after, after, sent]);
      before = after;
    };
    it.room.watchParts({ key: seat === null ? null : keyOf(seat), events, onChange });
  }
  await it.room.send(keyOf(0), { type: 'start' });
  await it.room.send(keyOf(1), { type: 'chat', kind: 'say', text: '"Сәлем", {} \\ 🃏' });
  for (let moves = 0; moves < 70; moves++) {
    const seat = [2, 1, 0].find((each) => it.see(each).prompt);
    await it.move(seat, plainMove(it.see(seat).legal));
  }
  await it.room.send(keyOf(0), { type: 'end' });
  // A restored store can take a table back to before its start.
  const [, last, watching] = shown.at(-1);
  shown.push([last, shown.find(([, , sent]) => sent === watching)[1], watching]);

  expect(shown.length).toBeGreaterThan(200);
  for (const [before, after, sent] of shown) {
    const patch = makePatch(joinParts(before), joinParts(after));
    const text = sent.update(after);
    expect(text && JSON.parse(text)).toEqual(patch ? asSent({ type: 'changes', patch }) : '');
    expect(JSON.parse(tableText(after))).toEqual(asSent({ type: 'table', ...joinParts(after) }));
  }
});
