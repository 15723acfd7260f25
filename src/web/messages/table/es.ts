import { pluralIn } from '../../data/languages.ts';
import { el } from '../cards/spanish-article.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const cards = (count: number): string => plural(count, { one: '# carta', other: '# cartas' });

export default {
  players: 'Los demás jugadores',
  hands: 'Cartas en mano',
  yourPlace: 'Tu sitio',
  yourCards: (count) => `Tu mano, ${cards(count)}`,
  cards,
  wild: 'comodín',
  fresh: 'nueva',
  dealer: 'reparte',
  dealerMark: 'R',
  onTurn: 'le toca',
  away: 'ausente',
  program: 'programa',
  standIn: 'suplente',
  days: (days) => `${days} días`,
  hours: (hours) => `${hours} h`,
  timeLeft: (count, unit) => {
    const word = { second: 'segundo', minute: 'minuto', hour: 'hora', day: 'día' }[unit];
    return plural(count, { one: `Te queda # ${word}.`, other: `Te quedan # ${word}s.` });
  },
  potHolds: (coins) => `Bote: ${coins}`,

  yourTurn: 'Te toca',
  yourAnswer: 'Responde',
  turnOf: (who) => (who === null ? 'Te toca' : `Le toca a ${who}`),
  wentOut: (who) => (who === null ? '¡Has cerrado!' : `¡${who} ha cerrado!`),
  nobodyOut: 'Se acabó el mazo y nadie cerró',
  gameOver: 'Fin de la partida',
  undone: 'Se ha deshecho la jugada.',
  notLive: 'Sin conexión. La mesa puede no estar al día.',
  notYourTurn: 'Aún no es tu turno.',
  notSent: 'No se ha podido enviar. Inténtalo de nuevo.',
  sending: (move) => `Enviando «${move}»…`,
  stillSending: 'Tu jugada aún está en camino.',
  moves: {
    play: (card) => `Juega ${el(card)}`,
    pass: () => 'Pasa',
    buy: (card) => `Compra ${el(card)}`,
    decline: (card) => `Deja pasar ${el(card)}`,
    meld: () => 'Baja estas cartas',
    take: (card) => `Coge ${el(card)}`,
    swap: (card, wild) => `Cambia ${el(card)} por ${el(wild)}`,
    layoff: (card, set) => `Añade ${el(card)} al grupo que tiene ${el(set)}`,
    discard: (card) => `Descarta ${el(card)}`,
  },

  passTo: (name) => `Pasa el dispositivo a ${name}`,
  showCards: (name) => `Soy ${name}`,

  menu: 'Menú',
  rematch: 'Revancha',
  sendDeal: 'Enviar este reparto',
  replay: 'Repetición y análisis',
  takeBack: 'Pedir retirar la jugada',
  undo: 'Deshacer',
  hint: 'Pista',
  thinking: 'Pensando…',
  noHint: 'No se ha podido calcular una pista.',
  sort: 'Ordenar la mano',
  sorts: { rank: 'Por número', suit: 'Por palo', own: 'Ordenar a mano' },
  tapToMove: 'Toca una carta para moverla',
  tapItsPlace: 'Ahora toca dónde va',
  done: 'Listo',
  mute: 'Quitar el sonido',
  unmute: 'Poner el sonido',
  scores: 'Puntos, jugadas y teclas',
  readTable: 'Leer la mesa',
  readHand: 'Leer mi mano',
} satisfies typeof en;
