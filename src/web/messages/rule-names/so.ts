import type en from './en.ts';

export default {
  presets: {
    standard: 'Caadi',
    quick: 'Degdeg',
    cinquillo: 'Cinquillo',
    sevens: 'Toddobaha',
    'fan-tan': 'Fan Tan',
    'draw-two': 'Qaado laba',
  },
  withChanges: (preset) => `${preset}, oo wax laga beddelay`,
  aboutMinutes: (minutes) => `ilaa ${minutes}\u00a0daqiiqo`,
  aboutHours: (hours) => `ilaa ${hours}\u00a0saac`,
} satisfies typeof en;
