import { listWith, pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');
const list = listWith('and');

// A name is followed by the past tense, since it may be "You".
const did = {
  play: (name: string) => `${name} played`,
  pass: (name: string) => `${name} passed`,
  buy: (name: string) => `${name} bought`,
  decline: (name: string) => `${name} declined`,
  meld: (name: string) => `${name} laid down`,
  take: (name: string) => `${name} took`,
  swap: (name: string) => `${name} swapped`,
  layoff: (name: string) => `${name} laid off`,
  discard: (name: string) => `${name} discarded`,
};

const plain: Partial<Record<string, string>> = {
  'is-a-pad': 'It is a score pad, not a game record. Import it on the score pad’s page.',
  'nothing-dealt': 'It stops before any cards are dealt.',
  'unknown-format': 'It has a format that this Potluck cannot read.',
  'bad-entry': 'An entry is text that starts with a seat’s number, “cut”, “deck” or “restock”.',
  'bad-move': 'That is not a move in this game.',
  'game-over': 'The game is already over.',
};

export default {
  title: 'Replay and review',
  openFile: 'Open a record',
  orDrop: 'Or drop a record file anywhere on this page.',
  finished: 'Finished games',
  noneYet: 'Finish a game, and it will be here to watch again and learn from.',
  kept: (count: number) => `Games kept in this browser: ${count}.`,
  newer: 'Newer games',
  older: 'Older games',
  wonBy: (names: readonly string[]) => `${list(names)} won the game.`,
  potWon: (coins: string) => `The pot paid ${coins}.`,
  endedEarly: 'The game was ended early.',
  unfinished: 'The record stops here, before the end of the game.',
  download: 'Download the record',
  delete: 'Delete the record',
  deleteWhy: 'This game will be gone from this browser for good.',
  noSuchGame: 'That game is not in this browser. If you have its record, open the file.',
  allGames: 'All games',

  did,
  moves: {
    play: 'Play',
    pass: 'Pass',
    buy: 'Buy',
    decline: 'Don’t buy',
    meld: 'Lay down',
    take: 'Take',
    swap: 'Swap',
    layoff: 'Lay off',
    discard: 'Discard',
  },
  deals: (name: string, round: number) => `${name} dealt round ${round}`,
  nobodyBuys: (name: string, count: number) =>
    `Nobody bought, and ${name} drew ${plural(count, { one: 'a card', other: '# cards' })}`,
  restocked: 'The discards became a new stock',
  wentOut: (name: string) => `${name} went out.`,
  nobodyOut: 'The round ended with nobody out.',
  position: 'Place in the game',
  stepOf: (step: number, steps: number, round: number) => `Step ${step} of ${steps}, round ${round}`,
  round: (round: number) => `Round ${round}`,
  goToRound: 'Go to round',
  whoseView: 'Cards to show',
  viewOf: (name: string) => `Seen by ${name}`,
  allHands: 'All hands',
  back: 'Previous move',
  forward: 'Next move',
  roundBack: 'Back a round',
  roundForward: 'Next round',
  play: 'Play',
  pause: 'Pause',
  keys: '← → step · Space plays · Page Up and Page Down change round · Home and End',
  tryIt: 'Try it from here',

  review: {
    title: 'Review',
    whose: 'Whose decisions',
    thinking: 'The coach is going through each decision…',
    found: (decisions: number, costly: number) =>
      `Of ${plural(decisions, { one: '# decision', other: '# decisions' })}, ${plural(costly, { one: 'this one', other: 'these #' })} cost the most.`,
    clean: (decisions: number) =>
      `${plural(decisions, { one: '# decision', other: '# decisions' })}, and no clearly better move for any. Well played!`,
    chosen: 'Chosen',
    better: 'Better',
    cost: {
      percent: (cost: string, noise: string) =>
        `The better move adds about ${cost} percentage points to the chance of winning (± ${noise}).`,
      points: (cost: string, noise: string) =>
        `The better move saves about ${cost} points against the others (± ${noise}).`,
    },
    show: 'Show',
    how: 'Each decision is judged only on what that player could know then, by playing out many deals that fit. Differences within the noise are left out.',
  },

  cannotShow: (file: string) => `“${file}” cannot be shown.`,
  atEntry: (entry: number, text: string) => `Entry ${entry}, ${text}:`,
  faults: {
    plain,
    badField: (field: string) => `Its “${field}” is missing or wrong.`,
    badCard: (text: string) => `${text} is not a card. Cards look like 6D, 10H, QS or JK.`,
    badSeat: (seat: number, last: number) => `There is no seat ${seat}: seats are 0 to ${last}.`,
    notTheirTurn: (seat: number, toMove: number) => `It is seat ${toMove}’s move, not seat ${seat}’s.`,
    chanceDue: (kind: string) => `A “${kind}” must come before the next move.`,
    chanceNotDue: (kind: string) => `The game is not waiting for a “${kind}” here.`,
    cardCount: (needs: number, has: number) =>
      `It needs ${plural(needs, { one: '# card', other: '# cards' })}, but has ${has}.`,
    extraCard: (card: string) => `It has the ${card} more often than it can.`,
  },
};
