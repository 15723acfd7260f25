import type en from './en.ts';

export default {
  when: 'Қашан',
  together: 'Қазір бірге',
  overDays: 'Бірнеше күнде',
  how: 'Әркім қолы босағанда жүреді. Уақыты біткен ойыншы оралғанша оның орнына бот ойнайды.',
  hours: (count) => `${count} сағат`,
  about: {
    days: (count) => `шамамен ${count}\u00a0күн`,
    weeks: (count) => `шамамен ${count}\u00a0апта`,
    months: (count) => `шамамен ${count}\u00a0ай`,
  },
  estimate: (turns, hours, usual, slow) =>
    `Бұл ойында әркім шамамен ${turns} рет жүреді. Әр жүріс ${hours} сағат күттірсе, ${usual}, ал бір күн күттірсе, ${slow} кетеді.`,
  shortGame: (length) => `Қысқа ойын ойнау: ${length}`,
  turnOf: (name) => `Кезек: ${name}.`,
  mayLeave: 'Бұл бетті жауып, кейін оралуға болады.',
  notOpened: (names) => `Үстелді әлі ашпаған және араластыруға қатыспағандар: ${names}`,
  since: 'Соңғы жүрісіңізден бері',
  nothingSince: 'Содан бері ештеңе болған жоқ.',
  earlierRounds: 'Алдыңғы раундтар ұпай кестесінде.',
  carryOn: 'Жалғастыру',
} satisfies typeof en;
