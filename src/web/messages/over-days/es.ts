import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('es');

export default {
  when: 'Cuándo',
  together: 'Juntos ahora',
  overDays: 'En varios días',
  how: 'Cada uno juega cuando puede. A quien se le acabe el tiempo lo sustituye un bot hasta que vuelva.',
  hours: (count) => plural(count, { one: '# hora', other: '# horas' }),
  about: {
    days: (count) => plural(count, { one: 'cerca de #\u00a0día', other: 'unos #\u00a0días' }),
    weeks: (count) => `unas ${count}\u00a0semanas`,
    months: (count) => `unos ${count}\u00a0meses`,
  },
  estimate: (turns, hours, usual, slow) =>
    `Esta partida tiene unos ${turns} turnos por persona. Dura ${usual} si cada turno tarda ${hours} horas, y ${slow} si tarda un día.`,
  shortGame: (length) => `Jugar una partida corta: ${length}`,
  turnOf: (name) => `Le toca a ${name}.`,
  mayLeave: 'Puedes cerrar esta página y volver más tarde.',
  notOpened: (names) => `Aún sin abrir esta mesa ni participar en la mezcla: ${names}`,
  since: 'Desde tu último turno',
  nothingSince: 'No ha pasado nada desde entonces.',
  earlierRounds: 'Las rondas anteriores están en la puntuación.',
  carryOn: 'Seguir',
} satisfies typeof en;
