import { counted } from '../reason.ts';
import type { About, CommonFact, FactIn } from '../wording.ts';

type Two<Key extends 'cards' | 'count' | 'otherCount'> = About<'card' | 'other' | Key>;

const list = (ranks: readonly string[]): string => new Intl.ListFormat('en-GB').format(ranks);
const theirs = (count: number): string => `${counted(count, 'card')} that you do not hold`;

/** A card frees those of other people that can follow it with no more help from the seat, and holds up all beyond it. */
export const SIXES_SENTENCES = {
  'opens-way': ({ card, cards, other, count }: Two<'cards' | 'count'>) =>
    `The ${other} frees ${theirs(count)}, and none of yours; the ${card} opens the way to your ${list(cards)}.`,
  'needs-others': ({ card, cards, other }: Two<'cards'>) =>
    `The ${card} opens the way to your ${list(cards)}, where you need other people to play first. The ${other} can wait: no card of yours beyond it needs anyone.`,
  'longer-way': ({ card, other, count, otherCount }: Two<'count' | 'otherCount'>) =>
    `Start the longer way first: to reach your cards beyond the ${card}, other people must play ${counted(count, 'card')}; beyond the ${other}, only ${otherCount}.`,
  'more-of-yours': ({ card, cards, other, otherCount }: Two<'cards' | 'otherCount'>) =>
    `The ${card} opens the way to your ${list(cards)}; the ${other} leads to ${otherCount === 0 ? 'none' : `only ${otherCount}`} of your cards.`,
  'frees-none': ({ card, other, count }: Two<'count'>) =>
    `The ${other} frees ${theirs(count)}; the ${card} frees nothing for anyone else.`,
  'frees-fewer': ({ card, other, count, otherCount }: Two<'count' | 'otherCount'>) =>
    `The ${other} frees ${theirs(otherCount)}; the ${card} frees only ${count}.`,
  'holds-up-more': ({ card, other, count, otherCount }: Two<'count' | 'otherCount'>) =>
    `While you keep the ${other}, it holds up ${theirs(otherCount)}; the ${card} holds up ${count === 0 ? 'none' : `only ${count}`}.`,
  'comes-sooner': ({ card, other, count, otherCount }: Two<'count' | 'otherCount'>) =>
    `After the ${card}, your next card there is ${count === 0 ? 'ready to play' : `only ${counted(count, 'card')} away`}; after the ${other}, it is ${counted(otherCount, 'card')} away.`,
  'last-card': ({ card }: About<'card'>) => `The ${card} is your last card, and wins the round; a pass costs a chip.`,
  'last-chip': ({ card }: About<'card'>) => `A pass costs your last chip; the ${card} costs nothing.`,
  'pass-opens-nothing': ({ card, cards }: About<'card' | 'cards'>) =>
    `A pass costs a chip and opens nothing; the ${card} opens the way to your ${list(cards)}.`,
  'pass-costs': ({ card, count }: About<'card' | 'count'>) =>
    `A pass costs a chip and leaves you ${counted(count, 'card')}; the ${card} is free, and leaves you ${count - 1}.`,
  'pass-fills-pot': ({ other }: About<'other'>) =>
    `You go out first even after a pass, and the others are paying into the pot; the ${other} only ends that sooner.`,
  'pass-holds-up': ({ other, count }: About<'other' | 'count'>) =>
    `A pass keeps the ${other} in your hand, where it holds up ${theirs(count)}.`,
};

export type SixesFact = CommonFact | FactIn<typeof SIXES_SENTENCES>;
