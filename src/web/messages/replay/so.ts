import { listWith, pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');
const list = listWith('iyo');

// A name stands apart from the verb, which would have to agree with it.
export default {
  title: 'Dib-u-daawasho iyo qiimeyn',
  openFile: 'Fur diiwaan',
  orDrop: 'Ama fayl diiwaan ah ku soo tuur meel kasta oo boggan ah.',
  finished: 'Ciyaaraha dhammaaday',
  noneYet: 'Ciyaar dhammee, halkan ayaadna ka heli doontaa si aad dib ugu daawato oo wax uga barato.',
  kept: (count) => `Ciyaaraha biraawsarkani hayo: ${count}.`,
  newer: 'Ciyaaro ka cusub',
  older: 'Ciyaaro ka horreeyay',
  wonBy: (names) => `Guusha: ${list(names)}.`,
  potWon: (coins) => `Dheriga laga helay: ${coins}.`,
  endedEarly: 'Ciyaarta goor hore ayaa la joojiyay.',
  unfinished: 'Diiwaanku halkan ayuu ku eg yahay, ciyaartuna ma dhammaan.',
  download: 'Soo deji diiwaanka',
  delete: 'Tirtir diiwaanka',
  deleteWhy: 'Ciyaartani weligeed way ka baxaysaa biraawsarkan.',
  noSuchGame: 'Ciyaartaasi kuma jirto biraawsarkan. Haddii aad diiwaankeeda hayso, fur faylka.',
  allGames: 'Ciyaaraha oo dhan',

  did: {
    play: (name) => `${name}: dhigid`,
    pass: (name) => `${name}: dhaafid`,
    buy: (name) => `${name}: iibsi`,
    decline: (name) => `${name}: diidmo`,
    meld: (name) => `${name}: koox dhigid`,
    take: (name) => `${name}: qaadasho bilaash ah`,
    swap: (name) => `${name}: beddelasho`,
    layoff: (name) => `${name}: ku-darid`,
    discard: (name) => `${name}: tuurid`,
  },
  moves: {
    play: 'Dhig',
    pass: 'Dhaaf',
    buy: 'Iibso',
    decline: 'Ha iibsan',
    meld: 'Koox dhig',
    take: 'Bilaash ku qaado',
    swap: 'Beddelo',
    layoff: 'Ku dar',
    discard: 'Tuur',
  },
  deals: (name, round) => `Wareegga ${round}. Qaybiye: ${name}`,
  nobodyBuys: (name, count) => `Cidna ma iibsan. ${name}: ${count} kaar qaadasho`,
  restocked: 'Kaararkii la tuuray waxay noqdeen kayd cusub',
  wentOut: (name) => `Bixid: ${name}.`,
  nobodyOut: 'Wareeggu wuu dhammaaday iyadoon cidna bixin.',
  position: 'Halka ciyaartu marayso',
  stepOf: (step, steps, round) => `Tallaabada ${step} ee ${steps}, wareegga ${round}`,
  round: (round) => `Wareegga ${round}`,
  goToRound: 'U gudub wareegga',
  whoseView: 'Kaararka la muujinayo',
  viewOf: (name) => `Aragga: ${name}`,
  allHands: 'Gacmaha oo dhan',
  back: 'Tallaabadii hore',
  forward: 'Tallaabada xigta',
  roundBack: 'Hal wareeg dib',
  roundForward: 'Wareegga xiga',
  play: 'Daar',
  pause: 'Haki',
  keys: '← → tallaabo · Space daar · Page Up iyo Page Down wareegga beddel · Home iyo End',
  tryIt: 'Halkan ka tijaabi',

  review: {
    title: 'Qiimeyn',
    whose: 'Go’aannada qofka',
    thinking: 'Tababaruhu wuxuu eegayaa go’aan kasta…',
    found: (decisions, costly) =>
      `${decisions} go’aan, ${plural(costly, { one: 'kan', other: '#-dan' })} ayaa ugu khasaare badnaa.`,
    clean: (decisions) =>
      `${decisions} go’aan, midnana tallaabo si cad uga fiican ma lahayn. Si fiican ayaa loo ciyaaray!`,
    chosen: 'La doortay',
    better: 'Ka fiican',
    cost: {
      percent: (cost, noise) =>
        `Tallaabada fiicani waxay fursadda guusha ku dartaa ilaa ${cost} dhibcood boqolkiiba (± ${noise}).`,
      points: (cost, noise) =>
        `Tallaabada fiicani waxay badbaadisaa ilaa ${cost} dhibcood marka loo eego kuwa kale (± ${noise}).`,
    },
    show: 'Muuji',
    how: 'Go’aan kasta waxaa lagu qiimeeyaa oo keliya wixii qofku markaas ogaan karay, iyadoo la ciyaarayo qaybino badan oo suurtagal ah. Farqiga aan la hubin waa laga tagaa.',
  },

  cannotShow: (file) => `“${file}” lama muujin karo.`,
  atEntry: (entry, text) => `Qoraalka ${entry}, ${text}:`,
  faults: {
    plain: {
      'is-a-pad': 'Waa buug dhibco, ee ma aha diiwaan ciyaareed. Ka soo geli bogga buugga dhibcaha.',
      'nothing-dealt': 'Wuxuu dhammaanayaa ka hor intaan kaar la qaybin.',
      'unknown-format': 'Wuxuu leeyahay qaab Potluck-kani aanu akhrin karin.',
      'bad-entry': 'Qoraalku waa inuu ku bilaabmaa lambar kursi, “cut”, “deck” ama “restock”.',
      'bad-move': 'Taasi ma aha tallaabo ciyaartan ah.',
      'game-over': 'Ciyaartu hore ayay u dhammaatay.',
    },
    badField: (field) => `“${field}” wuu maqan yahay ama wuu khaldan yahay.`,
    badCard: (text) => `${text} kaar ma aha. Kaararka waxaa loo qoraa 6D, 10H, QS ama JK.`,
    badSeat: (seat, last) => `Kursi ${seat} ma jiro: kuraastu waa 0 ilaa ${last}.`,
    notTheirTurn: (seat, toMove) => `Waa markii kursiga ${toMove}, ee ma aha kursiga ${seat}.`,
    chanceDue: (kind) => `“${kind}” waa inuu ka horreeyaa tallaabada xigta.`,
    chanceNotDue: (kind) => `Ciyaartu halkan kama sugayso “${kind}”.`,
    cardCount: (needs, has) => `Wuxuu u baahan yahay ${needs} kaar, laakiin wuxuu leeyahay ${has}.`,
    extraCard: (card) => `${card} wuxuu ku jiraa in ka badan inta suurtagalka ah.`,
  },
} satisfies typeof en;
