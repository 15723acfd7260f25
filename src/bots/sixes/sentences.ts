import { counted } from '../reason.ts';
import { type About, type AboutBoth, type CommonFact, type FactIn, only } from '../wording.ts';

const list = (ranks: readonly string[]): string => new Intl.ListFormat('en-GB').format(ranks);
const theirs = (count: number): string => `${counted(count, 'card')} that you do not hold`;

/** A card frees those of other people that can follow it with no more help from the seat, and holds up all beyond it. */
export const SIXES_SENTENCES = {
  'opens-way': ({ card, cards, other, count }: AboutBoth<'cards' | 'count'>) =>
    `The ${other} frees ${theirs(count)}, and none of yours; the ${card} opens the way to your ${list(cards)}.`,
  'needs-others': ({ card, cards, other }: AboutBoth<'cards'>) =>
    `The ${card} opens the way to your ${list(cards)}, where you need other people to play first. The ${other} can wait: no card of yours beyond it needs anyone.`,
  'longer-way': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `Start the longer way first: to reach your cards beyond the ${card}, other people must play ${counted(count, 'card')}; beyond the ${other}, only ${otherCount}.`,
  'more-of-yours': ({ card, cards, other, otherCount }: AboutBoth<'cards' | 'otherCount'>) =>
    `The ${card} opens the way to your ${list(cards)}; the ${other} leads to ${only(otherCount)} of your cards.`,
  'frees-none': ({ card, other, count }: AboutBoth<'count'>) =>
    `The ${other} frees ${theirs(count)}; the ${card} frees nothing for anyone else.`,
  'frees-fewer': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `The ${other} frees ${theirs(otherCount)}; the ${card} frees only ${count}.`,
  'holds-up-more': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `While you keep the ${other}, it holds up ${theirs(otherCount)}; the ${card} holds up ${only(count)}.`,
  'comes-sooner': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `After the ${card}, your next card there is ${count === 0 ? 'ready to play' : `only ${counted(count, 'card')} away`}; after the ${other}, it is ${counted(otherCount, 'card')} away.`,
  'keeps-game-going': ({ card, other, count, otherCount, chips }: AboutBoth<'count' | 'otherCount' | 'chips'>) =>
    `You are behind, and the game ends if the player with ${counted(chips, 'chip')} runs out, so help the others to play: the ${card} frees ${counted(count, 'card')} for them, and the ${other} ${only(otherCount)}.`,
  'holds-up-rival': ({ card, other, count, otherCount }: AboutBoth<'count' | 'otherCount'>) =>
    `People play toward their own cards, so keep the ${other}: the rival nearest to going out has played ${counted(otherCount, 'card')} in its suit, and ${only(count)} in the suit of the ${card}.`,
  'rival-held-back': ({ card, other, third, count }: AboutBoth<'third' | 'count'>) =>
    `The rival nearest to going out held back the ${third} for ${counted(count, 'turn')}, so the ${card}, which lies beyond it, is less likely to help them. They held back nothing on the way to the ${other}.`,
  'keeps-pot-small': ({ card, other, count, otherCount, held }: AboutBoth<'count' | 'otherCount' | 'held'>) =>
    `Someone is ahead of you with ${counted(held, 'card')} left, and every paid pass adds to the pot that they may win. The ${card} frees ${counted(count, 'card')} for the others to play, and the ${other} ${only(otherCount)}.`,
  'keeps-others-busy': ({ card, other, count, otherCount, third }: AboutBoth<'count' | 'otherCount' | 'third'>) =>
    `Whoever holds the ${third} must play it if they have nothing else, and it leads only to other people's cards. The ${card} frees ${counted(count, 'card')} to be played instead, and the ${other} ${only(otherCount)}.`,
  'saves-safe-card': ({ card, other }: AboutBoth) =>
    `The ${other} frees nothing for anyone else, so it is a safe card to save for a later turn; the ${card} is not.`,
  'last-card': ({ card }: About<'card'>) => `The ${card} is your last card, and wins the round; a pass costs a chip.`,
  'last-chip': ({ card }: About<'card'>) => `A pass costs your last chip; the ${card} costs nothing.`,
  'pass-opens-nothing': ({ card, cards }: About<'card' | 'cards'>) =>
    `A pass costs a chip and opens nothing; the ${card} opens the way to your ${list(cards)}.`,
  'pass-costs': ({ card, count }: About<'card' | 'count'>) =>
    `A pass costs a chip and leaves you ${counted(count, 'card')}; the ${card} is free, and leaves you ${count - 1}.`,
  'pass-fills-pot': ({ other }: About<'other'>) =>
    `You go out first even after a pass, and the others are paying into the pot; the ${other} only ends that sooner.`,
  'pass-saves-safe-card': ({ other, third }: About<'other' | 'third'>) =>
    `A pass saves the ${other}, which frees nothing, for a later turn, so you can hold back the ${third} for one turn longer.`,
  'pass-holds-up': ({ other, count }: About<'other' | 'count'>) =>
    `A pass keeps the ${other} in your hand, where it holds up ${theirs(count)}.`,
};

export type SixesFact = CommonFact | FactIn<typeof SIXES_SENTENCES>;
