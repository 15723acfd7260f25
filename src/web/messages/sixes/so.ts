import { listWith, pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');
const and = listWith('iyo');

// A Somali verb shows its subject's gender, which a name does not tell, so others' moves are given as labels.
export default {
  chips: (count) => plural(count, { one: 'hal jib', other: '# jib' }),
  round: (game, round, rounds) => `${game}, wareegga ${round}${rounds ? ` ee ${rounds}` : ''}`,
  leads: (card) => `Waxaa lagu bilaabaa ${card}`,
  terms: (opener) => `Dhig ${opener}, ama kaarka ku xiga`,
  yourTurn: 'Waa markaagii: dhig kaar ifaya',
  playable: 'waa la dhigi karaa',
  mustPass: (who) => (who === null ? 'Ma ciyaari kartid, waad dhaafaysaa' : `${who}: kaar la dhigo ma jiro, waa dhaaf`),
  pass: 'Dhaaf',
  reallyPass: 'Ma dhaafaysaa adigoo ciyaari kara?',
  payToPass: 'Bixi hal jib oo dhaaf',
  lastChip: 'Waa jibkaagii ugu dambeeyay, ciyaartuna way dhammaan lahayd.',
  anteIs: (chips) => `Dhigaalka hore waa ${chips} qofkiiba.`,
  played: (who, card) => (who === null ? `Waxaad dhigtay ${card}.` : `${who}: ${card}.`),
  passed: (who, paid) =>
    who === null
      ? `Waad dhaaftay${paid ? ', hal jibna waad bixisay' : ''}.`
      : `${who}: dhaaf${paid ? ', iyo hal jib' : ''}.`,
  notOpen: (suit) => `Weli ${suit} lama dhigin.`,
  only: (card) => `${card} oo keliya.`,
  fromTo: (lowest, highest) => `Laga bilaabo ${lowest} ilaa ${highest}.`,
  tookPot: (chips) => `Dheriga laga helay: ${chips}`,
  ante: 'dhigaalka hore',
  passes: (count) => plural(count, { one: 'hal dhaaf', other: '# dhaaf' }),
  paidFor: (chips, causes) => `La bixiyay: ${chips} (${and(causes)})`,
  neverPassed: 'Dhaaf ma jirin, waxbana lama bixin',
  ranOut: 'Jibbadii way dhammaadeen',
  outOfChips: (names) => `Ciyaartu waxay dhammaataa marka qof jibbadu ka dhammaadaan: ${and(names)}.`,
  lastChipPassed: (names) =>
    `Ciyaartu isla markiiba way dhammaataa marka dhaaf lagu bixiyo jibka ugu dambeeya: ${and(names)}.`,
  lastRoundPlayed: (round) => `Wareegga ${round} ayaa ugu dambeeyay, jibbada ugu badanna way guulaystaan.`,
  enterKey: 'Dhig kaarka',
  refusals: {
    'must-play': (card) => `Ma dhaafi kartid adigoo dhigi kara ${card}.`,
    'not-in-hand': (card) => `Ma haysatid ${card}.`,
    'must-lead': (_, needs) => `Wareegga waxaa lagu bilaabaa ${needs}.`,
    'column-not-open': (_, needs) => `Noocaas marka hore waa in lagu furaa ${needs}.`,
    'not-next': (card, needs) => `${needs} waa in la dhigaa ka hor ${card}.`,
  },
} satisfies typeof en;
