import { listWith, pluralIn } from '../../languages.ts';
import { El, el } from '../cards/spanish-article.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const and = listWith('y');
const pennies = (count: number): string => plural(count, { one: '# penique', other: '# peniques' });
const cards = (count: number): string => plural(count, { one: '# carta', other: '# cartas' });
const buys = (count: number): string => plural(count, { one: '# compra', other: '# compras' });
const has = (who: string | null): string => (who === null ? 'Has' : `${who} ha`);

export default {
  and,
  pennies,
  points: (count) => plural(count, { one: '# punto', other: '# puntos' }),
  pointsMark: 'pts',
  buysLeft: (count) => plural(count, { one: 'queda # compra', other: 'quedan # compras' }),
  isDown: 'contrato bajado',
  round: (round, rounds) => `Ronda ${round}/${rounds}`,
  setsOf: (count, size) => `${plural(count, { one: '# grupo', other: '# grupos' })} de ${size}`,
  wilds: (acesAndTwos, limit) =>
    `Comodines: ${acesAndTwos ? 'joker, as, 2' : 'joker'} · ${limit === 0 ? 'ninguno' : `hasta ${limit}`} por grupo`,
  cutWon: (who) => `${has(who)} sacado la carta más alta`,
  deals: 'reparte',

  stock: (count, restocks) =>
    `Mazo: ${cards(count)}; se puede rebarajar ${plural(restocks, { one: '# vez', other: '# veces' })}.`,
  pile: (card) => `Descartes: ${card}.`,
  emptyPile: 'Descartes: no hay.',
  sets: 'Grupos en la mesa',
  set: (number, owner, named) => `Grupo ${number} (${owner}): ${named}.`,
  fitsHere: 'Añadir aquí.',
  yourGoal: 'Tu meta',
  progress: (parts) => `Tu meta: tienes ${parts}.`,
  outOf: (have, size) => `${have} de ${size}`,

  buyIt: (card) => `¿Compras ${el(card)}?`,
  buyOrDraw: (card) => `¿Robas, o compras ${el(card)}?`,
  onOffer: (card) => `Se ofrece ${el(card)}`,
  waitingToBuy: (card) => `Has pedido ${el(card)}. Otros van antes…`,
  declined: (card) => `Has dejado pasar ${el(card)}. Faltan los demás…`,
  decliningForYou: (card) => `Dejas pasar ${el(card)}…`,
  buy: 'Comprar',
  draw: 'Robar',
  noThanks: 'No, gracias',
  moreTime: 'Más tiempo',
  countingDown: 'Cuenta atrás. E para más tiempo.',
  noDraw: 'Se roba una vez, al empezar tu turno.',
  whenToAsk: 'Cuándo preguntarme si compro',
  asks: {
    always: 'Pregúntame siempre si compro',
    'if-useful': 'Solo por números que tengo, o comodines',
    'not-this-round': 'No me preguntes en esta ronda',
  },
  whoBuys: (card) => `¿Quién compra ${el(card)}?`,
  whoBuysHow: 'Toca a quienes la quieran. Se la lleva quien vaya antes.',
  nobody: 'Nadie',
  buys: (name) => `Comprar para ${name}`,
  wantIt: 'La quiero',
  peek: (name) => `Ver las cartas de ${name}`,
  hideCards: 'Tapar mis cartas',

  confirmDiscard: 'Pulsa Descartar o elige otra carta',
  pickDiscard: 'Te toca: elige una carta para descartar',
  canLay: (contract) => `¡Tienes ${contract}!`,
  canLayOff: 'Añade las cartas iluminadas y descarta',
  staging: 'Bájalas, o toca una para recogerla',
  fitsASet: 'cabe en un grupo',
  makesASet: 'forma un grupo',
  pickFirst: 'Elige antes una carta de tu mano.',
  onlyOne: 'Elige una sola carta para descartar.',
  stageContract: 'Preparar',
  makeSet: 'Formar grupo',
  newSet: 'Arrastra aquí un grupo nuevo',
  addToSets: 'Añadir a mis grupos',
  staged: 'Tus grupos, aún sin bajar',
  addBeside: (card) => `Añadir al grupo con ${el(card)}`,
  takeBack: 'Recoger',
  takeBackCard: (card) => `Recoger ${el(card)}`,
  layDown: 'Bajar',
  layOffOn: (ranks) => `Añadir a ${ranks}`,
  discard: 'Descartar',
  reallyDiscard: (card) => `¿Descartar ${el(card)}?`,
  doubts: {
    wild: 'Es un comodín: vale por cualquier carta de un grupo, y otra persona podría comprarlo.',
    fits: 'Cabe en un grupo de la mesa. Podrías añadirla y además descartar otra.',
    staged: 'Aún no has bajado tus grupos. Descartar termina tu turno, y vuelven a tu mano.',
  },
  keep: 'Me la quedo',
  discardAnyway: 'Descartar igual',

  buyBubble: '¡Compro!',
  bought: (who, card) => `${has(who)} comprado ${el(card)}.`,
  drew: (who, named) => `${has(who)} robado: ${named}.`,
  drewUnseen: (who, count) => `${has(who)} robado ${cards(count)}.`,
  melded: (who, named) => `${has(who)} bajado: ${named}.`,
  laidOff: (who, card, set) => `${has(who)} añadido ${el(card)} al grupo ${set}.`,
  discarded: (who, card) => `${has(who)} descartado ${el(card)}.`,
  restocked: 'Los descartes se han barajado para formar un mazo nuevo.',

  paidIn: (left, bought) =>
    `Pagó ${pennies(left + bought)} (${[left > 0 && cards(left), bought > 0 && buys(bought)].filter(Boolean).join(', ')})`,
  takings: (won, paid) => (won > 0 ? `Se lleva ${pennies(won)} del bote; pagó ${paid}` : `Pagó ${pennies(paid)}`),
  keys: {
    Enter: 'Elegir la carta, o soltarla',
    N: 'Robar, o rechazar la oferta',
    B: 'Comprar',
    E: 'Más tiempo para la oferta',
    A: 'Cuándo preguntarme si compro',
    M: 'Formar un grupo; otra vez, bajarlo',
    X: 'Recoger mis grupos',
    L: 'Añadir a un grupo la carta elegida',
    D: 'Descartar la carta elegida',
  },
  refusals: {
    'answer-offer': ({ card }) => `Antes compra o rechaza ${el(card)}.`,
    'no-offer': () => 'Ahora no se ofrece nada.',
    'not-in-hand': ({ card }) => `No tienes ${el(card)}.`,
    'set-too-small': () => 'Un grupo necesita al menos tres cartas.',
    'too-few-naturals': () => 'Un grupo necesita al menos dos cartas que no sean comodines.',
    'mixed-ranks': ({ card, other }) => `Un grupo es de un solo número: ${el(card)} no va con ${el(other)}.`,
    twins: ({ card }) => `Un grupo no puede tener dos veces ${el(card)}.`,
    'too-many-wilds': ({ round, limit }) =>
      `En la ronda ${round}, un grupo ${limit === 0 ? 'no admite comodines' : plural(limit, { one: 'solo admite un comodín', other: 'admite como mucho # comodines' })}.`,
    'contract-not-met': ({ round, contract }) => `La ronda ${round} pide bajar ${contract} de una vez.`,
    'contract-first': ({ round, contract }) => `La ronda ${round} pide antes ${contract}.`,
    'no-such-set': () => 'Ese grupo no está en la mesa.',
    'wrong-rank': ({ card, ranks }) => `${El(card)} no va en un grupo de ${ranks}.`,
    'twin-in-set': ({ card }) => `Ese grupo ya tiene ${el(card)}.`,
  },
} satisfies typeof en;
