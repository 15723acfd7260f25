import { counted } from '../reason.ts';
import { type About, type AboutBoth, type CommonFact, type FactIn, only } from '../wording.ts';

type Counts = About<'count' | 'otherCount'>;
type Points = About<'points' | 'otherPoints'>;

const cards = (count: number): string => counted(count, 'card');

export const TEN_PENNIES_SENTENCES = {
  // Having the card on offer, against leaving it.
  'offer-goes-out': ({ card }: About<'card'>) => `With the ${card} you go out this turn; a draw leaves that to luck.`,
  'offer-completes': ({ card }: About<'card'>) =>
    `The ${card} completes your contract; without it you are a card short.`,
  'offer-wild': ({ card }: About<'card'>) => `The ${card} is wild; if you leave it, you must hope to draw one.`,
  'offer-nearer': ({ card, count, otherCount }: About<'card'> & Counts) =>
    `With the ${card} you are ${cards(count)} short of the contract; without it, ${otherCount}.`,
  'offer-fits': ({ card }: About<'card'>) => `The ${card} fits a set on the table; a card from the stock may not.`,
  'offer-matches': ({ card, count }: About<'card' | 'count'>) =>
    `The ${card} goes with ${count} of your cards; a card from the stock may go with none.`,
  'hand-too-small': ({ count, otherCount }: Counts) =>
    `The contract takes ${cards(count)} and you hold ${otherCount}: only buying makes your hand grow.`,
  'last-buys': ({ count }: About<'count'>) =>
    `A buy gives you ${counted(count, 'more card')} to build with, and buys saved in the last round are worth nothing.`,
  'more-cards': ({ count }: About<'count'>) =>
    `It gives you ${counted(count, 'more card')} to build sets with than the other choice does.`,
  'fewer-cards': ({ card, count }: About<'card' | 'count'>) =>
    `Your contract is laid, and drawing instead of having the ${card} gives you ${counted(count, 'more card')} to get rid of.`,
  'take-is-free': ({ card }: About<'card'>) => `You can take the ${card} for nothing; buying it costs a penny.`,
  'offer-cheap': ({ card, points }: About<'card' | 'points'>) =>
    `The ${card} counts only ${counted(points, 'point')}; a card from the stock may count more.`,

  // Leaving the card on offer, against having it.
  'buy-adds-cards': ({ card, count }: About<'card' | 'count'>) =>
    `Your contract is laid, and buying the ${card} gives you ${counted(count, 'more card')} to get rid of.`,
  'contract-in-hand': ({ card }: About<'card'>) =>
    `You already hold the contract, so buying the ${card} spends a penny on a card that it does not need.`,
  'round-ending': ({ count, otherCount }: Counts) =>
    `Someone has laid the contract and holds only ${cards(otherCount)}; a buy gives you ${counted(count, 'more card')} to be caught with.`,
  'buy-no-match': ({ card }: About<'card'>) =>
    `Buying spends a penny on the ${card}, which makes none of your groups longer.`,
  'buy-no-nearer': ({ card }: About<'card'>) =>
    `Buying spends a penny on the ${card}, which brings you no nearer the contract.`,
  'keeps-buy': ({ count, rounds }: About<'count' | 'rounds'>) =>
    `You have ${counted(count, 'buy')} to last ${rounds} rounds; buying now leaves you ${only(count - 1)}.`,
  'buy-costs': ({ card, points }: About<'card' | 'points'>) =>
    `Buying the ${card} costs a penny and puts ${counted(points, 'point')} in your hand; leaving it is free.`,
  'take-no-match': ({ card }: About<'card'>) =>
    `The ${card} makes none of your groups longer; a card from the stock might.`,
  'take-no-nearer': ({ card }: About<'card'>) =>
    `The ${card} brings you no nearer the contract; a card from the stock might.`,
  'take-no-lay': ({ card }: About<'card'>) => `The ${card} fits no set on the table; a card from the stock might.`,

  // One discard against another.
  'keeps-wild': ({ card, other }: AboutBoth) =>
    `The ${other} is wild, so it can stand for any rank; the ${card} cannot.`,
  'keeps-contract': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `Without the ${card} you ${count === 0 ? 'still hold the contract' : `are ${cards(count)} short of the contract`}; without the ${other} you are ${cards(otherCount)} short.`,
  'keeps-lay-off': ({ card, other }: AboutBoth) =>
    `The ${other} fits a set on the table, so it is worth keeping to lay off; the ${card} fits none.`,
  'throws-twin': ({ card, other, otherCount }: AboutBoth<'otherCount'>) =>
    `You hold the ${card} twice, and the two cannot share a set; the ${other} goes with ${otherCount} of your cards.`,
  'keeps-group': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `The ${other} goes with ${otherCount} of your cards; the ${card} goes with ${only(count)}.`,
  'throws-spare': ({ card, other }: AboutBoth) =>
    `You hold the ${card} twice, and the two cannot share a set; you have only one ${other}.`,
  'throws-dearer-in-time': ({ card, other, points, otherPoints, held }: AboutBoth<'points' | 'otherPoints' | 'held'>) =>
    `Someone has laid the contract and holds only ${cards(held)}. If they go out, the ${card} counts ${counted(points, 'point')} against you, and the ${other} ${only(otherPoints)}.`,
  'throws-dearer': ({ card, other, points, otherPoints }: AboutBoth<'points' | 'otherPoints'>) =>
    `If you are caught with it, the ${card} counts ${counted(points, 'point')}; the ${other} counts ${only(otherPoints)}.`,
  'throws-refused': ({ card, other }: AboutBoth) =>
    `Every set of its rank on the table already has the ${card}, so you cannot lay it off there; a set for the ${other} may still be laid.`,
  'rank-collected': ({ card, other }: AboutBoth) =>
    `Another player picked up a card of the same rank as the ${other} this round; nobody else picked up one like the ${card}.`,
  'more-to-come': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `Of the cards that you cannot see, ${otherCount} would go with the ${other}, and ${only(count)} with the ${card}.`,
  'keeps-more-ranks': ({ card, other, count }: AboutBoth<'count'>) =>
    `Without the ${card} you still hold ${count} different ranks, any of which may fit a set that is laid later; without the ${other}, only ${count - 1}.`,
  'dear-cards-come': ({ card, other, points, otherPoints }: AboutBoth<'points' | 'otherPoints'>) =>
    `Nobody has laid the contract yet, and players throw dear cards first. So you are likelier to be offered a match for the ${other}, at ${counted(otherPoints, 'point')}, than for the ${card}, at ${points}.`,
  'rank-unwanted': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `The ${card} is the safer discard: this round the others have thrown away or passed over its rank ${counted(count, 'time')}, and that of the ${other} ${otherCount === 0 ? 'never' : `only ${counted(otherCount, 'time')}`}.`,

  // Laying cards, against discarding or laying others.
  'way-out': (_: About) => 'This way you go out this turn; after the other move you cannot.',
  'lays-contract': ({ other, points }: About<'other' | 'points'>) =>
    `Laying the contract takes ${counted(points, 'point')} out of your hand; discarding the ${other} ends your turn with nothing laid.`,
  'lays-first': ({ other, points }: About<'other' | 'points'>) =>
    `This takes ${counted(points, 'point')} out of your hand, and you still get your discard; discarding the ${other} now ends your turn.`,
  'wins-wild': ({ card }: About<'card'>) => `The swap wins you the ${card}, which is wild; the other move does not.`,
  'saves-wild': ({ count, otherCount }: Counts) =>
    `This leaves ${counted(count, 'wild')} in your hand for another set; the other move leaves ${only(otherCount)}.`,
  'lays-more-points': ({ points, otherPoints }: Points) =>
    `This leaves ${counted(points, 'point')} in your hand; the other move leaves ${otherPoints}.`,
  'lays-more-cards': ({ count, otherCount }: Counts) =>
    `This leaves ${cards(count)} in your hand; the other move leaves ${otherCount}.`,
  'more-lay-offs': ({ count, otherCount }: Counts) =>
    `After this, the sets on the table have a place for ${count} of your cards; after the other move, for ${only(otherCount)}.`,
  'keeps-together': ({ count, otherCount }: Counts) =>
    `This leaves ${cards(count)} in your hand that go together in pairs or better; the other move leaves ${only(otherCount)}.`,
  'keeps-buying': (_: About) => 'Once your contract is laid you may not buy; by holding it back you still can.',
  'opens-no-set': ({ count }: About<'count'>) =>
    `The other move puts ${counted(count, 'more set')} on the table, where other players can lay off their cards.`,
  'keeps-more-cards': ({ count, otherCount }: Counts) =>
    `Holding back ends your turn with ${cards(count)} to build a set from; the other move and a discard leave ${only(otherCount)}.`,
  'either-order': (_: About) => 'You can make both moves this turn, in either order.',
};

export type TenPenniesFact = CommonFact | FactIn<typeof TEN_PENNIES_SENTENCES>;
