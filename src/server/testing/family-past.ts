// A family with a past: games from tables and a pad, corrections, a merge, a removal and a game night.
import { buy, hands, padOf } from '../../pad/testing/pads.ts';
import { succeed } from './client.ts';
import { type Relative, threeRelatives } from './family.ts';
import { ONE_ROUND, playOut } from './playing.ts';

/** Ada organises. Ben stays, Cy is removed, and "=Gran" has no device. It has three games, of which one is struck. */
export async function familyWithPast(url: string): Promise<{ ada: Relative; ben: Relative; cy: Relative }> {
  const [ada, ben, cy] = await threeRelatives(url);
  const benAgain = await ada.invite('Benjamin');
  const gran = (await ada.do('add-member', { name: '=Gran' })).member;
  await playOut(await ada.play([benAgain, cy], ONE_ROUND));
  const [played] = (await ada.look()).games;
  await ada.do('correct', { game: played.id, seats: [{ score: 0 }, { score: 0 }, { score: 500 }] });
  await succeed((await ada.play([ben])).post('end', 0));
  const { games, tag, name } = await ada.look();
  await ada.do('strike', { game: games.find(({ id }) => id !== played.id)?.id, struck: true });
  const members = [ada.member, ben.member, gran];
  const family = { tag, name, key: 'k', members, edits: { phone: 1 }, endedAt: Date.UTC(2025, 5) };
  const pad = padOf('ten-pennies', 3, [buy(1), hands('K', 'K 3', '')], { contracts: [[3, 3]], wildLimits: [1] });
  await ada.do('pads', { pad: { ...pad, family } });
  await ada.do('configure', {
    timeZone: 'Asia/Almaty',
    usual: { game: 'sixes', players: 4 },
    rules: { sixes: { chips: 7 } },
  });
  await ada.do('plan-night', { start: '2027-03-05T19:30', weekly: true, place: 'Әже’s' });
  await benAgain.do('reply', { date: (await ada.look()).night?.next[0].date, coming: true });
  await ada.do('merge', { member: benAgain.member, into: ben.member });
  await ada.do('remove-member', { member: cy.member });
  return { ada, ben, cy };
}

/** What a member sees of a family that must be the same wherever it is kept. */
export async function pastOf(relative: Relative): Promise<object> {
  const { name, timeZone, members, usual, rules, games, gameCount, years, standings } = await relative.look();
  return {
    name,
    timeZone,
    members: members.map(({ id, name }) => ({ id, name })),
    usual,
    rules,
    games,
    gameCount,
    years,
    standings,
  };
}
