import { listWith } from '../../data/languages.ts';
import type en from './en.ts';

export default {
  titles: {
    opened: 'Hay una mesa familiar abierta',
    start: 'La partida ha empezado',
    turn: 'Te toca',
    offer: 'Te ofrecen una carta',
    clock: 'Se te acaba el tiempo',
  },
  news: 'Hay novedades en tu mesa',
  about: (game, names) => (names.length > 0 ? `${game} con ${listWith('y')(names)}` : game),
} satisfies typeof en;
