import { listWith, pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');
const list = listWith('and');

export default {
  game: 'Game',
  against: 'Against',
  opponents: { all: 'All', people: 'People', other: 'Others' },
  noGames: 'Finish a game, and your wins, best scores and play will be here.',
  games: 'Games',
  withHelp: (count: number) => `${count} with help`,
  wins: 'Wins',
  even: 'Even',
  evenIs: (wins: string) => `even is ${wins}`,
  streak: 'Streak',
  longest: (count: number) => `longest ${count}`,
  winsChart: (games: number, won: string, even: string) =>
    `A chart of your wins over ${games} games. They reach ${won}, where ${even} is even.`,
  latestCharted: (count: number) => `The chart shows the latest ${count} games.`,
  aboutEven: 'Even is what you would win among equals: one game in four, at a table of four.',
  byLevel: 'By level',
  wonOf: (won: string, games: string) => `Won ${won} of ${games}`,
  bestScores: 'Best scores',
  play: 'How well you play',
  variant: 'Players and rules',
  givenAway: {
    points: 'points given away in 100 decisions',
    percent: 'percentage points of the chance to win given away in 100 decisions',
  },
  overLatest: (count: number) =>
    plural(count, { one: 'In your latest reviewed game.', other: 'In your latest # reviewed games.' }),
  before: (rate: string) => `Before that it was ${rate}.`,
  playChart: (games: number, first: string, last: string) =>
    `A chart of what you gave away over ${games} games. It goes from ${first} to ${last}.`,
  botsGiveAway: 'The bots give away about:',
  noReviews: 'This appears once a game without hints or undo has been reviewed.',
  aboutPlay:
    'Lower is better. The coach weighs each decision on what you could see, so good or bad cards count for little.',
  reviewing: 'The coach is reviewing…',
  earned: {
    wins: (level: string) => `You win more than your share against ${level} bots. Ready for the next level?`,
    play: (level: string) => `Your decisions are better than the ${level} bots’. Ready for the next level?`,
  },
  playLevel: (level: string) => `Play ${level} bots`,
  daily: {
    days: 'Days',
    matched: (days: number) =>
      `You did as well as Expert, or better, on ${plural(days, { one: '# day', other: '# days' })}.`,
    open: 'Today’s deal',
  },
  whatCounts: 'Which games count',
  counting: [
    'A game counts if you played it to the end, as the only person on this device. A shared win is split. Games tried from a replay, or with someone else’s deal, are practice.',
    'A game with a hint or an undo counts as played, and as won. It sets no best score, lengthens no streak, and is left out of how well you play.',
    'Scores and play are compared only between games with the same rules and number of players.',
  ],
  backup: 'Backup',
  private: 'All this stays in your browser.',
  last: {
    title: 'Last game',
    youWon: 'You won!',
    wonBy: (names: readonly string[]) => `${list(names)} won`,
    endedEarly: 'ended early',
    score: (score: number) => `your score: ${score}`,
    found: (count: number) =>
      count === 0
        ? 'The coach found no clear mistake.'
        : plural(count, {
            one: 'The coach found # move to learn from.',
            other: 'The coach found # moves to learn from.',
          }),
    review: 'Review',
    again: 'Play again',
  },
};
