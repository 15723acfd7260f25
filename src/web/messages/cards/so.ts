import type en from './en.ts';

export default {
  ranks: ['yeeke', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'gulaam', 'boqorad', 'boqor', 'jookar'],
  ranksPlural: ['yeeke', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'gulaam', 'boqorad', 'boqor'],
  suits: ['karaawil', 'dheeman', 'wadne', 'isbig'],
  spanishRanks: { J: 'sota', Q: 'caballo', K: 'rey' },
  spanishSuits: ['budh', 'shilin', 'koob', 'seef'],
  card: (rank, suit) => `${rank} ${suit}`,
} satisfies typeof en;
