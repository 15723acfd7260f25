import { expect, test } from 'vitest';
import { request, seatParty, succeed } from '../testing/client.ts';
import { found, refusalIn, threeRelatives } from '../testing/family.ts';
import { host } from '../testing/host.ts';
import { ONE_ROUND, playOut } from '../testing/playing.ts';

test('a game from one device brings its people, and the result that its record replays to', async () => {
  const { url } = await host();
  const [ada, ...others] = await threeRelatives(url);
  const party = await ada.play(others, ONE_ROUND);
  await playOut(party);
  const [played] = (await ada.look()).games;
  const record = await succeed(party.get('record'));
  const deviceGame = {
    record: { ...record, proof: 'x'.repeat(20_000) },
    bots: [null, null, 'casual'],
    seat: 1,
    endedAt: 1000,
  };

  const family = await (await found(url, { founder: 'Benjamin', deviceGame })).look();
  expect(family.members.map(({ name, hasDevice }) => [name, hasDevice])).toEqual([
    ['Benjamin', true],
    ['Ada', false],
  ]);
  expect(family.usual).toEqual({ game: 'ten-pennies', players: 3 });
  expect(family.games).toMatchObject([{ winners: played.winners, endedEarly: false, year: 1970 }]);
  expect(family.games[0].seats.map(({ member, bot, score }) => [member ?? bot, score])).toEqual(
    [family.members[1].id, family.member, 'casual'].map((player, seat) => [player, played.seats[seat].score]),
  );

  const refusalOf = (changed, more) =>
    refusalIn(
      request(url, 'api/families', null, {
        name: 'F',
        founder: 'A',
        deviceGame: { ...deviceGame, ...changed },
        ...more,
      }),
    );
  for (const changed of [
    { seat: 2 },
    { seat: 3 },
    { bots: [null, null] },
    { record: { ...record, log: record.log.slice(0, -1) } },
  ]) {
    expect(await refusalOf(changed)).toBe('400 bad-result');
  }
  expect(await refusalOf({ record: 7 })).toBe('400 bad-record');
  expect(await refusalOf({ record: { ...record, log: [...record.log, record.log.at(-1)] } })).toMatch(/^4\d\d /);
  expect(await refusalOf({}, { table: { id: party.id, token: party.tokens[0] } })).toBe('400 bad-request');
  expect(await refusalOf({ record: 'x'.repeat(256 * 1024) })).toBe('413 message-too-large');
});

test("a program at the founding table becomes no member, and its result is a bot's", async () => {
  const { url } = await host();
  const party = await seatParty(url, { ...ONE_ROUND, people: 2 });
  party.tokens.push((await succeed(party.post('seats', null, { name: 'Marvin', program: true }))).token);
  await succeed(party.post('start', 0));
  await playOut(party);
  const { members, games } = await (await found(url, { table: { id: party.id, token: party.tokens[0] } })).look();
  expect(members).toHaveLength(2);
  expect(games[0].seats[2]).toMatchObject({ name: 'Marvin', member: null, bot: 'program' });
});
