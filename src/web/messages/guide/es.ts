import { el } from '../cards/spanish-article.ts';
import type en from './en.ts';

export default {
  title: (game) => `Aprende ${game}`,
  welcome: 'Una ronda, con un guía a tu lado',
  start: 'Reparte',
  rules: 'Leer las reglas',
  finish: 'Terminar la lección',
  leave: 'Salir de la lección',
  ownWay: 'A tu manera también vale.',
  finished: 'Ya sabes jugar',
  play: 'Jugar una partida contra bots',
  again: 'Repetir la lección',
  summary: {
    sixes: 'Quien primero se queda sin cartas se lleva todas las fichas pagadas al pasar.',
    'ten-pennies':
      'Cada cual suma las cartas que le quedan y paga un penique por cada una. Cuantos menos puntos, mejor.',
  },
  before: {
    sixes: [
      'Los cuatro palos forman columnas, a partir de los seises.',
      'Si no puedes jugar, pagas una ficha al bote.',
      'Quien primero se queda sin cartas se lleva el bote.',
    ],
    'ten-pennies': [
      'Reúne grupos: tres o más cartas del mismo valor.',
      'Baja el contrato de la ronda y deshazte del resto.',
      'Las cartas en mano suman puntos, y gana quien menos tiene.',
    ],
  },
  after: {
    sixes: [
      'Quien jugó el 6 de diamantes reparte la ronda siguiente.',
      'La partida acaba tras una ronda que deja a alguien sin fichas. Entonces gana quien más tiene.',
    ],
    'ten-pennies': [
      'Hay siete rondas, con contratos cada vez más difíciles. Desde la 5, ases y doses también son comodines.',
      'Tus diez compras son para toda la partida: guarda algunas.',
      'El total más bajo gana y se lleva el bote.',
    ],
  },
  sixes: {
    lead: (card) => `Toda ronda empieza con el ${card}, y lo tienes tú. Tócalo para jugarlo.`,
    open: (card) => `Cada palo tiene su columna, y solo un 6 puede abrirla. Juega el ${card}.`,
    extend: (card) =>
      `Las columnas crecen carta a carta: suben hasta el rey y bajan hasta el as. Ahora toca ${el(card)}.`,
    jack: (card) => `Esta baraja no tiene 8, 9 ni 10, así que tras el 7 viene la ${card}. Juégala.`,
    choose: (card) =>
      `Ahora puedes elegir. Haz esperar a los demás y juega ${el(card)}, que abre paso a más cartas tuyas.`,
    either: (card) => `Las cartas iluminadas se pueden jugar, y si puedes, debes. Vale cualquiera; prueba ${el(card)}.`,
    last: (card) => `¡Tu última carta: ${card}! Juégala para ganar la ronda y llevarte el bote.`,
    pass: () => 'Ninguna de tus cartas encaja. Tienes que pasar, y eso cuesta una ficha.',
    passed: () =>
      'Ninguna de tus cartas encajaba: has pasado y pagado una ficha al bote. Se lo lleva quien acabe primero.',
    'others-pass': () =>
      'Alguien no ha podido jugar y ha pagado una ficha al bote. Guardarte una carta puede provocar eso.',
    watch: () => 'Ahora los demás juegan una carta cada uno. Mira cómo crecen las columnas.',
  },
  pennies: {
    cut: () => 'Primero, cada cual corta una carta. Reparte la más alta, y empieza quien está a su izquierda: tú.',
    draw: (card, b) =>
      `Necesitas dos grupos de tres cartas del mismo valor. Comprar ${el(card)} no te ayuda. Toca «${b.draw}»: es gratis.`,
    'draw-when-down': (_, b) => `Ahora quieres menos cartas, y una compra trae tres. Toca «${b.draw}».`,
    'let-go': (card, b) =>
      `Los descartes se ofrecen a toda la mesa, incluso fuera de turno. No te sirve ${el(card)}: toca «${b.noThanks}».`,
    buy: (card, b) =>
      `¡Te sirve ${el(card)}! Toca «${b.buy}»: por un penique te llevas esa carta y dos más. Tienes diez compras por partida.`,
    'buy-out-of-turn': (card, b) =>
      `Te sirve ${el(card)}. Toca «${b.buy}»: puedes comprar fuera de turno si nadie lo hace antes.`,
    contract: (_, b) =>
      `Tienes dos grupos de tres: el contrato de esta ronda. Toca «${b.stageContract}» y luego «${b.layDown}».`,
    'further-set': (_, b) =>
      `Con el contrato bajado, puedes bajar más grupos. Toca «${b.makeSet}» y luego «${b.layDown}».`,
    'wild-set': (_, b) =>
      `El joker es comodín: convierte una pareja en grupo. Toca «${b.makeSet}» y luego «${b.layDown}».`,
    layoff: (card) =>
      `Con el contrato bajado, puedes añadir cartas a los grupos de cualquiera. Toca tu ${card} y luego el grupo que se ilumina.`,
    discard: (card, b) =>
      `El turno acaba con un descarte. Tu ${card} es lo que menos te sirve: toca esa carta y luego «${b.discard}».`,
    shed: (card, b) =>
      `Ya no encaja nada más. Las cartas en mano cuentan en tu contra: toca tu ${card} y luego «${b.discard}».`,
    'go-out': (card, b) => `¡Solo te queda una! Toca tu ${card} y luego «${b.discard}» para cerrar la ronda.`,
    watch: () => 'Los demás juegan igual: roban o compran, bajan si pueden y descartan.',
    'watch-when-down': () => 'Fíjate en los grupos nuevos de la mesa. Son más sitios donde añadir tus cartas.',
  },
} satisfies typeof en;
