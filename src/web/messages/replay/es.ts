import { listWith, pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const list = listWith('y');

// A name stands apart from the verb, since it may be "Tú".
export default {
  title: 'Repetición y análisis',
  openFile: 'Abrir un registro',
  orDrop: 'O suelta un archivo de partida en cualquier parte de esta página.',
  finished: 'Partidas terminadas',
  noneYet: 'Termina una partida y la tendrás aquí para volver a verla y aprender.',
  kept: (count) => `Partidas guardadas en este navegador: ${count}.`,
  newer: 'Partidas más recientes',
  older: 'Partidas anteriores',
  wonBy: (names) => `Victoria: ${list(names)}.`,
  potWon: (coins) => `El bote repartió ${coins}.`,
  endedEarly: 'La partida se terminó antes de tiempo.',
  unfinished: 'El registro acaba aquí, antes del final de la partida.',
  download: 'Descargar el registro',
  delete: 'Borrar el registro',
  deleteWhy: 'Esta partida desaparecerá de este navegador para siempre.',
  noSuchGame: 'Esa partida no está en este navegador. Si tienes su registro, abre el archivo.',
  allGames: 'Todas las partidas',

  did: {
    play: (name) => `${name}: juega`,
    pass: (name) => `${name}: pasa`,
    buy: (name) => `${name}: compra`,
    decline: (name) => `${name}: no compra`,
    meld: (name) => `${name}: baja`,
    take: (name) => `${name}: coge`,
    swap: (name) => `${name}: cambia`,
    layoff: (name) => `${name}: añade`,
    discard: (name) => `${name}: descarta`,
  },
  moves: {
    play: 'Jugar',
    pass: 'Pasar',
    buy: 'Comprar',
    decline: 'No comprar',
    meld: 'Bajar',
    take: 'Coger',
    swap: 'Cambiar',
    layoff: 'Añadir',
    discard: 'Descartar',
  },
  deals: (name, round) => `${name}: reparte la ronda ${round}`,
  nobodyBuys: (name, count) => `Nadie compra. ${name}: roba ${plural(count, { one: 'una carta', other: '# cartas' })}`,
  restocked: 'Los descartes forman un mazo nuevo',
  wentOut: (name) => `Cierra: ${name}.`,
  nobodyOut: 'La ronda acaba sin que nadie cierre.',
  position: 'Momento de la partida',
  stepOf: (step, steps, round) => `Paso ${step} de ${steps}, ronda ${round}`,
  round: (round) => `Ronda ${round}`,
  goToRound: 'Ir a la ronda',
  whoseView: 'Cartas a la vista',
  viewOf: (name) => `Vista: ${name}`,
  allHands: 'Todas las manos',
  back: 'Jugada anterior',
  forward: 'Jugada siguiente',
  roundBack: 'Una ronda atrás',
  roundForward: 'Ronda siguiente',
  play: 'Reproducir',
  pause: 'Pausa',
  keys: '← → paso a paso · Espacio reproduce · Re Pág y Av Pág cambian de ronda · Inicio y Fin',
  tryIt: 'Probar desde aquí',

  review: {
    title: 'Análisis',
    whose: 'Decisiones de quién',
    thinking: 'El entrenador repasa cada decisión…',
    found: (decisions, costly) =>
      `De ${plural(decisions, { one: '# decisión', other: '# decisiones' })}, ${plural(costly, { one: 'esta es la que más costó', other: 'estas # son las que más costaron' })}.`,
    clean: (decisions) =>
      `${plural(decisions, { one: '# decisión', other: '# decisiones' })}, y ninguna tenía una jugada claramente mejor. ¡Bien jugado!`,
    chosen: 'Elegida',
    better: 'Mejor',
    cost: {
      percent: (cost, noise) =>
        `La jugada mejor suma unos ${cost} puntos porcentuales a la probabilidad de ganar (± ${noise}).`,
      points: (cost, noise) => `La jugada mejor ahorra unos ${cost} puntos frente a los demás (± ${noise}).`,
    },
    show: 'Ver',
    how: 'Cada decisión se juzga solo con lo que ese jugador podía saber entonces, jugando muchos repartos posibles. Las diferencias dentro del margen de error se omiten.',
  },

  cannotShow: (file) => `No se puede mostrar «${file}».`,
  atEntry: (entry, text) => `Entrada ${entry}, ${text}:`,
  faults: {
    plain: {
      'is-a-pad': 'Es un marcador, no el registro de una partida. Impórtalo en la página del marcador.',
      'nothing-dealt': 'Termina antes de que se reparta ninguna carta.',
      'unknown-format': 'Tiene un formato que este Potluck no sabe leer.',
      'bad-entry': 'Una entrada es un texto que empieza por el número de un asiento, «cut», «deck» o «restock».',
      'bad-move': 'Eso no es una jugada de este juego.',
      'game-over': 'La partida ya ha terminado.',
    },
    badField: (field) => `Su «${field}» falta o es incorrecto.`,
    badCard: (text) => `${text} no es una carta. Las cartas se escriben 6D, 10H, QS o JK.`,
    badSeat: (seat, last) => `No hay asiento ${seat}: van del 0 al ${last}.`,
    notTheirTurn: (seat, toMove) => `Le toca al asiento ${toMove}, no al ${seat}.`,
    chanceDue: (kind) => `Antes de la siguiente jugada debe venir un «${kind}».`,
    chanceNotDue: (kind) => `Aquí la partida no espera un «${kind}».`,
    cardCount: (needs, has) => `Necesita ${plural(needs, { one: '# carta', other: '# cartas' })}, pero tiene ${has}.`,
    extraCard: (card) => `Una carta aparece más veces de las posibles: ${card}.`,
  },
} satisfies typeof en;
