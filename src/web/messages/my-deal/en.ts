import { pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');
const rounds = (count: number): string => plural(count, { one: '# round', other: '# rounds' });

export default {
  title: 'Play my deal',
  aboutSending:
    'Whoever opens this link gets your cards in every round, with the same rules and bots. They see your name, and your result once they have played.',
  link: 'Link to this deal',
  noGame: 'This device has no such game of one person against bots.',
  sent: 'Someone has sent you their cards',
  sentBy: (name: string) => `${name} has sent you their cards`,
  aboutPlaying: 'You get the same cards in every round, with the same rules and bots. Afterwards you see how they did.',
  against: (bots: number, levels: string) => `Against ${plural(bots, { one: '# bot', other: '# bots' })}: ${levels}`,
  play: 'Play this deal',
  playAgain: 'Play it again',
  sameCards: 'With the same cards',
  sender: 'The sender',
  endings: {
    won: (count: number) => `Won in ${rounds(count)}`,
    lost: (count: number) => `Lost in ${rounds(count)}`,
    stopped: (count: number) => `Stopped after ${rounds(count)}`,
  },
  otherBots: (then: number, now: number) =>
    `The sender met version ${then} of the bots. Yours are version ${now}, and may play differently. The cards are the same.`,
  earlierBots: 'The sender met an earlier version of the bots. Yours may play differently. The cards are the same.',
  cut: 'This link was cut short or changed on its way. Ask for it again, and copy all of it.',
  unplayable: 'This link’s game, rules, bots or cards cannot be played here. It may need a later version of Potluck.',
};
