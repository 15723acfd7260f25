import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');
const cards = (count: number): string => plural(count, { one: 'hal kaar', other: '# kaar' });

export default {
  players: 'Ciyaartoyda kale',
  hands: 'Kaararka gacanta',
  yourPlace: 'Booskaaga',
  yourCards: (count) => `Gacantaada, ${cards(count)}`,
  cards,
  wild: 'xor',
  fresh: 'cusub',
  dealer: 'qaybiye',
  dealerMark: 'Q',
  onTurn: 'markii baa la joogaa',
  away: 'maqan',
  standIn: 'wakiil',
  days: (days) => `${days} maalmood`,
  hours: (hours) => `${hours} saac`,
  timeLeft: (count, unit) =>
    `Waqtiga kuu haray: ${count} ${{ second: 'ilbiriqsi', minute: 'daqiiqo', hour: 'saac', day: 'maalmood' }[unit]}.`,
  potHolds: (coins) => `Dheriga: ${coins}`,

  yourTurn: 'Waa markaagii',
  yourAnswer: 'Ka jawaab',
  turnOf: (who) => (who === null ? 'Waa markaagii' : `Waa markii ${who}`),
  wentOut: (who) => (who === null ? 'Waad baxday!' : `Wareegga waxaa leh ${who}!`),
  nobodyOut: 'Kaydkii waa dhammaaday, cidna ma bixin',
  gameOver: 'Ciyaartu way dhammaatay',
  undone: 'Tallaabadii waa laga noqday.',
  notLive: 'Xiriir ma jiro. Miisku wuu is beddeli karaa.',
  notYourTurn: 'Weli markaagii ma aha.',
  notSent: 'Lama diri karin. Fadlan mar kale isku day.',
  sending: (move) => `Waa la dirayaa: “${move}”…`,
  stillSending: 'Tallaabadaadii weli waa la dirayaa.',
  moves: {
    play: (card) => `Dhig ${card}`,
    pass: () => 'Dhaaf',
    buy: (card) => `Iibso ${card}`,
    decline: (card) => `Iska daa ${card}`,
    meld: () => 'Dhig kaararkan',
    take: (card) => `Bilaash ku qaado ${card}`,
    swap: (card, wild) => `${card} ku beddelo ${wild}`,
    layoff: (card, set) => `Kooxda leh ${set} ku dar ${card}`,
    discard: (card) => `Tuur ${card}`,
  },

  passTo: (name) => `Qalabka u dhiib ${name}`,
  showCards: (name) => `Waxaan ahay ${name}`,

  takeBack: 'Codso ka noqosho',
  undo: 'Ka noqo',
  hint: 'Talo',
  thinking: 'Waa la fikirayaa…',
  noHint: 'Talo lama heli karin.',
  sort: 'Kala hormari gacanta',
  sorts: { rank: 'Lambar ahaan', suit: 'Nooc ahaan', own: 'Adigu habee' },
  tapToMove: 'Taabo kaar si aad u rarto',
  tapItsPlace: 'Hadda taabo meesha uu tagayo',
  done: 'Diyaar',
  mute: 'Codka dami',
  unmute: 'Codka shid',
  scores: 'Dhibcaha, tallaabooyinka iyo furayaasha',
  readTable: 'Akhri miiska',
  readHand: 'Akhri gacantayda',
} satisfies typeof en;
