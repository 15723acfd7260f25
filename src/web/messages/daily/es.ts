import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('es');

export default {
  title: 'Reparto del día',
  titleFor: (game) => `${game} del día`,
  about: 'Una ronda, con las mismas cartas y los mismos bots para todos hoy.',
  aim: {
    'ten-pennies': 'Baja dos tríos y quédate con los menos puntos posibles. Tienes tres compras.',
    sixes: 'Cierra primero para llevarte el bote y acaba con todas las fichas que puedas.',
  },
  firstCounts: 'Cuenta tu primer intento, sin pistas ni deshacer.',
  play: 'Jugar el reparto de hoy',
  carryOn: 'Continuar',
  learn: 'Aprender antes el juego',
  finishEarlier: (date) => `Termina tu ronda del ${date}`,
  notYet: 'Este día aún no ha llegado.',
  missed: 'No jugaste el reparto de este día. Aún puedes jugarlo para practicar.',
  todays: 'Reparto de hoy',
  damaged: 'Esta ronda se guardó, pero no se puede leer.',
  startAgain: 'Empezar de nuevo',
  seeExpert: 'Ver cómo le fue a Experto',
  seeResult: 'Ver tu resultado',
  streak: (days) => `Racha: ${plural(days, { one: '# día', other: '# días' })}`,
  best: (days) => `Mejor: ${days}`,
  playedToday: 'Hoy ya has jugado',
  earlier: 'Días anteriores',
  more: 'Ver más',

  firstTry: 'Tu primer intento',
  expert: 'Experto',
  expertPlaying: 'Jugando tus cartas…',
  score: {
    'ten-pennies': (count) => plural(count, { one: '# punto', other: '# puntos' }),
    sixes: (count) => plural(count, { one: '# ficha', other: '# fichas' }),
  },
  place: (place, players) => `${place}.º de ${players}`,
  wentOut: 'sin cartas',
  cardsLeft: (count) => plural(count, { one: 'queda # carta', other: 'quedan # cartas' }),
  ahead: '¡Por delante de Experto!',
  level: 'Empate con Experto',
  behind: 'Por detrás de Experto',
  botsVersion: (version) => `Bots: versión ${version}`,
  otherBots: (then, now) =>
    `Jugaste contra la versión ${then} de los bots. Los de hoy son la versión ${now} y pueden jugar distinto. Tu resultado se mantiene.`,
  expertsBots: (version) => `La ronda de Experto se jugó con la versión ${version} de los bots.`,
  noMoves: 'Las jugadas de esta ronda ya no están aquí.',
  watchOwn: 'Ver tu ronda',
  watchExpert: 'Ver a Experto',

  parted: 'Dónde os separasteis',
  neverParted: 'En ningún momento: jugaste igual que Experto.',
  agreed: (same, choices) => `Experto coincide en ${same} de tus ${choices} decisiones.`,
  parting: (number, all) => `Diferencia ${number} de ${all}`,
  why: 'Por qué:',
  previous: 'Diferencia anterior',
  next: 'Diferencia siguiente',

  practise: 'Practicar',
  practiseAgain: 'Practicar otra vez',
  isPractice: 'Práctica: este intento no cuenta.',
  practiceScore: (now, first) => `Práctica: ${now}. Se mantiene tu primer intento: ${first}.`,

  share: 'Comparte tu resultado',
  copy: 'Copiar resultado',
  givesNothingAway: 'Estas líneas no revelan cartas ni jugadas.',
  shareWithFamily: 'Compartir mis resultados diarios y ver los de los demás',
  aboutFamily: 'La familia guarda tus últimos siete días, también en su archivo exportado. Al desactivarlo se borran.',
  nobodyYet: 'Nadie ha compartido aún un resultado.',
} satisfies typeof en;
