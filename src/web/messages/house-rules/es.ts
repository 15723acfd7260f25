import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';
import { ranksByPoints, showContracts, showSuit } from './rule-words.ts';

const plural = pluralIn('es');

export default {
  rules: {
    sixes: {
      chips: {
        label: 'Fichas por persona',
        say: (n) => `Cada cual empieza con ${plural(n, { one: '# ficha', other: '# fichas' })}.`,
      },
      deck: {
        label: 'Cartas de la baraja',
        say: (n) =>
          ({
            40: '40 cartas: sin ochos, nueves ni dieces.',
            48: '48 cartas: sin dieces.',
            52: 'Se usan las 52 cartas.',
          })[n],
      },
      opener: {
        label: 'Carta que abre una columna',
        say: (rank) => `Un ${rank} abre cada columna.`,
      },
      payForCardsLeft: {
        label: 'Pagar por las cartas que quedan',
        say: (on) =>
          on
            ? 'Quien pierde paga una ficha por cada carta que le queda.'
            : 'Las cartas que quedan en la mano no cuestan nada.',
      },
      endAtOnce: {
        label: 'Acabar al perder la última ficha',
        say: (on) =>
          on
            ? 'La partida acaba en cuanto alguien paga su última ficha al pasar.'
            : 'La partida acaba tras una ronda que deja a alguien sin fichas.',
      },
      ante: {
        label: 'Apuesta inicial',
        say: (n) =>
          n === 0
            ? 'No hay apuesta inicial.'
            : `En cada reparto, cada cual pone ${plural(n, { one: '# ficha', other: '# fichas' })} en el bote.`,
      },
      mayPass: {
        label: 'Pasar aunque puedas jugar',
        say: (on) =>
          on ? 'Puedes pagar una ficha y pasar aunque tengas carta que jugar.' : 'Si puedes jugar, debes hacerlo.',
      },
      leadSuit: {
        label: 'Palo que sale',
        option: showSuit,
        say: (suit) => `Cada ronda empieza por ${showSuit(suit)}.`,
      },
      maxRounds: {
        label: 'Máximo de rondas',
        none: 'Sin límite',
        say: (n) =>
          n === null
            ? 'Se juegan rondas hasta que alguien se queda sin fichas.'
            : `La partida dura como mucho ${plural(n, { one: '# ronda', other: '# rondas' })}.`,
      },
    },
    'ten-pennies': {
      buys: {
        label: 'Compras por persona y partida',
        none: 'Sin límite',
        say: (n) =>
          n === null
            ? 'Se puede comprar sin límite.'
            : `Cada cual tiene ${plural(n, { one: '# compra', other: '# compras' })} para toda la partida.`,
      },
      buyOwnDiscard: {
        label: 'Comprar el propio descarte',
        say: (on) => (on ? 'Puedes comprar tu propio descarte.' : 'No puedes comprar tu propio descarte.'),
      },
      duplicates: {
        label: 'Cartas idénticas en un grupo',
        say: (on) =>
          on ? 'Un grupo puede tener cartas idénticas.' : 'Un grupo no puede tener cartas idénticas, salvo comodines.',
      },
      wildLimits: {
        label: 'Máximo de comodines por grupo',
        say: (limits) => `Máximo de comodines por grupo, ronda a ronda: ${limits.join(', ')}.`,
      },
      limitLayoffs: {
        label: 'El límite vale al añadir cartas',
        say: (on) =>
          on
            ? 'El límite de comodines también vale al añadir cartas.'
            : 'A un grupo ya bajado se le pueden añadir comodines sin límite.',
      },
      contracts: {
        label: 'Rondas y sus contratos',
        say: (all) =>
          `${plural(all.length, { one: '# ronda', other: '# rondas' })}, con grupos de ${showContracts(all)}.`,
      },
      acesAndTwosWildFrom: {
        label: 'Ases y doses son comodines desde la ronda',
        none: 'Nunca',
        say: (round) =>
          round === null ? 'Los ases nunca son comodines.' : `Ases y doses son comodines desde la ronda ${round}.`,
      },
      points: {
        label: 'Puntos de las cartas en mano',
        say: (points) =>
          `Puntos: ${ranksByPoints(points, 'joker')
            .map(([n, ranks]) => `${n} por ${ranks.join(' ')}`)
            .join('; ')}.`,
      },
      restocks: {
        label: 'Veces que se rebaraja por ronda',
        say: (n) =>
          n === 0
            ? 'La ronda acaba cuando se agota el mazo.'
            : `Los descartes se rebarajan como mucho ${plural(n, { one: 'una vez', other: '# veces' })} por ronda.`,
      },
      decks: { label: 'Barajas', say: (n) => `Se juega con ${plural(n, { one: '# baraja', other: '# barajas' })}.` },
      cardsDealt: { label: 'Cartas por persona', say: (n) => `Se reparten ${n} cartas a cada cual.` },
      turnDraws: {
        label: 'Cartas que se roban por turno',
        say: (n) => `En tu turno robas ${plural(n, { one: '# carta', other: '# cartas' })}.`,
      },
      buyDraws: {
        label: 'Cartas de más al comprar',
        say: (n) =>
          n === 0
            ? 'Una compra no trae más cartas.'
            : `Una compra trae ${plural(n, { one: '# carta', other: '# cartas' })} del mazo.`,
      },
      ownBuyDraws: {
        label: 'Cartas de más al comprar en tu turno',
        none: 'Las mismas',
        say: (n) =>
          n === null
            ? 'Comprar en tu turno es como cualquier compra.'
            : `Comprar en tu turno ${n === 0 ? 'no trae cartas' : `trae ${plural(n, { one: '# carta', other: '# cartas' })}`} del mazo.`,
      },
      twosWildFrom: {
        label: 'Los doses son comodines desde la ronda',
        none: 'Solo con los ases',
        say: (round) =>
          round === null
            ? 'Los doses solo son comodines cuando lo son los ases.'
            : `Desde la ronda ${round}, los doses son comodines aunque los ases no lo sean.`,
      },
      freeDiscard: {
        label: 'Coger gratis el descarte en tu turno',
        say: (on) =>
          on ? 'En tu turno puedes coger gratis el descarte, en vez de robar.' : 'Un descarte solo se puede comprar.',
      },
      buyAfterContract: {
        label: 'Comprar tras bajar el contrato',
        say: (on) =>
          on ? 'Puedes comprar después de bajar tu contrato.' : 'No puedes comprar una vez bajado tu contrato.',
      },
      swapWilds: {
        label: 'Cambiar por un comodín de la mesa',
        say: (on) =>
          on
            ? 'Con el contrato bajado, puedes cambiar una carta por un comodín de cualquier grupo en el que encaje.'
            : 'Un comodín bajado se queda en la mesa.',
      },
    },
  },
  houseRules: 'Reglas de la casa',
  ownRules: 'Las nuestras',
  changedRules: 'Recién cambiadas',
  givenRules: 'Como estaban',
  keep: 'Guardar estas reglas',
  keepAsNew: 'Guardar con otro nombre',
  nameThem: 'Ponerles nombre',
  saveTo: (name) => `Guardar en «${name}»`,
  shareOrOpen: 'Compartir, imprimir o abrir',
  shareOrManage: 'Compartir, imprimir o gestionar',
  takes: (length) => `Esta partida dura ${length}.`,
  changedToo: (sentences) => `Esto también ha cambiado: ${sentences}`,
  wholeNumber: (min, max) => `Escribe un número entero entre ${min} y ${max}.`,
  change: 'Cambiar las reglas',
  allRules: 'Todas las reglas',
  joker: 'Joker',
  round: (round) => `Ronda ${round}`,
  setSize: (round, set) => `Ronda ${round}, tamaño del grupo ${set}`,
  addSet: (round) => `Añadir un grupo a la ronda ${round}`,
  removeSet: (round) => `Quitar un grupo de la ronda ${round}`,
  addRound: 'Añadir una ronda',
  removeRound: 'Quitar la última ronda',
  less: (what) => `Menos: ${what}`,
  more: (what) => `Más: ${what}`,
  refusals: {
    players: (min, max) => `Este juego es para entre ${min} y ${max} jugadores.`,
    badRule: (label) => `«${label}» tiene un valor que no se puede usar.`,
    badRules: 'No se han podido leer estas reglas de la casa.',
    unknownRule: (name) => `Este Potluck no tiene la regla «${name}». Puede ser de una versión más reciente.`,
    misspeltRule: (name, nearest) => `Este Potluck no tiene la regla «${name}». La más parecida es «${nearest}».`,
    tooBigForPack: (round, most) =>
      `El contrato de la ronda ${round} es demasiado grande: con tan pocas cartas, una mano nunca pasa de ${most}. Añade una baraja.`,
    lengthsDiffer: (rounds, limits) =>
      `Cada ronda necesita un límite de comodines. Rondas: ${rounds}; límites: ${limits}.`,
    tooFewCards: (players, needs, has) =>
      `Para repartir a ${players} jugadores hacen falta ${needs} cartas, y solo hay ${has}. Añade una baraja.`,
    notInPack: (round) =>
      `Con estas barajas no se puede formar el contrato de la ronda ${round}. Pide grupos más pequeños, o permite más comodines o cartas idénticas.`,
    tooBig: (round, most) =>
      `El contrato de la ronda ${round} es demasiado grande: con tan pocas compras, una mano nunca pasa de ${most} cartas.`,
  },
} satisfies typeof en;
