import type en from './en.ts';

export default {
  presets: {
    standard: 'Clásica',
    quick: 'Rápida',
    cinquillo: 'Cinquillo',
    sevens: 'Sietes',
    'fan-tan': 'Fan Tan',
    'draw-two': 'Roba dos',
  },
  withChanges: (preset) => `${preset}, con cambios`,
  aboutMinutes: (minutes) => `unos ${minutes}\u00a0min`,
  aboutHours: (hours) => `cerca de ${`${hours}`.replace('.', ',')}\u00a0h`,
} satisfies typeof en;
