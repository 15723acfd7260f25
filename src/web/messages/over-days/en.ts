import { pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');

export default {
  when: 'When',
  together: 'Together now',
  overDays: 'Over days',
  how: 'Everyone plays when they can. If your time runs out, a bot stands in.',
  hours: (count: number) => plural(count, { one: '# hour', other: '# hours' }),
  about: {
    days: (count: number) => plural(count, { one: 'about #\u00a0day', other: 'about #\u00a0days' }),
    weeks: (count: number) => `about ${count}\u00a0weeks`,
    months: (count: number) => `about ${count}\u00a0months`,
  },
  estimate: (turns: number, hours: number, usual: string, slow: string) =>
    `This game has about ${turns} turns each. It takes ${usual} if a turn waits ${hours} hours, and ${slow} if each waits a day.`,
  shortGame: (length: string) => `Make it a short game: ${length}`,
  turnOf: (name: string) => `It is ${name}’s turn.`,
  mayLeave: 'You can close this page and come back later.',
  notOpened: (names: string) => `Yet to open this table and add to the shuffle: ${names}`,
  since: 'Since your last turn',
  nothingSince: 'Nothing has happened since then.',
  earlierRounds: 'Earlier rounds are in the scores.',
  carryOn: 'Carry on',
};
