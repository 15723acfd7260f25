import type en from './en.ts';

export default {
  titles: {
    opened: 'Miis qoys ayaa furan',
    start: 'Ciyaartii way bilaabatay',
    turn: 'Waa markaagii',
    offer: 'Kaar ayaa laguu soo bandhigay',
    clock: 'Waqtigaagu wuu sii dhammaanayaa',
  },
  news: 'War cusub ayaa miiskaaga yaal',
  about: (game, names) => (names.length > 0 ? `${game}, adiga iyo ${names.join(', ')}` : game),
} satisfies typeof en;
