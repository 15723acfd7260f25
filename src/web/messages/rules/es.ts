import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('es');

export default {
  title: (game) => `Cómo se juega a ${game}`,
  game: 'Juego',
  players: 'Jugadores',
  adjust: 'Ver las reglas de tu mesa',
  print: 'Imprimir',
  keepOrPrint: 'Guardar o imprimir estas reglas',
  playThese: 'Jugar con estas reglas',
  kept: 'Estas reglas están guardadas en este navegador.',
  notKept: 'Si las guardas, aparecerán siempre que empieces una partida.',
  learnByPlaying: 'Aprende jugando una ronda',
  ours: 'Decisión nuestra',
  house: 'Regla de la casa',
  aboutRulings:
    'Donde las reglas publicadas callan o no se pueden leer, hemos decidido nosotros. Esos puntos llevan la marca «Decisión nuestra».',
  unreadable: 'Las reglas de la casa de este enlace no se pueden usar, así que se muestran las clásicas.',
  atThisTable: 'Lo que cambia en esta mesa',
  aim: 'El objetivo',
  setUp: 'Preparación',
  turn: 'El turno',
  allowed: 'Vale',
  notAllowed: 'No vale',
  sixes: {
    aim: 'Se forman cuatro columnas, una por palo, carta a carta, y gana quien antes vacía la mano. Quien no puede jugar paga al bote.',
    deck: (cards) => `Se usan ${cards} cartas: estas, de cada uno de los cuatro palos, de menor a mayor.`,
    gap: (below) => `La jota va justo encima del ${below}.`,
    spanish:
      'Con baraja española el juego es el mismo: oros son diamantes; copas, corazones; espadas, picas; y bastos, tréboles. La sota es la J, el caballo la Q y el rey la K.',
    evenDeal: (players, each) =>
      `Se reparten todas las cartas, de una en una y hacia la izquierda: ${each} por persona entre ${players}.`,
    unevenDeal: (players, each, more) =>
      `Se reparten todas las cartas, de una en una y hacia la izquierda. Entre ${players} tocan ${each} por persona, y una más a ${plural(more, { one: 'la primera', other: 'las # primeras' })} en recibir.`,
    anyCount:
      'El juego está pensado para cinco. Pueden jugar de tres a ocho, y el primer asiento reparte la primera ronda.',
    lead: (card) => `Empieza quien tiene el ${card}, y debe jugarlo. El turno pasa hacia la izquierda.`,
    play: (opener) =>
      `En tu turno, juega una carta: cualquier ${opener}, que abre la columna de su palo, o la carta siguiente por arriba o por abajo de una columna de su palo.`,
    picture: 'Las cartas de borde discontinuo son las que se podrían jugar ahora.',
    next: (card) => `Se podría jugar: ${card}`,
    passing: 'Pasar',
    pass: 'Si no puedes jugar, pagas una ficha al bote y pasas.',
    roundEnd: 'El final de la ronda',
    out: 'Quien primero se queda sin cartas gana la ronda y se lleva el bote.',
    nextDealer: (card) => `Quien jugó el ${card} reparte la ronda siguiente.`,
    gameEnd: 'El final de la partida',
    end: 'Se juegan rondas hasta que alguien se queda sin fichas. Entonces gana quien más tiene.',
    checked:
      'Esto se comprueba al final de la ronda, una vez pagado el bote. Hasta entonces, quien no tiene fichas pasa gratis.',
    atOnce:
      'La partida acaba en cuanto alguien paga su última ficha al pasar. Esa ronda no cuenta y nadie gana su bote.',
    ties: 'Si hay empate, se comparte la victoria.',
    endAfter: (rounds) =>
      `Se juega hasta que alguien se queda sin fichas, o como mucho ${plural(rounds, { one: 'una ronda', other: '# rondas' })}. Entonces gana quien más tiene.`,
    shortOfAnte: 'Quien tiene menos paga lo que tiene. Quien se queda sin ninguna juega la ronda y pasa gratis.',
    mayPassIf: 'Para ello necesitas una ficha, y la primera carta de la ronda hay que jugarla igualmente.',
    tip: 'Un consejo: abre camino hacia tus cartas más lejanas y guarda las que solo ayudan a los demás.',
  },
  pennies: {
    aim: (rounds) =>
      `Reúne cartas del mismo valor, bájalas a la mesa y vacía la mano. Las cartas que te quedan cuentan en tu contra, y tras ${plural(rounds, { one: 'una ronda', other: '# rondas' })} el total más bajo se lleva el bote.`,
    pack: (players, decks, cards) =>
      `Para ${players} jugadores, toma ${plural(decks, { one: 'una baraja', other: '# barajas' })} con dos jokers por baraja: ${cards} cartas en total.`,
    cut: 'Cada cual corta una carta. La más alta reparte primero y lleva la cuenta: el 2 es la más baja y el joker la más alta.',
    cutTies: 'El as está por encima del rey y los palos no cuentan. Quienes empatan con la más alta vuelven a cortar.',
    deal: (cards) =>
      `Se reparten ${cards} cartas por persona. La siguiente inicia el montón de descartes, y el resto es el mazo.`,
    first: 'Empieza quien está a la izquierda de quien reparte. Tras cada ronda, el reparto pasa a la izquierda.',
    sets: 'Los grupos',
    set: 'Un grupo son tres o más cartas del mismo valor. No hay escaleras. Un comodín sustituye a cualquier carta; las demás son naturales.',
    inFirstRound: 'En la ronda 1:',
    examples: {
      plain: 'Tres del mismo valor',
      wild: 'Una pareja y un joker',
      twins: 'La misma carta dos veces',
      run: 'Una escalera',
      wilds: 'Dos comodines',
    },
    naturals:
      'Un grupo tiene al menos dos naturales, y un comodín nunca es natural. Puede haber dos grupos del mismo valor.',
    rounds: 'Las rondas',
    contracts: 'Cada ronda tiene un contrato: los grupos que debes bajar antes que nada.',
    round: 'Ronda',
    contract: 'Contrato',
    wild: 'Comodines',
    mostWilds: 'Máximo por grupo',
    restored:
      'Los contratos de las rondas 1, 2, 4 y 6 están dañados en nuestra copia de las reglas, y proceden de otra versión publicada.',
    limits:
      'Los límites de comodines publicados se han perdido en nuestra copia. Los nuestros son los más altos que dejan en mayoría a las naturales en el grupo del contrato.',
    offerTitle: 'La oferta',
    offer:
      'El último descarte se ofrece a quien tiene el turno y luego a los demás, hacia la izquierda, hasta que alguien lo compra. Quien compra paga un penique al bote y toma la carta. Solo hay una compra por turno, y nadie juega cartas fuera de su turno.',
    offerPicture: (cards) =>
      cards === 0
        ? 'Un penique compra el descarte.'
        : `Un penique compra el descarte y ${plural(cards, { one: 'una carta', other: '# cartas' })} del mazo.`,
    taken: 'Eso pone fin a la oferta y no gasta compras, así que puedes hacerlo aunque no te quede ninguna.',
    skipped: 'La oferta se salta a quien ya no tiene compras.',
    drawTitle: 'Robar',
    draw: (cards, free) =>
      `Salvo que hayas ${free ? 'comprado o cogido el descarte' : 'comprado tú'}, roba ${plural(cards, { one: 'una carta', other: '# cartas' })} del mazo.`,
    swapped: 'Hazlo antes de descartar, cuantas veces quieras. Puedes usar el comodín enseguida.',
    meldTitle: 'Bajar, si quieres',
    meld: 'Lo primero que bajas en una ronda debe incluir el contrato. Desde entonces, también en ese turno, puedes bajar más grupos y añadir las cartas que quieras a los grupos de cualquiera.',
    allAtOnce:
      'El contrato se baja de una vez. Sus grupos pueden ser mayores de lo pedido, y pueden ir acompañados de otros.',
    layoffPicture: 'Añadir: una cuarta reina se une a un grupo de la mesa.',
    discardTitle: 'El descarte',
    discard: 'Descarta una carta cualquiera. Así acaba tu turno.',
    out: 'Cuando te quedas sin cartas, al bajar, añadir o descartar, has cerrado y la ronda termina.',
    stock: 'Cuando se agota el mazo',
    restock:
      'Si hay que robar y el mazo está vacío, se barajan todos los descartes menos el último para formar un mazo nuevo.',
    nobodyOut:
      'Si eso no está permitido, o no hay nada que barajar, la ronda termina sin que nadie cierre y se puntúa como siempre.',
    scoring: 'La puntuación',
    score: 'Al final de la ronda, cada cual suma las cartas de su mano y paga un penique al bote por cada una.',
    points: (points) => plural(points, { one: '# punto', other: '# puntos' }),
    example: (points, pennies) =>
      `Esta mano suma ${points} y paga ${plural(pennies, { one: '# penique', other: '# peniques' })}.`,
    values: 'Los valores de las cartas se han perdido en nuestra copia, y proceden de otra versión publicada.',
    notBuys: 'Los peniques pagados por las cartas no gastan compras.',
    winning: 'Quién gana',
    win: 'Tras la última ronda, el total más bajo gana y se lleva el bote. Los peniques son fichas: no se maneja dinero de verdad.',
    ties: 'Si hay empate, se comparten la victoria y el bote. Los peniques que sobran se dan de uno en uno, por orden de asiento.',
  },
} satisfies typeof en;
