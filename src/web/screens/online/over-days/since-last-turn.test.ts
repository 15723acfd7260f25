import { expect, test } from 'vitest';
import { keyOf, table } from '../../../../room/testing/table.ts';
import { messagesLoaded } from '../../../messages/i18n.ts';
import { stubStorage } from '../../../testing/browser-globals.ts';

await messagesLoaded();

stubStorage();
const { sixesTableUi } = await import('../../../games/sixes/table/index.tsx');
const { sinceLastTurn } = await import('./since-last-turn.ts');

test('tells what a seat missed, across the end of a round, and says when whole rounds are left out', async () => {
  const t = await table({ game: 'sixes', seats: 'PPP', rules: { chips: 50 }, settings: { overDays: true } });
  const missed = (seat) => sinceLastTurn(sixesTableUi, t.room.snapshot(keyOf(seat), true));
  const first = t.see().view.toMove;
  const watches = [0, 1, 2].map((seat) => t.watch(seat));
  await t.move(first, 'play 6D');
  expect(missed(first)).toMatchObject({ isNews: false, rounds: [{ lines: [] }] });
  expect(missed((first + 1) % 3)).toMatchObject({
    isNews: true,
    rounds: [{ lines: [expect.stringMatching(/6 of d/)] }],
  });

  await t.playUntil(({ view }) => view.round === 2);
  const { out } = t.see().view.lastRound;
  const away = (out + 2) % 3;
  const opener = t.see().view.toMove;
  expect(missed(away).rounds.map(({ lines }) => lines)).toEqual([
    [expect.stringMatching(`^Player ${out} played`), expect.stringMatching(`^Player ${out} went out`)],
    [],
  ]);
  expect(missed(away).more).toBe(false);

  for (const watch of watches) watch.close();
  await t.send(opener, { type: 'stand-in', seat: opener });
  while (t.see().view.round < 3) {
    const { toMove } = t.see().view;
    if (toMove === opener) await t.clock.pass();
    else await t.move(toMove, t.see(toMove).legal[0]);
  }
  expect(missed(opener)).toMatchObject({
    more: true,
    rounds: [{ title: 'Sixes, round 2' }, { title: 'Sixes, round 3' }],
  });
});
