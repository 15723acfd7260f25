import type en from './en.ts';

export default {
  ranks: ['as', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'jota', 'reina', 'rey', 'joker'],
  ranksPlural: [
    'ases',
    'doses',
    'treses',
    'cuatros',
    'cincos',
    'seises',
    'sietes',
    'ochos',
    'nueves',
    'dieces',
    'jotas',
    'reinas',
    'reyes',
  ],
  suits: ['tréboles', 'diamantes', 'corazones', 'picas'],
  spanishRanks: { J: 'sota', Q: 'caballo', K: 'rey' },
  spanishSuits: ['bastos', 'oros', 'copas', 'espadas'],
  card: (rank, suit) => `${rank} de ${suit}`,
} satisfies typeof en;
