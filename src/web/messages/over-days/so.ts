import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');

export default {
  when: 'Goorma',
  together: 'Hadda, wadajir',
  overDays: 'Dhowr maalmood',
  how: 'Qof kastaa wuxuu ciyaaraa markuu awoodo. Qofkii waqtigu ka dhammaado bot ayaa u ciyaara ilaa uu soo noqdo.',
  hours: (count) => plural(count, { one: '# saac', other: '# saacadood' }),
  about: {
    days: (count) => plural(count, { one: 'qiyaastii #\u00a0maalin', other: 'qiyaastii #\u00a0maalmood' }),
    weeks: (count) => `qiyaastii ${count}\u00a0toddobaad`,
    months: (count) => `qiyaastii ${count}\u00a0bilood`,
  },
  estimate: (turns, hours, usual, slow) =>
    `Qof kastaa wuxuu ciyaarayaa qiyaastii ${turns} jeer. Waxay qaadanaysaa ${usual} haddii mar kasta la sugo ${hours} saacadood, iyo ${slow} haddii maalin la sugo.`,
  shortGame: (length) => `Ka dhig ciyaar gaaban: ${length}`,
  turnOf: (name) => `Waa markii ${name}.`,
  mayLeave: 'Waad xiri kartaa boggan oo mar dambe ku soo noqon kartaa.',
  notOpened: (names) => `Weli ma furin miiskan, kamana qaybgelin baandhaynta: ${names}`,
  since: 'Tan iyo markaagii u dambeeyay',
  nothingSince: 'Waxba ma dhicin tan iyo markaas.',
  earlierRounds: 'Wareegyadii hore waxay ku jiraan dhibcaha.',
  carryOn: 'Sii wad',
} satisfies typeof en;
