import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const rounds = (count: number): string => plural(count, { one: '# ronda', other: '# rondas' });

export default {
  title: 'Juega mi reparto',
  aboutSending:
    'Quien abra este enlace recibe tus cartas en cada ronda, con las mismas reglas y bots. Verá tu nombre, y tu resultado cuando haya jugado.',
  link: 'Enlace a este reparto',
  noGame: 'Este dispositivo no tiene esa partida de una persona contra bots.',
  sent: 'Alguien te ha enviado sus cartas',
  sentBy: (name) => `${name} te ha enviado sus cartas`,
  aboutPlaying: 'Recibes las mismas cartas en cada ronda, con las mismas reglas y bots. Después verás cómo le fue.',
  against: (bots, levels) => `Contra ${plural(bots, { one: '# bot', other: '# bots' })}: ${levels}`,
  play: 'Jugar este reparto',
  playAgain: 'Jugarlo otra vez',
  sameCards: 'Con las mismas cartas',
  sender: 'Quien lo envió',
  endings: {
    won: (count) => `Victoria en ${rounds(count)}`,
    lost: (count) => `Derrota en ${rounds(count)}`,
    stopped: (count) => `Sin terminar, tras ${rounds(count)}`,
  },
  otherBots: (then, now) =>
    `Quien lo envió jugó contra la versión ${then} de los bots. Los tuyos son la versión ${now} y pueden jugar distinto. Las cartas son las mismas.`,
  earlierBots:
    'Quien lo envió jugó contra una versión anterior de los bots. Los tuyos pueden jugar distinto. Las cartas son las mismas.',
  cut: 'Este enlace llegó cortado o cambiado. Pídelo otra vez y cópialo entero.',
  unplayable:
    'El juego, las reglas, los bots o las cartas de este enlace no se pueden jugar aquí. Quizá necesite una versión posterior de Potluck.',
} satisfies typeof en;
