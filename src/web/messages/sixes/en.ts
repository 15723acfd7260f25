import type { SixesRefusalCode } from '../../../games/sixes/check.ts';
import { listWith, pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');
const and = listWith('and');

const refusals: Record<SixesRefusalCode, (card: string, needs: string) => string> = {
  'must-play': (card) => `You cannot pass while you can play the ${card}.`,
  'not-in-hand': (card) => `You don’t have the ${card}.`,
  'must-lead': (_, needs) => `The round starts with the ${needs}.`,
  'column-not-open': (_, needs) => `The ${needs} must open that suit first.`,
  'not-next': (card, needs) => `The ${needs} must be played before the ${card}.`,
};

// Wherever a message takes `who`, null means the person reading it.
export default {
  chips: (count: number) => plural(count, { one: '# chip', other: '# chips' }),
  round: (game: string, round: number, rounds: number | null) =>
    `${game}, round ${round}${rounds ? ` of ${rounds}` : ''}`,
  leads: (card: string) => `The ${card} starts`,
  terms: (opener: string) => `Play a ${opener}, or one up or down`,
  yourTurn: 'Your turn: play a lit card',
  playable: 'playable',
  mustPass: (who: string | null) => `${who ?? 'You'} cannot play, and must pass`,
  pass: 'Pass',
  reallyPass: 'Pass, although you can play?',
  payToPass: 'Pay a chip and pass',
  lastChip: 'It is your last chip, so the game would end.',
  anteIs: (chips: string) => `The ante is ${chips} each.`,
  played: (who: string | null, card: string) => `${who ?? 'You'} played the ${card}.`,
  passed: (who: string | null, paid: boolean) => `${who ?? 'You'} passed${paid ? ' and paid a chip' : ''}.`,
  notOpen: (suit: string) => `No ${suit} yet.`,
  only: (card: string) => `Only the ${card}.`,
  fromTo: (lowest: string, highest: string) => `From the ${lowest} to the ${highest}.`,
  tookPot: (chips: string) => `Took the pot: ${chips}`,
  ante: 'the ante',
  passes: (count: number) => plural(count, { one: '# pass', other: '# passes' }),
  paidFor: (chips: string, causes: readonly string[]) => `Paid ${chips} for ${and(causes)}`,
  neverPassed: 'Never passed, so paid nothing',
  ranOut: 'Ran out of chips',
  outOfChips: (names: readonly string[]) => `${and(names)} ran out of chips, which ends the game.`,
  lastChipPassed: (names: readonly string[]) => `${and(names)} paid a last chip to pass, which ends the game at once.`,
  lastRoundPlayed: (round: number) => `Round ${round} was the last, and the most chips wins.`,
  enterKey: 'Play the card',
  refusals,
};
