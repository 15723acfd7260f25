import type { Reason } from '../../../bots/games.ts';
import { pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');
const points = (count: number): string => plural(count, { one: '# point', other: '# points' });

/** What a reason may mention; `keep` is a card's name. */
interface About {
  readonly keep: string;
  readonly count: number;
  readonly points: number;
  readonly rounds: number;
}

const holdsBack = ({ keep, count }: { keep: string; count: number }): string =>
  `Keep the ${keep}: it holds up ${plural(count, { one: '# card', other: '# cards' })} you don’t have.`;

// Each follows the move, which has named the card.
const reasons: Record<Reason['code'], (about: About) => string> = {
  'goes-out': () => 'You can go out this turn.',
  'expert-choice': () => 'It is what the strongest bot would do.',
  'must-pass': () => 'You have no card to play.',
  'fills-pot': () => 'You will still go out first, and the others are filling the pot.',
  'only-card': () => 'It is the only card you can play.',
  'opens-way': ({ count }) => `It leads toward ${count} of your cards.`,
  'holds-back': holdsBack,
  'holds-all-back': holdsBack,
  'frees-nothing': () => 'It frees no card for anyone else.',
  'buy-wild': () => 'It is wild.',
  'buy-match': ({ count }) => `It goes with ${count} of your cards.`,
  'buy-cards': () => 'Two more cards come with it.',
  'take-wild': () => 'It is wild, and free.',
  'take-fits': () => 'You can lay it off.',
  'take-match': ({ count }) => `It is free, and goes with ${count} of your cards.`,
  'frees-wild': () => 'With the wild you can lay more cards.',
  'already-down': () => 'Your contract is laid, and a buy adds cards to get rid of.',
  'no-match': () => 'It would make none of your groups longer.',
  'save-buys': ({ count, rounds }) =>
    `You have ${plural(count, { one: '# buy', other: '# buys' })} to last ${rounds + 1} rounds.`,
  'meets-contract': (about) => `They meet the contract, and take ${points(about.points)} out of your hand.`,
  'sheds-points': (about) => `That takes ${points(about.points)} out of your hand.`,
  'odd-card': (about) => `It is your only card of that rank, and counts ${points(about.points)}.`,
  'spare-twin': () => 'You have another, and they cannot share a set.',
  'dearest-card': (about) => `At ${points(about.points)}, no card of yours counts more.`,
};

export default { reasons };
