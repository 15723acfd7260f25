import * as v from 'valibot';
import { expect, test } from 'vitest';
import { replay } from '../../core/record.ts';
import { addMember } from '../../family/members.ts';
import { FAMILY_LIMITS } from '../../family/protocol.ts';
import { findGame } from '../../games/index.ts';
import { resultOf } from '../../games/result.ts';
import { Party, request, succeed } from '../testing/client.ts';
import { refusalIn, threeRelatives } from '../testing/family.ts';
import { host, inTime } from '../testing/host.ts';
import { ONE_ROUND, playOut } from '../testing/playing.ts';
import { FAMILY, GAME, GAMES, STANDINGS } from './api/answers.ts';
import { FamilyStore } from './family-store.ts';
import { addGames, addPadGame } from './games.ts';

async function withPads() {
  const { url, store, clock } = await host();
  const relatives = await threeRelatives(url);
  const families = new FamilyStore(store, clock);
  const change = (make) => families.change(relatives[0].id, {}, make);
  /** A game of Ten Pennies, in which the lowest score wins. */
  const pad = (id, endedAt, scores, pennies = [0, 0, 0]) => {
    const seats = relatives.map(({ member }, i) => ({ name: `P${i}`, member, score: scores[i], pennies: pennies[i] }));
    const result = { game: 'ten-pennies', rules: {}, endedAt, rounds: 7, endedEarly: false, seats };
    return change((each) => addPadGame(each, id, result, { id }));
  };
  const row = async ({ member }, query) =>
    (await succeed(relatives[0].get('standings', query))).standings.find((each) => each.member === member);
  return { url, relatives, change, pad, row };
}

test("a table's game counts as its record replays, and so does its rematch", async () => {
  const { url } = await host();
  const [ada, ben, cy] = await threeRelatives(url);
  const party = await ada.play([ben, cy], ONE_ROUND);
  await playOut(party);
  const family = await ben.look();
  expect(v.parse(FAMILY, family)).toEqual(family);
  const game = await succeed(ben.get(`games/${family.games[0].id}`));
  expect(v.parse(GAME, game)).toEqual(game);
  expect(game.record).toEqual(await succeed(party.get('record')));
  const engine = findGame('ten-pennies');
  const { scores, pennies, winners } = resultOf(engine, replay(engine, game.record).board);
  expect(game).toMatchObject({ winners, rounds: 1, endedEarly: false, source: 'table', pad: null });
  for (const [seat, { member }] of [ada, ben, cy].entries()) {
    expect(family.standings.find((row) => row.member === member)).toMatchObject({
      game: 'ten-pennies',
      played: 1,
      won: winners.includes(seat) ? 1 / winners.length : 0,
      averageScore: scores[seat],
      chart: [{ played: 1, pennies: pennies[seat] }],
      withStandIn: 0,
    });
  }
  const rematch = new Party(url, (await succeed(party.post('rematch', 2))).id, party.tokens);
  expect((await ada.look()).tables).toMatchObject([{ id: rematch.id, status: 'waiting' }]);
  expect(await succeed(cy.sit(rematch.id))).toMatchObject({ seat: 2, token: party.tokens[2] });
  await succeed(rematch.post('start', (await rematch.look()).host));
  await playOut(rematch);
  expect((await ada.look()).standings.map(({ played }) => played)).toEqual([2, 2, 2]);
});

test("bots, a stand-in's play and an early end are marked", async () => {
  const { url, clock } = await host();
  const [ada, ben] = await threeRelatives(url);
  const party = await ada.play([ben]);
  await party.post('stand-ins', 1, { seat: 1 });
  await inTime(clock, 100, async () => {
    const { prompt, view } = await party.look(0);
    if (prompt) await party.move(0);
    return view.moves.some((move) => move.startsWith('1 '));
  }).toBe(true);
  await party.post('return', 1);
  await party.post('end', 0);
  const { games, standings } = await ada.look();
  const seats = [{ standIn: false }, { standIn: true }, { bot: 'random', member: null, standIn: false }];
  expect(games).toMatchObject([{ endedEarly: true, seats, winners: (await party.look()).winners }]);
  const row = standings.find(({ member }) => member === ben.member);
  expect(row).toMatchObject({ withStandIn: 1, withBots: 1, endedEarly: 1, penniesWon: null });
  expect(standings).toHaveLength(2);
});

test('standings have every figure, by year and for all time, whatever order the pads come in', async () => {
  const { relatives, pad, row } = await withPads();
  const [ada, ben, cy] = relatives;
  await ada.do('configure', { timeZone: 'Pacific/Auckland' });
  const [june, newYearsEve] = [Date.UTC(2025, 5), Date.UTC(2025, 11, 31, 12)];
  const first = await pad('a', june, [10, 50, 90], [20, -10, -10]);
  await pad('c', newYearsEve, [0, 0, 0]);
  await pad('d', newYearsEve + 1, [20, 20, 30], [6, 5, -11]);
  await pad('b', june + 1, [70, 60, 60], [-8, 4, 4]);
  expect(await pad('a', june + 5, [1, 2, 3])).toBe(first);
  expect(await row(ada)).toMatchObject({
    played: 4,
    won: 11 / 6,
    averageScore: 25,
    penniesWon: 26,
    penniesLost: 8,
    streak: 2,
    bestStreak: 2,
    headToHead: expect.arrayContaining([
      { member: ben.member, ahead: 1, behind: 1, level: 2 },
      { member: cy.member, ahead: 2, behind: 1, level: 1 },
    ]),
    chart: [20, 12, 12, 18].map((pennies) => ({ pennies })),
  });
  expect(await row(cy)).toMatchObject({ streak: 0, bestStreak: 2 });
  expect(await row(ada, '?year=2025')).toMatchObject({ played: 2, won: 1, streak: 0 });
  expect(await row(ada, '?year=1999')).toBeUndefined();
  const standings = await succeed(ada.get('standings', '?year=2026'));
  expect(v.parse(STANDINGS, standings)).toEqual(standings);
  expect(await ada.look()).toMatchObject({ years: [2026, 2025], gameCount: 4 });
  expect(await succeed(ben.get(`games/${first}`))).toMatchObject({ source: 'pad', record: null, pad: { id: 'a' } });
  await expect(pad('e', june, [1, 2, 0.5])).rejects.toMatchObject({ code: 'bad-result' });
});

