import { listWith, pluralIn } from '../../data/languages.ts';
import { El, el } from '../cards/spanish-article.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const cards = (count: number): string => plural(count, { one: '# carta', other: '# cartas' });
const points = (count: number): string => plural(count, { one: '# punto', other: '# puntos' });
const theirs = (count: number): string => `${cards(count)} que no tienes`;
const only = (count: number, none = 'ninguna'): string => (count === 0 ? none : `solo ${count}`);
const lacking = (count: number): string => plural(count, { one: 'te falta # carta', other: 'te faltan # cartas' });
const yours = (ranks: readonly string[]): string => listWith('y')(ranks.map((rank) => `tu ${rank}`));

export default {
  alike: () => 'Ninguna cuenta sencilla distingue estas dos jugadas. La elección es el criterio del bot más fuerte.',
  'no-simple-reason': () => 'Ningún dato sencillo favorece esta jugada. Es el criterio del bot más fuerte.',

  'opens-way': (a) =>
    `${El(a.other)} libera ${theirs(a.count)}, y ninguna tuya; ${el(a.card)} abre camino a ${yours(a.cards)}.`,
  'needs-others': (a) =>
    `${El(a.card)} abre camino a ${yours(a.cards)}, donde necesitas que otros jueguen antes. ${El(a.other)} puede esperar: por ahí no dependes de nadie.`,
  'longer-way': (a) =>
    `Empieza por el camino más largo: para llegar a tus cartas tras ${el(a.card)}, los demás deben jugar ${cards(a.count)}; tras ${el(a.other)}, solo ${a.otherCount}.`,
  'more-of-yours': (a) =>
    `${El(a.card)} abre camino a ${yours(a.cards)}; ${el(a.other)}, a ${only(a.otherCount)} de tus cartas.`,
  'frees-none': (a) => `${El(a.other)} libera ${theirs(a.count)}; ${el(a.card)} no libera nada a los demás.`,
  'frees-fewer': (a) => `${El(a.other)} libera ${theirs(a.otherCount)}; ${el(a.card)}, solo ${a.count}.`,
  'holds-up-more': (a) =>
    `Mientras guardes ${el(a.other)}, bloqueas ${theirs(a.otherCount)}; con ${el(a.card)}, ${only(a.count)}.`,
  'comes-sooner': (a) =>
    `Tras ${el(a.card)}, tu siguiente carta de ese palo queda ${a.count === 0 ? 'lista para jugar' : `a solo ${cards(a.count)}`}; tras ${el(a.other)}, a ${cards(a.otherCount)}.`,
  'keeps-game-going': (a) =>
    `Vas por detrás, y la partida acaba si quien tiene ${plural(a.chips, { one: '# ficha', other: '# fichas' })} se queda sin nada, así que ayuda a los demás a jugar: ${el(a.card)} les libera ${cards(a.count)}, y ${el(a.other)}, ${only(a.otherCount)}.`,
  'holds-up-rival': (a) =>
    `Cada cual juega hacia sus cartas, así que guarda ${el(a.other)}: el rival más cerca de cerrar ha jugado ${cards(a.otherCount)} de ese palo, y ${only(a.count)} del palo que sigue ${el(a.card)}.`,
  'rival-held-back': (a) =>
    `El rival más cerca de cerrar retuvo ${el(a.third)} durante ${plural(a.count, { one: '# turno', other: '# turnos' })}, así que es menos probable que le ayude ${el(a.card)}, que va detrás. No retuvo nada en el camino que sigue ${el(a.other)}.`,
  'keeps-pot-small': (a) =>
    `Alguien va por delante con ${cards(a.held)}, y cada pase pagado engorda el bote que puede llevarse. ${El(a.card)} libera ${cards(a.count)} a los demás, y ${el(a.other)}, ${only(a.otherCount)}.`,
  'keeps-others-busy': (a) =>
    `Quien tenga ${el(a.third)} debe jugar esa carta si no tiene otra, y solo abre camino a los demás. ${El(a.card)} libera ${cards(a.count)} para jugar en su lugar, y ${el(a.other)}, ${only(a.otherCount)}.`,
  'saves-safe-card': (a) =>
    `${El(a.other)} no libera nada a los demás, así que es una carta segura que guardar para otro turno; ${el(a.card)}, no.`,
  'last-card': (a) => `${El(a.card)} es tu última carta y gana la ronda; pasar cuesta una ficha.`,
  'last-chip': (a) => `Pasar te cuesta tu última ficha; ${el(a.card)} no cuesta nada.`,
  'pass-opens-nothing': (a) => `Pasar cuesta una ficha y no abre nada; ${el(a.card)} abre camino a ${yours(a.cards)}.`,
  'pass-costs': (a) =>
    `Pasar cuesta una ficha y te deja con ${cards(a.count)}; ${el(a.card)} es gratis y te deja con ${a.count - 1}.`,
  'pass-fills-pot': (a) =>
    `Aunque pases cerrarás antes que nadie, y los demás van llenando el bote; ${el(a.other)} solo adelanta el final.`,
  'pass-saves-safe-card': (a) =>
    `Si pasas, guardas para otro turno ${el(a.other)}, que no libera nada, y así puedes retener ${el(a.third)} un turno más.`,
  'pass-holds-up': (a) => `Si pasas, guardas ${el(a.other)}, que bloquea ${theirs(a.count)}.`,

  'offer-goes-out': (a) => `Con ${el(a.card)} cierras en este turno; si robas, depende de la suerte.`,
  'offer-completes': (a) => `${El(a.card)} completa tu contrato; sin esa carta te falta una.`,
  'offer-wild': (a) =>
    `${El(a.card)} vale por cualquier carta; si no lo aprovechas, solo te queda esperar a robar otro comodín.`,
  'offer-nearer': (a) => `Con ${el(a.card)} ${lacking(a.count)} para el contrato; sin esa carta, ${a.otherCount}.`,
  'offer-fits': (a) => `${El(a.card)} encaja en un grupo de la mesa; una carta del mazo quizá no.`,
  'offer-matches': (a) => `${El(a.card)} va con ${a.count} de tus cartas; una carta del mazo quizá con ninguna.`,
  'hand-too-small': (a) =>
    `El contrato pide ${cards(a.count)} y tienes ${a.otherCount}: tu mano solo crece si compras.`,
  'last-buys': (a) =>
    `Comprar te da ${cards(a.count)} más para formar grupos, y las compras que guardes en la última ronda no valen nada.`,
  'more-cards': (a) => `Te da ${cards(a.count)} más que la otra opción para formar grupos.`,
  'fewer-cards': (a) =>
    `Ya has bajado el contrato, y robar en vez de quedarte ${el(a.card)} te da ${cards(a.count)} más que quitarte de encima.`,
  'take-is-free': (a) => `Puedes tomar ${el(a.card)} gratis; comprar cuesta un penique.`,
  'offer-cheap': (a) => `${El(a.card)} cuenta solo ${points(a.points)}; una carta del mazo puede contar más.`,

  'buy-adds-cards': (a) =>
    `Ya has bajado el contrato, y comprar ${el(a.card)} te da ${cards(a.count)} más que quitarte de encima.`,
  'contract-in-hand': (a) =>
    `Ya tienes el contrato en la mano, así que comprar ${el(a.card)} es gastar un penique en una carta que no le hace falta.`,
  'round-ending': (a) =>
    `Alguien ha bajado el contrato y tiene solo ${cards(a.otherCount)}; si compras, pueden pillarte con ${cards(a.count)} más.`,
  'buy-no-match': (a) => `Comprar es gastar un penique en ${el(a.card)}, que no alarga ninguno de tus grupos.`,
  'buy-no-nearer': (a) => `Comprar es gastar un penique en ${el(a.card)}, que no te acerca al contrato.`,
  'keeps-buy': (a) =>
    `Tienes ${plural(a.count, { one: '# compra', other: '# compras' })} para ${a.rounds} rondas; si compras ahora, te quedas con ${only(a.count - 1)}.`,
  'buy-costs': (a) =>
    `Comprar ${el(a.card)} cuesta un penique y suma ${points(a.points)} a tu mano; no comprar es gratis.`,
  'take-no-match': (a) => `${El(a.card)} no alarga ninguno de tus grupos; una carta del mazo quizá sí.`,
  'take-no-nearer': (a) => `${El(a.card)} no te acerca al contrato; una carta del mazo quizá sí.`,
  'take-no-lay': (a) => `${El(a.card)} no encaja en ningún grupo de la mesa; una carta del mazo quizá sí.`,

  'keeps-wild': (a) => `${El(a.other)} vale por cualquier carta; ${el(a.card)}, no.`,
  'keeps-contract': (a) =>
    `Sin ${el(a.card)} ${a.count === 0 ? 'sigues teniendo' : `${lacking(a.count)} para`} el contrato; sin ${el(a.other)} ${lacking(a.otherCount)}.`,
  'keeps-lay-off': (a) =>
    `${El(a.other)} encaja en un grupo de la mesa, así que conviene guardar esa carta; ${el(a.card)} no encaja en ninguno.`,
  'throws-twin': (a) =>
    `Tienes ${el(a.card)} por duplicado, y no caben en el mismo grupo; ${el(a.other)} va con ${a.otherCount} de tus cartas.`,
  'keeps-group': (a) => `${El(a.other)} va con ${a.otherCount} de tus cartas; ${el(a.card)}, con ${only(a.count)}.`,
  'throws-spare': (a) =>
    `Tienes ${el(a.card)} por duplicado, y no caben en el mismo grupo; ${el(a.other)}, solo una vez.`,
  'throws-dearer-in-time': (a) =>
    `Alguien ha bajado el contrato y tiene solo ${cards(a.held)}. Si cierra, ${el(a.card)} te suma ${points(a.points)}, y ${el(a.other)}, ${only(a.otherPoints, 'ninguno')}.`,
  'throws-dearer': (a) =>
    `Si te pillan con ${el(a.card)}, cuenta ${points(a.points)}; ${el(a.other)}, ${only(a.otherPoints, 'ninguno')}.`,
  'throws-refused': (a) =>
    `Todos los grupos de su número en la mesa ya tienen ${el(a.card)}, así que no puedes añadir la tuya; aún puede bajarse un grupo para ${el(a.other)}.`,
  'rank-collected': (a) =>
    `En esta ronda otro jugador ha recogido una carta del mismo número que ${el(a.other)}; ninguno ha recogido una como ${el(a.card)}.`,
  'more-to-come': (a) =>
    `Cartas que no ves y que irían con ${el(a.other)}: ${a.otherCount}; con ${el(a.card)}, ${only(a.count)}.`,
  'keeps-more-ranks': (a) =>
    `Sin ${el(a.card)} conservas ${a.count} números distintos, y cualquiera puede encajar en un grupo que se baje después; sin ${el(a.other)}, solo ${a.count - 1}.`,
  'dear-cards-come': (a) =>
    `Nadie ha bajado aún el contrato, y las cartas caras se tiran primero. Es más probable que te ofrezcan pareja para ${el(a.other)}, de ${points(a.otherPoints)}, que para ${el(a.card)}, de ${a.points}.`,
  'rank-unwanted': (a) =>
    `Es más seguro descartar ${el(a.card)}: en esta ronda los demás han tirado o dejado pasar ese número ${plural(a.count, { one: '# vez', other: '# veces' })}, y el que lleva ${el(a.other)}, ${only(a.otherCount)}.`,

  'way-out': () => 'Así cierras en este turno; tras la otra jugada, no puedes.',
  'lays-contract': (a) =>
    `Bajar el contrato quita ${points(a.points)} de tu mano; descartar ${el(a.other)} acaba tu turno sin bajar nada.`,
  'lays-first': (a) =>
    `Así quitas ${points(a.points)} de tu mano, y aún te queda el descarte; descartar ya ${el(a.other)} acaba tu turno.`,
  'wins-wild': (a) => `Con el cambio ganas ${el(a.card)}, que vale por cualquier carta; con la otra jugada, no.`,
  'saves-wild': (a) =>
    `Así guardas ${plural(a.count, { one: '# comodín', other: '# comodines' })} para otro grupo; con la otra jugada, ${only(a.otherCount, 'ninguno')}.`,
  'lays-more-points': (a) =>
    `Así te quedas con ${points(a.points)} en la mano; con la otra jugada, con ${a.otherPoints}.`,
  'lays-more-cards': (a) => `Así te quedas con ${cards(a.count)} en la mano; con la otra jugada, con ${a.otherCount}.`,
  'more-lay-offs': (a) =>
    `Así los grupos de la mesa tienen sitio para ${a.count} de tus cartas; tras la otra jugada, para ${only(a.otherCount)}.`,
  'keeps-together': (a) =>
    `Así te quedas con ${cards(a.count)} que forman parejas o más; con la otra jugada, con ${only(a.otherCount)}.`,
  'keeps-buying': () => 'Una vez bajado el contrato no puedes comprar; si esperas, sí.',
  'opens-no-set': (a) =>
    `La otra jugada pone ${plural(a.count, { one: '# grupo', other: '# grupos' })} más en la mesa, donde los demás pueden añadir sus cartas.`,
  'keeps-more-cards': (a) =>
    `Si esperas, acabas el turno con ${cards(a.count)} para formar un grupo; la otra jugada y un descarte te dejan ${only(a.otherCount)}.`,
  'either-order': () => 'Puedes hacer las dos jugadas en este turno, en cualquier orden.',
} satisfies typeof en;
