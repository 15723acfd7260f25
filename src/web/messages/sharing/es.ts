import { listWith } from '../../data/languages.ts';
import { el } from '../cards/spanish-article.ts';
import type en from './en.ts';

export default {
  whoBuys: (card) => `¿Quién compra ${el(card)}?`,
  whoBuysHow: 'Toca a quienes la quieran. Se la lleva quien vaya antes.',
  nobody: 'Nadie',
  buys: (name) => `Comprar para ${name}`,
  wantIt: 'La quiero',
  peek: (name) => `Ver las cartas de ${name}`,
  hideCards: 'Tapar mis cartas',
  boughtFirst: (buyer, card, others) =>
    `${buyer} iba antes y ha comprado ${el(card)}, así que no hay compra para ${listWith('y')(others)}.`,
  notOffered: (name) => `${name} no puede comprar esta carta.`,
} satisfies typeof en;
