import type en from './en.ts';

export default {
  tellMe: 'Ii sheeg marka miis la furo',
  about: 'Qalabkan waxaa kale oo loo sheegayaa marka ay markaaga tahay miisaska qoyska.',
} satisfies typeof en;
