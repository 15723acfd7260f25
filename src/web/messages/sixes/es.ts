import { listWith, pluralIn } from '../../data/languages.ts';
import { El, el } from '../cards/spanish-article.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const and = listWith('y');
const has = (who: string | null): string => (who === null ? 'Has' : `${who} ha`);

export default {
  chips: (count) => plural(count, { one: '# ficha', other: '# fichas' }),
  round: (game, round, rounds) => `${game}, ronda ${round}${rounds ? ` de ${rounds}` : ''}`,
  leads: (card) => `Sale ${el(card)}`,
  terms: (opener) => `Juega un ${opener}, o la carta que siga`,
  yourTurn: 'Te toca: juega una carta iluminada',
  playable: 'se puede jugar',
  mustPass: (who) => (who === null ? 'No puedes jugar: pasas' : `${who} no puede jugar: pasa`),
  pass: 'Paso',
  reallyPass: '¿Pasas, aunque puedes jugar?',
  payToPass: 'Pagar una ficha y pasar',
  lastChip: 'Es tu última ficha: la partida acabaría.',
  anteIs: (chips) => `La apuesta inicial es de ${chips} por persona.`,
  played: (who, card) => `${has(who)} jugado ${el(card)}.`,
  passed: (who, paid) => `${has(who)} pasado${paid ? ' y pagado una ficha' : ''}.`,
  notOpen: (suit) => `Aún no hay ${suit}.`,
  only: (card) => `Solo ${el(card)}.`,
  fromTo: (lowest, highest) => `Desde ${el(lowest)} hasta ${el(highest)}.`,
  tookPot: (chips) => `Se lleva el bote: ${chips}`,
  ante: 'la apuesta inicial',
  passes: (count) => plural(count, { one: '# pase', other: '# pases' }),
  paidFor: (chips, causes) => `Pagó ${chips} por ${and(causes)}`,
  neverPassed: 'No pasó nunca, así que no pagó nada',
  ranOut: 'Se quedó sin fichas',
  outOfChips: (names) => `La partida acaba cuando alguien se queda sin fichas: ${and(names)}.`,
  lastChipPassed: (names) => `La partida acaba en cuanto alguien paga su última ficha al pasar: ${and(names)}.`,
  lastRoundPlayed: (round) => `La ronda ${round} era la última, y gana quien tiene más fichas.`,
  enterKey: 'Jugar la carta',
  refusals: {
    'must-play': (card) => `No puedes pasar si puedes jugar ${el(card)}.`,
    'not-in-hand': (card) => `No tienes ${el(card)}.`,
    'must-lead': (_, needs) => `La ronda empieza con ${el(needs)}.`,
    'column-not-open': (_, needs) => `${El(needs)} tiene que abrir antes ese palo.`,
    'not-next': (card, needs) => `${El(needs)} va antes que ${el(card)}.`,
  },
} satisfies typeof en;