test('striking out, correcting, renaming, merging and removing all show in the standings', async () => {
  const { relatives, pad, row } = await withPads();
  const [ada, ben, cy] = relatives;
  const [game] = [await pad('a', 1000, [10, 50, 90]), await pad('b', 2000, [30, 20, 10])];
  await ada.do('strike', { game, struck: true });
  expect(await row(ada, '?year=1970')).toMatchObject({ played: 1, won: 0 });
  await ada.do('strike', { game, struck: false });
  const { member } = await ada.do('add-member', { name: 'Gran' });
  await ada.do('correct', { game, seats: [{}, { score: 5 }, { member }] });
  expect((await ada.look()).games[1]).toMatchObject({
    corrected: true,
    winners: [1],
    seats: [{}, {}, { name: 'Gran' }],
  });
  expect([(await row(ben)).won, (await row(cy)).played, (await row({ member })).played]).toEqual([1, 1, 1]);
  expect(await refusalIn(ada.post('correct', { game, seats: [{}] }))).toBe('400 bad-result');
  expect(await refusalIn(ada.post('correct', { game, seats: [{ member: 'x' }, {}, {}] }))).toBe('404 no-such-member');
  expect(await refusalIn(ada.post('strike', { game: '\u0000', struck: true }))).toBe('404 no-such-game');

  await ada.do('merge', { member: cy.member, into: ben.member });
  await ada.do('merge', { member: ben.member, into: member });
  await ada.do('rename-member', { member, name: 'Nana' });
  await ada.do('remove-member', { member });
  expect((await ada.look()).standings).toMatchObject([
    { member, name: 'Nana', played: 2, won: 2, headToHead: [{ member: ada.member, ahead: 2 }] },
    { member: ada.member, played: 2, won: 0 },
  ]);
});

test('games come in pages, and a chart stays small', async () => {
  const { relatives, pad, row } = await withPads();
  const [ada] = relatives;
  const ids = [];
  for (let game = 0; game < 41; game++) ids.unshift(await pad(`${game}`, game, [0, 1, 2]));
  const pages = [await succeed(ada.get('games'))];
  while (pages.at(-1).next) pages.push(await succeed(ada.get('games', `?before=${pages.at(-1).next}`)));
  expect(pages.flatMap(({ games }) => games.map(({ id }) => id))).toEqual(ids);
  expect(v.parse(GAMES, pages[0]).games).toEqual((await ada.look()).games);
  const { chart } = await row(ada);
  expect(chart.map(({ won }) => won)).toEqual([...Array.from({ length: 20 }, (_, i) => 2 * i + 2), 41]);
});

test('each limit is refused by name', async () => {
  const { url, relatives, change, pad } = await withPads();
  const [ada, ben] = relatives;
  const first = await pad('a', 1, [1, 2, 3]);
  const { id } = await ada.do('tables', { game: 'sixes' });
  await change(({ family, now }) => {
    while (family.members.length < FAMILY_LIMITS.members) addMember(family, `m${family.members.length}`, 'Sam', []);
    family.tables = Array(FAMILY_LIMITS.openTables).fill(family.tables[0]);
    family.deviceRequests = Array(FAMILY_LIMITS.deviceRequests).fill({ id, member: ben.member, key: '', at: now });
  });
  const post = (part, body) => refusalIn(request(url, `api/families/${ada.id}/${part}`, ada.token, body));
  expect(await post('members', { name: 'One more' })).toBe('409 family-full');
  expect(await post('device-requests', { member: ben.member })).toBe('409 too-many-requests');
  expect(await post('tables', { game: 'sixes' })).toBe('409 too-many-tables');
  await change(({ family }) => Object.assign(family, { tables: [], gameCount: FAMILY_LIMITS.games }));
  expect(await post('tables', { game: 'sixes' })).toBe('409 too-many-games');
  await expect(pad('b', 2, [1, 2, 3])).rejects.toMatchObject({ code: 'too-many-games' });
  expect(await pad('a', 1, [1, 2, 3])).toBe(first);
});

test('a recount over many pages of games gives what counting them one by one gave', async () => {
  const { relatives, change, pad } = await withPads();
  const [ada] = relatives;
  await pad('first', 0, [0, 1, 2]);
  const [played] = (await ada.look()).games;
  const games = Array.from({ length: 450 }, (_, i) => {
    const { id: _id, ...result } = { ...played, endedAt: 1 + i, winners: [((i * i) % 7) % 3] };
    return { source: `${i}`, result, detail: { record: null, pad: {} } };
  });
  const ids = await change((each) => addGames(each, games));
  const { standings } = await ada.look();
  await ada.do('strike', { game: ids[300], struck: true });
  expect((await ada.look()).standings.map(({ played }) => played)).toEqual([450, 450, 450]);
  await ada.do('strike', { game: ids[300], struck: false });
  expect((await ada.look()).standings).toEqual(standings);
});
