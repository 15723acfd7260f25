import { pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');

// Wherever a message takes `who`, null means the person reading it.
export default {
  players: 'The other players',
  hands: 'Cards in hand',
  yourPlace: 'Your place',
  yourCards: (count: number) => `Your hand, ${plural(count, { one: '# card', other: '# cards' })}`,
  cards: (count: number) => plural(count, { one: '# card', other: '# cards' }),
  wild: 'wild',
  fresh: 'new',
  dealer: 'dealer',
  /** One letter, for the dealer's button. */
  dealerMark: 'D',
  onTurn: 'to play',
  away: 'away',
  program: 'program',
  standIn: 'stand-in',
  days: (days: number) => `${days} days`,
  hours: (hours: number) => `${hours} h`,
  timeLeft: (count: number, unit: 'second' | 'minute' | 'hour' | 'day') =>
    `${plural(count, { one: `# ${unit}`, other: `# ${unit}s` })} left to play.`,
  potHolds: (coins: string) => `Pot: ${coins}`,

  yourTurn: 'Your turn',
  yourAnswer: 'Your answer',
  turnOf: (who: string | null): string => (who === null ? 'Your turn' : `${who}’s turn`),
  wentOut: (who: string | null) => `${who ?? 'You'} went out!`,
  nobodyOut: 'The stock ran out with nobody out',
  gameOver: 'Game over',
  undone: 'The move was taken back.',
  notLive: 'Not connected. This table may be out of date.',
  notYourTurn: 'It is not your turn yet.',
  notSent: 'That did not go through. Please try again.',
  sending: (move: string) => `Sending “${move}”…`,
  stillSending: 'Your move is still on its way.',
  /** By the kind of move. `set` is a card of the set to lay off on. */
  moves: {
    play: (card: string) => `Play the ${card}`,
    pass: () => 'Pass',
    buy: (card: string) => `Buy the ${card}`,
    decline: (card: string) => `Leave the ${card}`,
    meld: () => 'Lay these cards down',
    take: (card: string) => `Take the ${card}`,
    swap: (card: string, wild: string) => `Swap the ${card} for the ${wild}`,
    layoff: (card: string, set: string) => `Lay off the ${card} beside the ${set}`,
    discard: (card: string) => `Discard the ${card}`,
  },

  passTo: (name: string) => `Pass the device to ${name}`,
  showCards: (name: string) => `I am ${name}`,

  menu: 'Menu',
  rematch: 'Rematch',
  sendDeal: 'Send this deal',
  replay: 'Replay and review',
  takeBack: 'Ask to take back',
  undo: 'Undo',
  hint: 'Hint',
  thinking: 'Thinking…',
  noHint: 'No hint could be worked out.',
  sort: 'Sort the hand',
  sorts: { rank: 'By rank', suit: 'By suit', own: 'Arrange by hand' },
  tapToMove: 'Tap a card to move it',
  tapItsPlace: 'Now tap where it should go',
  done: 'Done',
  mute: 'Turn sound off',
  unmute: 'Turn sound on',
  scores: 'Scores, moves and keys',
  readTable: 'Read the table',
  readHand: 'Read my hand',
};
