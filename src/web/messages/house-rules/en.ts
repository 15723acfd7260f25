import { pluralIn } from '../../data/languages.ts';
import { ranksByPoints, showContracts, showSuit, type WordsByRule } from './rule-words.ts';

const plural = pluralIn('en');

const rules: WordsByRule = {
  sixes: {
    chips: {
      label: 'Chips each',
      say: (n) => `Everyone starts with ${plural(n, { one: '# chip', other: '# chips' })}.`,
    },
    deck: {
      label: 'Cards in the deck',
      say: (n) => ({ 40: '40 cards: no 8s, 9s or 10s.', 48: '48 cards: no 10s.', 52: 'All 52 cards are used.' })[n],
    },
    opener: {
      label: 'Rank that opens a column',
      say: (rank) => `A ${rank} opens each column.`,
    },
    payForCardsLeft: {
      label: 'Pay for cards left',
      say: (on) => (on ? 'Losers pay a chip for each card left.' : 'Cards left in hand cost nothing.'),
    },
    endAtOnce: {
      label: 'End when a last chip goes',
      say: (on) =>
        on
          ? 'The game ends the moment a pass takes someone’s last chip.'
          : 'The game ends after a round that leaves someone with no chips.',
    },
    ante: {
      label: 'Ante',
      say: (n) =>
        n === 0
          ? 'There is no ante.'
          : `Everyone pays ${plural(n, { one: '# chip', other: '# chips' })} to the pot at each deal.`,
    },
    mayPass: {
      label: 'Pass when you could play',
      say: (on) => (on ? 'You may pay a chip and pass although you could play.' : 'If you can play, you must.'),
    },
    leadSuit: {
      label: 'Suit that leads',
      option: showSuit,
      say: (suit) => `Each round starts with ${showSuit(suit)}.`,
    },
    maxRounds: {
      label: 'Most rounds',
      none: 'No limit',
      say: (n) =>
        n === null
          ? 'Rounds go on until someone has no chips.'
          : `The game lasts at most ${plural(n, { one: '# round', other: '# rounds' })}.`,
    },
  },
  'ten-pennies': {
    buys: {
      label: 'Buys each, in the whole game',
      none: 'No limit',
      say: (n) =>
        n === null
          ? 'Buy as often as you like.'
          : `Everyone has ${plural(n, { one: '# buy', other: '# buys' })} for the whole game.`,
    },
    buyOwnDiscard: {
      label: 'Buy your own discard',
      say: (on) => (on ? 'You may buy back your own discard.' : 'You may not buy your own discard.'),
    },
    duplicates: {
      label: 'Identical cards in a set',
      say: (on) => (on ? 'Identical cards may share a set.' : 'No two identical cards may share a set, wilds aside.'),
    },
    wildLimits: {
      label: 'Most wilds in a set',
      say: (limits) => `Most wilds in a set, round by round: ${limits.join(', ')}.`,
    },
    limitLayoffs: {
      label: 'Wild limit binds lay-offs',
      say: (on) => (on ? 'The wild limit binds lay-offs too.' : 'Any number of wilds may be laid off on a set.'),
    },
    contracts: {
      label: 'Rounds and their contracts',
      say: (all) => `${plural(all.length, { one: '# round', other: '# rounds' })}, with sets of ${showContracts(all)}.`,
    },
    acesAndTwosWildFrom: {
      label: 'Aces and 2s are wild from round',
      none: 'Never',
      say: (round) => (round === null ? 'Aces are never wild.' : `Aces and 2s are wild from round ${round}.`),
    },
    points: {
      label: 'Points for cards left in hand',
      say: (points) =>
        `Points: ${ranksByPoints(points, 'joker')
          .map(([n, ranks]) => `${n} for ${ranks.join(' ')}`)
          .join('; ')}.`,
    },
    restocks: {
      label: 'Reshuffles in a round',
      say: (n) =>
        n === 0
          ? 'A round ends when the stock runs out.'
          : `The discards are reshuffled at most ${plural(n, { one: 'once', other: '# times' })} a round.`,
    },
    decks: { label: 'Decks', say: (n) => `Played with ${plural(n, { one: '# deck', other: '# decks' })}.` },
    cardsDealt: { label: 'Cards dealt to each', say: (n) => `Everyone is dealt ${n} cards.` },
    turnDraws: {
      label: 'Cards drawn in a turn',
      say: (n) => `You draw ${plural(n, { one: '# card', other: '# cards' })} in your turn.`,
    },
    buyDraws: {
      label: 'Extra cards with a buy',
      say: (n) =>
        n === 0
          ? 'A buy brings no extra cards.'
          : `A buy brings ${plural(n, { one: '# card', other: '# cards' })} from the stock.`,
    },
    ownBuyDraws: {
      label: 'Extra cards with a buy on your own turn',
      none: 'The same',
      say: (n) =>
        n === null
          ? 'A buy on your own turn is like any other.'
          : `A buy on your own turn brings ${n === 0 ? 'nothing' : plural(n, { one: '# card', other: '# cards' })} from the stock.`,
    },
    twosWildFrom: {
      label: '2s alone are wild from round',
      none: 'Only with aces',
      say: (round) =>
        round === null ? '2s are wild only when aces are.' : `From round ${round}, 2s are wild even if aces are not.`,
    },
    freeDiscard: {
      label: 'Take the discard free on your turn',
      say: (on) =>
        on
          ? 'On your turn you may take the discard for nothing, in place of drawing.'
          : 'A discard can only be bought.',
    },
    buyAfterContract: {
      label: 'Buy after your contract is laid',
      say: (on) => (on ? 'You may buy after your contract is laid.' : 'You may not buy once your contract is laid.'),
    },
    swapWilds: {
      label: 'Swap for a wild on the table',
      say: (on) =>
        on
          ? 'Once your contract is laid, you may swap a card for a wild in any set that it fits.'
          : 'A wild on the table stays there.',
    },
  },
};

