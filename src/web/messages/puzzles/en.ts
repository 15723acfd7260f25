import { pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');
const whichCard = 'Which card do you play?';

export default {
  title: 'Puzzles',
  puzzle: 'Puzzle',
  about: 'One position, seen from one seat. Can you find the best move?',
  aboutOwn:
    'The costliest decisions of your own reviewed games become puzzles too. A puzzle that you miss comes back until you solve it at the first try.',
  computed:
    'The grades are computed. An easy puzzle is one that the Casual bot solves, a medium one takes Strong, and a hard one takes Expert.',
  start: 'Start a puzzle',
  own: 'From your games',
  choose: 'Choose a theme or grade',
  solved: (solved: number, all: number) => `${solved} of ${all} solved`,
  away: (count: number) => `${plural(count, { one: 'One comes', other: '# come' })} back on another day.`,
  grades: { casual: 'Easy', strong: 'Medium', expert: 'Hard' },
  themes: {
    'go-out': 'Going out',
    discard: 'Discarding',
    penny: 'Spending a penny',
    'open-suit': 'Opening a suit',
    'open-way': 'Opening your way',
    'hold-back': 'Holding back',
    'last-cards': 'The last cards',
  },
  tasks: {
    'go-out': 'Go out this turn.',
    discard: 'Which card do you discard?',
    penny: 'Is this card worth a penny?',
    'open-suit': whichCard,
    'open-way': whichCard,
    'hold-back': whichCard,
    'last-cards': whichCard,
  },
  ownTask: 'There was a better move here. Can you find it?',
  steps: {
    judging: 'The coach is weighing that move…',
    wrong: 'There is a better way.',
    right: 'Right!',
    'as-good': 'Good! The coach cannot tell your move from the best.',
    shown: 'The answer',
    corrected: 'The answer',
  },
  best: 'Best',
  yours: 'Yours',
  worse: 'Worse',
  wentWrong: (move: number) => `Your move ${move}`,
  showAnswer: 'Show the answer',
  findIt: 'Find the better move',
  backToReview: 'Back to the review',
  next: 'Next puzzle',
  all: 'All puzzles',
  leave: 'Leave the puzzle',
  comesBack: (day: string) => `This puzzle comes back on ${day}.`,
  noSuchPuzzle: 'This version of Potluck has no such puzzle.',
  notYours: 'This puzzle comes from a game that is not in this browser.',

  pastMoves: 'Past moves',
  noMoves: 'Nobody has moved yet.',
  past: {
    pass: 'Passed when these could be played',
    play: 'Played',
    buy: 'Bought',
    take: 'Took',
    swap: 'Swapped',
    discard: 'Discarded',
    decline: 'Did not buy',
  },
  moveByMove: 'Move by move',
};
