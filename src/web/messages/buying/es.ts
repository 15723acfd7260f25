import { listWith } from '../../data/languages.ts';
import type en from './en.ts';

export default {
  title: 'Encargos',
  about: 'Estas cartas se compran por ti hasta que acabe la ronda, aunque no estés. Nadie más ve tus encargos.',
  ranks: 'Qué comprar',
  most: 'Como máximo',
  noLimit: 'Sin límite',
  chooseRank: 'Elige qué comprar',
  buyAny: (ranks, most) => `Comprar cualquier ${listWith('o')(ranks)}${most ? `, ${most} como máximo` : ''}`,
  stopRank: (rank) => `Dejar de comprar: ${rank}`,
  stop: 'Dejar de comprar',
  given: (orders) => `Tu encargo para esta ronda: ${orders}.`,
  stopped: 'No tienes encargos.',
  askMe: 'Preguntarme si compro',
  asks: { 'if-needed': 'Si vale la pena', 'if-useful': 'Si combina', always: 'Siempre' },
  asksHelp: {
    'if-needed': 'Solo cartas que compraría alguien sensato. Toca cualquier otra para comprarla.',
    'if-useful': 'Comodines, números que tienes y cartas que podrías añadir. Toca cualquier otra para comprarla.',
    always: 'Cada descarte que puedas comprar.',
  },
} satisfies typeof en;
