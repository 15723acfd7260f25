import type en from './en.ts';

export default {
  presets: {
    standard: 'Әдеттегі',
    quick: 'Жылдам',
    cinquillo: 'Синкильо',
    sevens: 'Жетіліктер',
    'fan-tan': 'Фан-тан',
    'draw-two': 'Екеуін ал',
  },
  withChanges: (preset) => `${preset}, өзгерістермен`,
  aboutMinutes: (minutes) => `шамамен ${minutes}\u00a0мин`,
  aboutHours: (hours) => `шамамен ${`${hours}`.replace('.', ',')}\u00a0сағ`,
} satisfies typeof en;
