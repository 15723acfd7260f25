import type { TenPenniesRefusalCode } from '../../../games/ten-pennies/check.ts';
import { listWith, pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');
const and = listWith('and');
const pennies = (count: number): string => plural(count, { one: '# penny', other: '# pennies' });
const cards = (count: number): string => plural(count, { one: '# card', other: '# cards' });
const buys = (count: number): string => plural(count, { one: '# buy', other: '# buys' });

/** What a refusal may mention, already in words. */
interface About {
  readonly card: string;
  readonly other: string;
  readonly ranks: string;
  readonly contract: string;
  readonly round: number;
  readonly limit: number;
}

const refusals: Record<TenPenniesRefusalCode, (about: About) => string> = {
  'answer-offer': ({ card }) => `First buy or decline the ${card}.`,
  'no-offer': () => 'Nothing is on offer now.',
  'not-in-hand': ({ card }) => `You don’t have the ${card}.`,
  'set-too-small': () => 'A set needs at least three cards.',
  'too-few-naturals': () => 'A set needs at least two cards that are not wild.',
  'mixed-ranks': ({ card, other }) => `A set is all one rank: the ${card} does not go with the ${other}.`,
  twins: ({ card }) => `A set cannot hold the ${card} twice.`,
  'too-many-wilds': ({ round, limit }) =>
    `In round ${round} a set may hold ${limit === 0 ? 'no wilds' : plural(limit, { one: 'only one wild', other: 'at most # wilds' })}.`,
  'contract-not-met': ({ round, contract }) => `Round ${round} needs ${contract}, laid all at once.`,
  'contract-first': ({ round, contract }) => `Round ${round} needs ${contract} first.`,
  'no-buys-left': () => 'You have no buys left.',
  'no-buy-after-contract': () => 'You cannot buy once your contract is laid.',
  'no-free-discard': () => 'A discard can only be bought.',
  'take-out-of-turn': () => 'It is free only on your turn.',
  'no-swaps': () => 'A wild on the table stays there.',
  'swap-needs-natural': () => 'A wild cannot be swapped for a wild.',
  'no-such-wild': () => 'That set has no such wild.',
  'no-such-set': () => 'That set is not on the table.',
  'wrong-rank': ({ card, ranks }) => `The ${card} does not go on a set of ${ranks}.`,
  'twin-in-set': ({ card }) => `That set already has the ${card}.`,
};

// Wherever a message takes `who`, null means the person reading it.
export default {
  and,
  pennies,
  points: (count: number) => plural(count, { one: '# point', other: '# points' }),
  pointsMark: 'pts',
  buysLeft: (count: number) => `${buys(count)} left`,
  isDown: 'contract laid',
  round: (round: number, rounds: number) => `Round ${round}/${rounds}`,
  setsOf: (count: number, size: number) => `${plural(count, { one: '# set', other: '# sets' })} of ${size}`,
  wilds: (aces: boolean, twos: boolean, limit: number) =>
    `Wild: jokers${aces ? ', aces' : ''}${twos ? ', 2s' : ''} · ${limit === 0 ? 'none in' : `max ${limit}`} a set`,
  cutWon: (who: string | null) => `${who ?? 'You'} cut the highest card`,
  deals: 'deals first',

  stock: (count: number, restocks: number) =>
    `Stock: ${cards(count)}, ${plural(restocks, { one: '# reshuffle', other: '# reshuffles' })} left.`,
  pile: (card: string) => `Discard pile: ${card}.`,
  emptyPile: 'Discard pile: empty.',
  sets: 'Sets on the table',
  set: (number: number, owner: string, named: string) => `Set ${number} (${owner}): ${named}.`,
  fitsHere: 'Lay off here.',
  yourGoal: 'Your goal',
  progress: (parts: string) => `Your goal: you have ${parts}.`,
  outOf: (have: number, size: number) => `${have} of ${size}`,

  buyIt: (card: string) => `Buy the ${card}?`,
  buyOrDraw: (card: string) => `Your turn: draw, or buy the ${card}?`,
  onOffer: (card: string) => `The ${card} is on offer`,
  waitingToBuy: (card: string) => `You asked for the ${card}. Others choose first…`,
  declined: (card: string) => `You let the ${card} go. Waiting for the others…`,
  decliningForYou: (card: string) => `To buy the ${card}, tap it`,
  drawingForYou: (card: string) => `Drawing, unless you buy the ${card}…`,
  ordering: (card: string) => `Your orders ask for the ${card}…`,
  orders: 'Standing orders…',
  ordersBought: (cards: readonly string[]) => `Your orders bought the ${listWith('and')(cards)}.`,
  fewerQuestions:
    'You are asked only about cards worth buying. To buy any other, tap it while it is on offer. The bell changes this.',
  fewerStops:
    'The game stops only for cards that someone may want. To buy any other, tap it while it is on offer. Settings changes this.',
  withdraw: 'Don’t buy',
  buy: 'Buy',
  take: 'Take',
  takeOrDraw: (card: string) => `Your turn: draw, or take the ${card}?`,
  draw: 'Draw',
  noThanks: 'No thanks',
  moreTime: 'More time',
  countingDown: 'Counting down. E for more time.',
  noDraw: 'You draw once, at the start of your turn.',
  whenToAsk: 'When to ask me to buy',
  asks: {
    always: 'Always ask me to buy',
    'if-useful': 'Ask only for ranks I hold, or wilds',
    'if-needed': 'Ask only for cards worth buying',
    'not-this-round': 'Don’t ask me this round',
  },

  confirmDiscard: 'Press Discard, or pick another card',
  setOrDiscard: 'Make a set, or discard the card you picked last',
  pickDiscard: 'Your turn: pick a card to discard',
  canLay: (contract: string) => `You have ${contract}!`,
  canLayOff: 'Your turn: lay off lit cards, then discard',
  canLayMore: 'Your turn: make another set, or discard',
  staging: 'Lay these down, or tap one to take it back',
  fitsASet: 'fits a set',
  makesASet: 'makes a set',
  pickFirst: 'Pick a card from your hand first.',
  onlyOne: 'Pick just one card to discard.',
  stageContract: 'Set them out',
  makeSet: 'Make a set',
  newSet: 'Drag cards here for a new set',
  addToSets: 'Add to my sets',
  staged: 'Your sets, not yet laid down',
  addBeside: (card: string) => `Add to the set with the ${card}`,
  takeBack: 'Take back',
  takeBackCard: (card: string) => `Take back the ${card}`,
  layDown: 'Lay down',
  layOffOn: (ranks: string) => `Lay off on ${ranks}`,
  layOffOrSwap: 'Lay off or swap',
  discard: 'Discard',
  discardCard: (card: string) => `Discard the ${card}`,
  reallyDiscard: (card: string) => `Discard the ${card}?`,
  discardWarnings: {
    wild: 'It is wild: it can stand for any card in a set, and someone else may buy it.',
    fits: 'It fits a set on the table. You could lay it off, and discard another card too.',
    staged: 'Your sets are not laid down yet. Discarding ends your turn, and they go back to your hand.',
  },
  keep: 'Keep it',
  discardAnyway: 'Discard anyway',

  buyBubble: 'Buy!',
  bought: (who: string | null, card: string) => `${who ?? 'You'} bought the ${card}.`,
  took: (who: string | null, card: string) => `${who ?? 'You'} took the ${card}.`,
  drew: (who: string | null, named: string) => `${who ?? 'You'} drew: ${named}.`,
  drewUnseen: (who: string | null, count: number) => `${who ?? 'You'} drew ${cards(count)}.`,
  melded: (who: string | null, named: string) => `${who ?? 'You'} laid down: ${named}.`,
  laidOff: (who: string | null, card: string, set: number) => `${who ?? 'You'} laid off the ${card} on set ${set}.`,
  swapped: (who: string | null, card: string, wild: string, set: number) =>
    `${who ?? 'You'} swapped the ${card} for the ${wild} in set ${set}.`,
  discarded: (who: string | null, card: string) => `${who ?? 'You'} discarded the ${card}.`,
  restocked: 'The discards were shuffled into a new stock.',
  lastRoundPlayed: (round: number) => `Round ${round} was the last, and the lowest total wins.`,

  paidIn: (left: number, bought: number) =>
    `Paid ${pennies(left + bought)} (${[left > 0 && cards(left), bought > 0 && buys(bought)].filter(Boolean).join(', ')})`,
  potShare: (won: number, paid: number) => (won > 0 ? `Wins ${pennies(won)}; paid ${paid}` : `Paid ${pennies(paid)}`),
  keys: {
    Enter: 'Pick the card, or put it back',
    N: 'Draw, or decline the offer',
    F: 'Take the discard for free',
    B: 'Buy',
    E: 'More time for the offer',
    A: 'When to ask me to buy',
    M: 'Make a set; again, to lay it down',
    X: 'Take my sets back',
    L: 'Lay off the picked card',
    D: 'Discard the picked card',
  },
  refusals,
};
