import { listWith, pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');
const and = listWith('iyo');
const pennies = (count: number): string => plural(count, { one: 'hal beeni', other: '# beeni' });
const cards = (count: number): string => plural(count, { one: 'hal kaar', other: '# kaar' });
const buys = (count: number): string => plural(count, { one: 'hal iibsi', other: '# iibsi' });

/** A Somali verb shows its subject's gender, which a name does not tell, so others' moves are given as labels. */
const did = (who: string | null, you: string, label: string, what: string): string =>
  who === null ? `Waxaad ${you} ${what}.` : `${who}, ${label}: ${what}.`;

export default {
  and,
  pennies,
  points: (count) => plural(count, { one: 'hal dhibic', other: '# dhibcood' }),
  pointsMark: 'dh',
  buysLeft: (count) => `${buys(count)} ayaa haray`,
  isDown: 'shuruudda waa la dhigay',
  round: (round, rounds) => `Wareeg ${round}/${rounds}`,
  setsOf: (count, size) => `${plural(count, { one: '# koox', other: '# kooxood' })} oo ${size} ah`,
  wilds: (aces, twos, limit) =>
    `Xor: jookar${aces ? ', A' : ''}${twos ? ', 2' : ''} · kooxdiiba ${limit === 0 ? 'midna' : `ilaa ${limit}`}`,
  cutWon: (who) => (who === null ? 'Adigaa helay kaarka ugu sarreeya' : `Kaarka ugu sarreeya waxaa leh ${who}`),
  deals: 'qaybiye',

  stock: (count, restocks) => `Kaydka: ${cards(count)}; dib-u-baandhayn hartay: ${restocks}.`,
  pile: (card) => `Kaarka la tuuray: ${card}.`,
  emptyPile: 'Kaar la tuuray ma jiro.',
  sets: 'Kooxaha miiska',
  set: (number, owner, named) => `Kooxda ${number} (${owner}): ${named}.`,
  fitsHere: 'Halkan ku dar.',
  yourGoal: 'Yoolkaaga',
  progress: (parts) => `Yoolkaaga: waxaad haysataa ${parts}.`,
  outOf: (have, size) => `${have} ka mid ah ${size}`,

  buyIt: (card) => `Ma iibsanaysaa ${card}?`,
  buyOrDraw: (card) => `Qaado kaar, ama iibso ${card}`,
  onOffer: (card) => `Waxaa iib ah ${card}`,
  waitingToBuy: (card) => `Waad dalbatay ${card}. Dad baa kaa horreeya…`,
  declined: (card) => `Waad iska daysay ${card}. Dadka kale baa la sugayaa…`,
  decliningForYou: (card) => `Taabo si aad u iibsato ${card}`,
  drawingForYou: (card) => `Waad qaadanaysaa, haddaadan iibsan ${card}…`,
  ordering: (card) => `Dalabkaagu wuxuu rabaa ${card}…`,
  orders: 'Dalab joogto ah…',
  ordersBought: (cards) => `Dalabkaagu wuxuu iibsaday ${listWith('iyo')(cards)}.`,
  fewerQuestions:
    'Waxaa lagu weydiinayaa kaliya kaararka mudan in la iibsado. Kaar kale taabo inta uu iibka yahay si aad u iibsato. Gambaleelka ka beddel.',
  fewerStops:
    'Ciyaartu waxay u istaagtaa kaliya kaarar uu qof rabi karo. Kaar kale taabo inta uu iibka yahay si aad u iibsato. Dejinta ka beddel.',
  withdraw: 'Ha iibsan',
  buy: 'Iibso',
  take: 'Qaado kan',
  takeOrDraw: (card) => `Qaado kaar, ama bilaash ku qaado ${card}`,
  draw: 'Qaado',
  noThanks: 'Maya',
  moreTime: 'Waqti kale',
  countingDown: 'Waqtigu wuu socdaa. Riix E si aad waqti kale u hesho.',
  noDraw: 'Hal mar ayaad qaadataa, bilowga markaaga.',
  whenToAsk: 'Goorta iibsiga lay weydiinayo',
  asks: {
    always: 'Mar walba i weydii iibsiga',
    'if-useful': 'Kaliya lambarrada aan hayo, ama xorta',
    'if-needed': 'Kaliya kaararka mudan in la iibsado',
    'not-this-round': 'Wareeggan ha i weydiin',
  },

  confirmDiscard: 'Riix Tuur, ama dooro kaar kale',
  setOrDiscard: 'Koox samee, ama tuur kaarka aad ugu dambaysay dooratay',
  pickDiscard: 'Waa markaagii: dooro kaar aad tuurto',
  canLay: (contract) => `Waxaad haysataa ${contract}!`,
  canLayOff: 'Ku dar kaararka ifaya, kadibna mid tuur',
  canLayMore: 'Waa markaagii: samee koox kale, ama tuur',
  staging: 'Dhig, ama mid taabo si aad u ceshato',
  fitsASet: 'koox buu galaa',
  makesASet: 'koox buu sameeyaa',
  pickFirst: 'Marka hore kaar ka dooro gacantaada.',
  onlyOne: 'Dooro hal kaar oo keliya oo aad tuurto.',
  stageContract: 'Diyaari',
  makeSet: 'Koox samee',
  newSet: 'Koox cusub halkan u soo jiid',
  addToSets: 'Ku dar kooxahayga',
  staged: 'Kooxahaaga aan weli la dhigin',
  addBeside: (card) => `Ku dar kooxda leh ${card}`,
  takeBack: 'Cesho',
  takeBackCard: (card) => `Cesho ${card}`,
  layDown: 'Dhig',
  layOffOn: (ranks) => `Ku dar kooxda ${ranks}`,
  layOffOrSwap: 'Ku dar ama beddel',
  discard: 'Tuur',
  discardCard: (card) => `Tuur ${card}`,
  reallyDiscard: (card) => `Ma tuuraysaa ${card}?`,
  discardWarnings: {
    wild: 'Waa kaar xor ah: kaar kasta ayuu koox ku beddeli karaa, qof kalena wuu iibsan karaa.',
    fits: 'Wuxuu galaa koox miiska taal. Waad ku dari kartaa, kaar kalena waad tuuri kartaa.',
    staged: 'Kooxahaaga weli ma dhigin. Tuuriddu markaaga ayay dhammaynaysaa, iyaguna gacantaada ayay ku noqonayaan.',
  },
  keep: 'Hayso',
  discardAnyway: 'Iska tuur',

  buyBubble: 'Iibsi!',
  bought: (who, card) => did(who, 'iibsatay', 'iibsi', card),
  took: (who, card) => did(who, 'bilaash ku qaadatay', 'bilaash ku qaadasho', card),
  drew: (who, named) => did(who, 'qaadatay', 'qaadasho', named),
  drewUnseen: (who, count) => did(who, 'qaadatay', 'qaadasho', cards(count)),
  melded: (who, named) => did(who, 'dhigtay', 'dhigid', named),
  laidOff: (who, card, set) => did(who, 'ku dartay', 'ku-darid', `${card}, kooxda ${set}`),
  swapped: (who, card, wild, set) =>
    did(who, 'beddelatay', 'beddelasho', `${wild}, meeshiisana waa ${card}, kooxda ${set}`),
  discarded: (who, card) => did(who, 'tuurtay', 'tuurid', card),
  restocked: 'Kaararkii la tuuray ayaa la baandheeyay oo kayd cusub noqday.',
  lastRoundPlayed: (round) => `Wareegga ${round} ayaa ugu dambeeyay, wadarta ugu yarna way guulaysataa.`,

  paidIn: (left, bought) =>
    `La bixiyay ${pennies(left + bought)} (${[left > 0 && cards(left), bought > 0 && buys(bought)].filter(Boolean).join(', ')})`,
  potShare: (won, paid) =>
    won > 0 ? `Dheriga laga helay: ${pennies(won)}; la bixiyay: ${paid}` : `La bixiyay: ${pennies(paid)}`,
  keys: {
    Enter: 'Dooro kaarka, ama celi',
    N: 'Qaado kaar, ama diid iibka',
    F: 'Bilaash ku qaado kaarka la tuuray',
    B: 'Iibso',
    E: 'Waqti kale oo iibka ah',
    A: 'Goorta iibsiga lay weydiinayo',
    M: 'Koox samee; mar kale, dhig',
    X: 'Cesho kooxahayga',
    L: 'Koox ku dar kaarka la doortay',
    D: 'Tuur kaarka la doortay',
  },
  refusals: {
    'answer-offer': ({ card }) => `Marka hore iibso ama diid ${card}.`,
    'no-offer': () => 'Hadda wax iib ah ma jiraan.',
    'not-in-hand': ({ card }) => `Ma haysatid ${card}.`,
    'set-too-small': () => 'Kooxdu waxay u baahan tahay ugu yaraan saddex kaar.',
    'too-few-naturals': () => 'Kooxdu waxay u baahan tahay ugu yaraan laba kaar oo aan xor ahayn.',
    'mixed-ranks': ({ card, other }) => `Kooxdu waa hal lambar: ${card} iyo ${other} isma raacaan.`,
    twins: ({ card }) => `Hal koox laba jeer kuma jiri karo ${card}.`,
    'too-many-wilds': ({ round, limit }) =>
      `Wareegga ${round}, kooxdu ${limit === 0 ? 'kaar xor ah ma qaadato' : `waxay qaadataa ugu badnaan ${cards(limit)} oo xor ah`}.`,
    'contract-not-met': ({ round, contract }) => `Wareegga ${round} wuxuu rabaa ${contract}, oo hal mar la dhigo.`,
    'contract-first': ({ round, contract }) => `Wareegga ${round} wuxuu marka hore rabaa ${contract}.`,
    'no-buys-left': () => 'Iibsi kuuma harin.',
    'no-buy-after-contract': () => 'Ma iibsan kartid markaad shuruudda dhigto kadib.',
    'no-free-discard': () => 'Kaarka la tuuray waa la iibsadaa oo keliya.',
    'take-out-of-turn': () => 'Bilaash waa markaaga oo keliya.',
    'no-swaps': () => 'Kaarka xorta ah ee miiska yaal lama qaado.',
    'swap-needs-natural': () => 'Kaar xor ah laguma beddelo mid xor ah.',
    'no-such-wild': () => 'Kooxdaasi kaarkaas xorta ah ma leh.',
    'no-such-set': () => 'Kooxdaasi miiska ma taal.',
    'wrong-rank': ({ card, ranks }) => `Kooxda ${ranks} laguma dari karo ${card}.`,
    'twin-in-set': ({ card }) => `Kooxdaasi horay bay u leedahay ${card}.`,
  },
} satisfies typeof en;