export default {
  rules,
  houseRules: 'House rules',
  ownRules: 'Our own',
  changedRules: 'Just changed',
  givenRules: 'As they were',
  keep: 'Keep these rules',
  keepAsNew: 'Keep as a new set',
  nameThem: 'Name these rules',
  saveTo: (name: string) => `Save to “${name}”`,
  shareOrOpen: 'Share, print or open',
  shareOrManage: 'Share, print or manage',
  takes: (length: string) => `This game takes ${length}.`,
  changedToo: (sentences: string) => `This changed too: ${sentences}`,
  wholeNumber: (min: number, max: number) => `Type a whole number from ${min} to ${max}.`,
  change: 'Change the rules',
  allRules: 'All the rules',
  joker: 'Joker',
  round: (round: number) => `Round ${round}`,
  setSize: (round: number, set: number) => `Round ${round}, size of set ${set}`,
  addSet: (round: number) => `Add a set to round ${round}`,
  removeSet: (round: number) => `Take a set from round ${round}`,
  addRound: 'Add a round',
  removeRound: 'Drop the last round',
  less: (what: string) => `Less: ${what}`,
  more: (what: string) => `More: ${what}`,
  refusals: {
    players: (min: number, max: number) => `This game is for ${min} to ${max} players.`,
    badRule: (label: string) => `“${label}” has a value that cannot be used.`,
    badRules: 'These house rules could not be read.',
    unknownRule: (name: string) => `This Potluck has no house rule “${name}”. It may come from a newer version.`,
    misspeltRule: (name: string, nearest: string) =>
      `This Potluck has no house rule “${name}”. The nearest is “${nearest}”.`,
    tooBigForPack: (round: number, most: number) =>
      `Round ${round}’s contract is too big: with so few cards, a hand never holds more than ${most}. Add a deck.`,
    lengthsDiffer: (rounds: number, limits: number) =>
      `Each round needs one wild limit. Rounds: ${rounds}; limits: ${limits}.`,
    tooFewCards: (players: number, needs: number, has: number) =>
      `Dealing to ${players} players takes ${needs} cards, but the pack has ${has}. Add a deck.`,
    notInPack: (round: number) =>
      `The pack cannot supply round ${round}’s contract. Ask for smaller sets, or allow more wilds or identical cards.`,
    tooBig: (round: number, most: number) =>
      `Round ${round}’s contract is too big: with so few buys, a hand never holds more than ${most} cards.`,
  },
};
