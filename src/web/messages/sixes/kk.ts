import { listWith } from '../../data/languages.ts';
import type en from './en.ts';

const and = listWith('және');

export default {
  chips: (count) => `${count} фишка`,
  round: (game, round, rounds) => `${game}, ${round}-раунд${rounds ? ` / ${rounds}` : ''}`,
  leads: (card) => `Алғашқы жүріс — ${card}`,
  terms: (opener) => `${opener} не келесі картаны қойыңыз`,
  yourTurn: 'Кезегіңіз: жанған картаны қойыңыз',
  playable: 'қоюға болады',
  mustPass: (who) => (who === null ? 'Жүре алмайсыз, кезек өтеді' : `${who} жүре алмайды, кезек өтеді`),
  pass: 'Пас',
  reallyPass: 'Жүре алсаңыз да өткізесіз бе?',
  payToPass: 'Бір фишка төлеп, өткізу',
  lastChip: 'Бұл соңғы фишкаңыз, ойын бітеді.',
  anteIs: (chips) => `Бастапқы жарна: әркімнен ${chips}.`,
  played: (who, card) => (who === null ? `Сіз ${card} қойдыңыз.` : `${who} ${card} қойды.`),
  passed: (who, paid) =>
    who === null
      ? `Сіз ${paid ? 'бір фишка төлеп, ' : ''}кезек өткіздіңіз.`
      : `${who} ${paid ? 'бір фишка төлеп, ' : ''}кезек өткізді.`,
  notOpen: (suit) => `Әлі ашылмаған: ${suit}.`,
  only: (card) => `Тек ${card}.`,
  fromTo: (lowest, highest) => `Ең кішісі — ${lowest}, ең үлкені — ${highest}.`,
  tookPot: (chips) => `Қазанды алды: ${chips}`,
  ante: 'жарна',
  passes: (count) => `${count} пас`,
  paidFor: (chips, causes) => `${and(causes)} үшін ${chips} төледі`,
  neverPassed: 'Кезек өткізбеді, ештеңе төлемеді',
  ranOut: 'Фишкасы таусылды',
  outOfChips: (names) => `Біреудің фишкасы таусылғанда ойын бітеді: ${and(names)}.`,
  lastChipPassed: (names) => `Біреу пас үшін соңғы фишкасын төлегенде ойын бірден бітеді: ${and(names)}.`,
  lastRoundPlayed: (round) => `${round}-раунд соңғы болды, фишкасы ең көп ойыншы жеңеді.`,
  enterKey: 'Картаны қою',
  refusals: {
    'must-play': (card) => `Кезек өткізуге болмайды: ${card} қоя аласыз.`,
    'not-in-hand': (card) => `Сізде ${card} жоқ.`,
    'must-lead': (_, needs) => `Раундтың алғашқы жүрісі — ${needs}.`,
    'column-not-open': (_, needs) => `Бұл түсті алдымен ${needs} ашуы керек.`,
    'not-next': (card, needs) => `Алдымен ${needs}, содан кейін ғана ${card} қойылады.`,
  },
} satisfies typeof en;
