import type en from './en.ts';

export default {
  realCards: 'Нағыз карталар',
  keepScore: (game) => `Есеп жүргізу: ${game}`,
  inRound: (game, round) => `${game} · ${round}-раунд`,
  follow: 'Бақылау',
  guest: 'Қонақ',
  seeResult: 'Нәтижені көру',
  openOwn: 'Дәптерді осы құрылғыда ашу',
  seeThere: 'Сол жерден көру',
  sending: (family) => `Жіберілуде: ${family}…`,
  followed: (family) => `${family} бұл ойынды бақылай алады.`,
  counted: (family) => `Бұл ойын ${family} кестесінде есептеледі.`,
  reopened: (family) => `Қайта аяқталғанша, ${family} бұл ойынды ерте біткен деп есептейді.`,
  struck: (family) => `${family} ұйымдастырушысы бұл ойынды сызып тастады.`,
  behind: (family) => `${family} бұл ойынның басқа құрылғыдағы нұсқасын сақтайды.`,
  unsent: (family) => `Осында сақталды. Байланыс болғанда жіберіледі: ${family}.`,
  notMember: (family) => `Бұл — ${family} ойыны. Отбасы бетін осында мүше ретінде ашқанда жіберіледі.`,
  refused: (family, why) => `${family} бұл ойынды қабылдай алмады, сондықтан ол тек осында сақталады. (${why})`,
} satisfies typeof en;
