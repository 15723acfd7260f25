import { pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');

export default {
  title: 'Daily deal',
  titleFor: (game: string) => `Daily ${game}`,
  about: 'One round, with the same cards and the same bots for everyone today.',
  aim: {
    'ten-pennies': 'Lay two sets of three, and be left with as few points as you can. You have three buys.',
    sixes: 'Go out first to take the pot, and end with as many chips as you can.',
  },
  firstCounts: 'Your first try counts. It has no hints or undo.',
  play: 'Play today’s deal',
  carryOn: 'Carry on',
  learn: 'Learn the game first',
  finishEarlier: (date: string) => `Finish your round of ${date}`,
  notYet: 'This day has not come yet.',
  missed: 'You did not play this day’s deal. You can still play it for practice.',
  todays: 'Today’s deal',
  damaged: 'This round was saved, but cannot be read.',
  startAgain: 'Start again',
  seeExpert: 'See how Expert did',
  seeResult: 'See your result',
  streak: (days: number) => `Streak: ${plural(days, { one: '# day', other: '# days' })}`,
  best: (days: number) => `Best: ${days}`,
  playedToday: 'Played today',
  earlier: 'Earlier days',
  more: 'Show more',

  firstTry: 'Your first try',
  expert: 'Expert',
  expertPlaying: 'Playing your cards…',
  score: {
    'ten-pennies': (count: number) => plural(count, { one: '# point', other: '# points' }),
    sixes: (count: number) => plural(count, { one: '# chip', other: '# chips' }),
  },
  place: (place: number, players: number) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'} of ${players}`,
  wentOut: 'went out',
  cardsLeft: (count: number) => plural(count, { one: '# card left', other: '# cards left' }),
  ahead: 'Ahead of Expert!',
  level: 'Level with Expert',
  behind: 'Behind Expert',
  botsVersion: (version: number) => `Bots: version ${version}`,
  otherBots: (then: number, now: number) =>
    `You played this against version ${then} of the bots. Today’s are version ${now}, and may play differently. Your result stands.`,
  expertsBots: (version: number) => `Expert’s round was played with version ${version} of the bots.`,
  noMoves: 'The moves of this round are no longer here.',
  watchOwn: 'Replay yours',
  watchExpert: 'Watch Expert',

  parted: 'Where you parted ways',
  neverParted: 'Nowhere: you played just as Expert would.',
  agreed: (same: number, choices: number) =>
    `Expert agrees with ${same} of your ${plural(choices, { one: '# choice', other: '# choices' })}.`,
  parting: (number: number, all: number) => `Difference ${number} of ${all}`,
  why: 'Why:',
  previous: 'Previous difference',
  next: 'Next difference',

  practise: 'Practise',
  practiseAgain: 'Practise again',
  isPractice: 'Practice: this try does not count.',
  practiceScore: (now: string, first: string) => `Practice: ${now}. Your first try stands: ${first}.`,

  share: 'Share your result',
  copy: 'Copy result',
  givesNothingAway: 'These lines name no card or move.',
  shareWithFamily: 'Share my daily results, and see the others’',
  aboutFamily: 'The family keeps your last seven days, also in its exported file. Turning this off removes them.',
  nobodyYet: 'Nobody has shared a result yet.',
};
