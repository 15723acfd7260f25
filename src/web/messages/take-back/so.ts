import type en from './en.ts';

export default {
  asks: (name) => `${name} wuxuu codsanayaa inuu ka noqdo.`,
  youAsk: 'Waxaad codsatay inaad tallaabadaada ka noqoto.',
  waitingFor: (names) => `Waxaa la sugayaa oggolaanshaha ${names}.`,
  allow: 'Oggolow',
  refuse: 'Ha taagnaato',
  drop: 'Iska daa',
} satisfies typeof en;
