import type en from './en.ts';

export default {
  tagline: 'Ciyaaro turub ah oo qoyska oo dhan loogu talagalay.',
  about: {
    'ten-pennies': 'Kooxo ururi, iibso kaararka aad u baahan tahay, oo marka hore bax.',
    sixes: 'Kor iyo hoos uga dhis lixaha. Ma xayirantay? Dheriga wax ku rid.',
  },
  playBots: 'La ciyaar bootyada',
  lineUp: (players, rules) => `${players} qof · ${rules}`,
  invite: 'Casuun qoyska',
  inviteHow: (min, max) => `Onlayn, ${min}–${max} qof`,
  setUp: 'Diyaari',
  guided: 'Wareeg tababar',
  rules: 'Xeerarka',
  againstBots: 'Bootyada:',
  pad: 'Buugga dhibcaha',
  padAbout: 'Turub dhab ah ma ku ciyaaraysaa? Kan ha kuu qoro dhibcaha.',
  replays: 'Dib-u-daawasho',
  replaysAbout: 'Dib u eeg ciyaar dhammaatay, oo arag wixii ka fiicnaa.',
  promise: 'Akoon, xayeysiis, dabagal iyo lacag dhab ah midna ma leh.',
  licences: 'Shatiyada',
  carryOn: 'Sii wad',
  news: { waiting: 'lama bilaabin', yourTurn: 'waa markaaga', over: 'way dhammaatay', gone: 'ma jiro hadda' },
  round: (round) => `wareegga ${round}`,
  places: { device: 'Qalabkan', online: 'Onlayn' },
  daysAgo: (days) => ['maanta', 'shalay'][days] ?? `${days} maalmood ka hor`,
  showAll: (count) => `Muuji dhammaan (${count})`,
  showFewer: 'Muuji in yar',
  forget: {
    device: { title: 'Ma tirtiraysaa ciyaartan?', text: 'Dib looma soo celin karo.', action: 'Tirtir' },
    online: {
      title: 'Ma illoobaysaa miiskan?',
      text: 'Miisku wuu sii soconayaa, laakiin biraawsarkani wuxuu waayayaa kursigiisa. Martigeliyuhu wuxuu ku siin karaa linki cusub.',
      action: 'Illow',
    },
  },
} satisfies typeof en;
