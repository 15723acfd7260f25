import type en from './en.ts';

export default {
  unreadable: 'Faylka lama furi karin.',
  tooLarge: 'Faylku wuu ka weyn yahay xadka 20 MB.',
  empty: 'Faylku wuu madhan yahay.',
  cutShort: 'Faylku ma aha JSON sax ah: goor hore ayuu go’ayaa.',
  notJsonAt: (line, column) => `Faylku ma aha JSON sax ah: eeg sadarka ${line}, tiirka ${column}.`,
  unknownGame: 'Waa ciyaar uusan Potluck aqoon.',
  unknownRule: (nearest) => `Wuxuu leeyahay xeer guri oo uusan Potluck aqoon. Kan ugu dhow waa “${nearest}”.`,
} satisfies typeof en;
