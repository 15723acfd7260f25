import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailyResult } from '../../daily/testing/rounds.ts';
import { IMPORTS_PATH } from '../../family/file/format.ts';
import { request, succeed } from '../testing/client.ts';
import { Relative, refusalIn, threeRelatives } from '../testing/family.ts';
import { host } from '../testing/host.ts';

const DATE = '2027-03-05';
const shown = ({ member }, { moves: _, ...result }) => ({ member, ...result });

async function sharing() {
  const { url } = await host();
  const relatives = await threeRelatives(url);
  for (const each of relatives.slice(0, 2)) await each.do('share-daily', { on: true });
  return relatives;
}

test('only members who share see each other’s results, and stopping removes one’s own', async () => {
  const [ada, ben, cy] = await sharing();
  const [sixes, pennies] = [dailyResult('sixes', DATE), { ...dailyResult('ten-pennies', DATE), bots: 99 }];
  await ada.do('daily', sixes);
  await ben.do('daily', pennies);
  await ben.do('share-daily', { on: true });
  expect((await ada.look()).daily).toEqual([shown(ada, sixes), shown(ben, pennies)]);
  expect((await cy.look()).daily).toBeNull();
  expect(await refusalIn(cy.post('daily', sixes))).toBe('409 not-sharing');
  await ben.do('share-daily', { on: false });
  expect([(await ada.look()).daily, (await ben.look()).daily]).toEqual([[shown(ada, sixes)], null]);
});

test('the moves must give the result on that day’s deal, and the first result stands', async () => {
  const [ada] = await sharing();
  const result = dailyResult('ten-pennies', DATE, 'random');
  const { moves, score, place, cardsLeft } = result;
  const wrong = [{ score: score + 1 }, { place: place + 1 }, { cardsLeft: cardsLeft + 1 }, { date: '2027-03-06' }];
  for (const change of [...wrong, { moves: moves.slice(0, -1) }, { moves: ['<b>'] }, { game: 'sixes' }]) {
    expect(await refusalIn(ada.post('daily', { ...result, ...change }))).toBe('400 bad-result');
  }
  expect(await refusalIn(ada.post('daily', { ...result, date: 'today' }))).toBe('400 bad-request');
  await ada.do('daily', result);
  await ada.do('daily', result);
  expect(await refusalIn(ada.post('daily', dailyResult('ten-pennies', DATE, 'strong')))).toBe('409 already-sent');
  expect((await ada.look()).daily).toEqual([shown(ada, result)]);
});

test('a week is kept; results follow a merge, and go with a removed member', async () => {
  const [ada, ben, cy] = await sharing();
  await cy.do('share-daily', { on: true });
  for (let day = 1; day <= 8; day++) await (day % 2 ? ben : cy).do('daily', dailyResult('sixes', `2027-03-0${day}`));
  await ada.do('merge', { member: cy.member, into: ben.member });
  const { daily } = await ada.look();
  expect(daily.map(({ member, date }) => [member, Number(date.at(-1))])).toEqual(
    [8, 7, 6, 5, 4, 3, 2].map((day) => [ben.member, day]),
  );
  await ada.do('remove-member', { member: ben.member });
  expect((await ada.look()).daily).toEqual([]);
  expect(JSON.stringify(await succeed(ada.get('export')))).not.toContain('2027-03');
});

test('results, and the choice to share them, go through the family’s file', async () => {
  const { url } = await host();
  const { games, ...family } = JSON.parse(
    readFileSync(new URL('../../../fixtures/families/format-1-daily.json', import.meta.url), 'utf8'),
  );
  const start = (head) =>
    request(url, IMPORTS_PATH, null, { family: head, games: games.length, member: family.members[0].id });
  const ada = new Relative(url, await succeed(start(family)));
  expect((await ada.look()).daily).toMatchObject([
    { member: family.members[1].id, game: 'sixes', date: DATE, score: 14 },
  ]);
  expect((await succeed(ada.get('export'))).members).toEqual(family.members);
  const members = family.members.map((member) => ({ ...member, daily: [{ game: 'snap' }] }));
  expect(await refusalIn(start({ ...family, members }))).toBe('400 bad-family-file');
});
