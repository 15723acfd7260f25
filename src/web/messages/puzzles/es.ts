import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const whichCard = '¿Qué carta juegas?';

export default {
  title: 'Problemas',
  puzzle: 'Problema',
  about: 'Una posición, vista desde un asiento. ¿Encuentras la mejor jugada?',
  aboutOwn:
    'Las decisiones más costosas de tus partidas analizadas también se convierten en problemas. El problema que falles volverá hasta que lo resuelvas al primer intento.',
  computed:
    'La dificultad es calculada. Un problema fácil lo resuelve el bot Aficionado, uno medio requiere al Fuerte, y uno difícil, al Experto.',
  start: 'Empezar un problema',
  own: 'De tus partidas',
  choose: 'Elegir tema o dificultad',
  solved: (solved, all) => `Resueltos: ${solved}\u00A0de\u00A0${all}`,
  away: (count) => `${plural(count, { one: 'Uno volverá', other: '# volverán' })} otro día.`,
  grades: { casual: 'Fácil', strong: 'Medio', expert: 'Difícil' },
  themes: {
    'go-out': 'Cerrar',
    discard: 'Descartar',
    penny: 'Gastar un penique',
    'open-suit': 'Abrir un palo',
    'open-way': 'Abrirte camino',
    'hold-back': 'Retener',
    'last-cards': 'Las últimas cartas',
  },
  tasks: {
    'go-out': 'Cierra en este turno.',
    discard: '¿Qué carta descartas?',
    penny: '¿Vale esta carta un penique?',
    'open-suit': whichCard,
    'open-way': whichCard,
    'hold-back': whichCard,
    'last-cards': whichCard,
  },
  ownTask: 'Aquí había una jugada mejor. ¿La encuentras?',
  steps: {
    judging: 'El entrenador valora esa jugada…',
    wrong: 'Hay una forma mejor.',
    right: '¡Correcto!',
    'as-good': '¡Bien! El entrenador no distingue tu jugada de la mejor.',
    shown: 'La solución',
    corrected: 'La solución',
  },
  best: 'La mejor',
  yours: 'La tuya',
  worse: 'Peor',
  wentWrong: (move) => `Tu jugada ${move}`,
  showAnswer: 'Ver la solución',
  findIt: 'Buscar la jugada mejor',
  backToReview: 'Volver al análisis',
  next: 'Siguiente problema',
  all: 'Todos los problemas',
  leave: 'Salir del problema',
  comesBack: (day) => `Este problema volverá el ${day}.`,
  noSuchPuzzle: 'Esta versión de Potluck no tiene ese problema.',
  notYours: 'Este problema viene de una partida que no está en este navegador.',

  pastMoves: 'Jugadas previas',
  noMoves: 'Nadie ha jugado todavía.',
  past: {
    pass: 'Pasó cuando se podían jugar',
    play: 'Jugó',
    buy: 'Compró',
    take: 'Cogió',
    swap: 'Cambió',
    discard: 'Descartó',
    decline: 'No compró',
  },
  moveByMove: 'Jugada a jugada',
} satisfies typeof en;
