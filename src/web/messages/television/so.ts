import type en from './en.ts';

export default {
  title: 'Telefishin',
  typeCode: 'Qor koodhka taleefanka ku yaal',
  whereCode: 'Taleefanka ka fur miis ama qoyskaaga, kadibna dooro “Telefishin”.',
  code: 'Koodh',
  erase: 'Tirtir',
  show: 'Muuji',
  dropped: 'Shaashaddan waa la jaray. Waxay u baahan tahay koodh cusub.',
  leave: 'Ka jar',
  leaveThis: 'Ma jaraysaa shaashaddan?',
  scan: 'Iskaan garee si aad u fariisato',
  freeSeat: 'Kursi bannaan',
  nextGame: 'Ciyaarta xigta halkan ayay ka soo muuqan doontaa.',
  won: 'Guulo',
  played: 'Ciyaaro',

  openThere: 'Biraawsarka telefishinka ka fur',
  thenType: 'Kadib qor koodhkan',
  lasts: (minutes) => `Wuxuu u shaqeeyaa hal shaashad, muddo ${minutes} daqiiqo ah. Telefishinku gacan ma muujiyo.`,
  expired: 'Koodhku wuu dhacay.',
  newCode: 'Koodh cusub',
  handOnly: 'Muuji gacantayda oo keliya',
  wholeTable: 'Muuji miiska',
  putOut: 'Jar dhammaan telefishinnada',
  putOutDone: 'Dhammaan telefishinnada waa la jaray.',
} satisfies typeof en;
