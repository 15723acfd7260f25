import type en from './en.ts';

export default {
  unreadable: 'Файлды ашу мүмкін болмады.',
  tooLarge: 'Файл 20 МБ шегінен үлкен.',
  empty: 'Файл бос.',
  cutShort: 'Файл жарамды JSON емес: ол ерте үзіліп қалған.',
  notJsonAt: (line, column) => `Файл жарамды JSON емес: ${line}-жолдың ${column}-бағанын қараңыз.`,
  unknownGame: 'Ол Potluck білмейтін ойынға арналған.',
  unknownRule: (nearest) => `Онда Potluck білмейтін үй ережесі бар. Ең ұқсасы — «${nearest}».`,
} satisfies typeof en;
