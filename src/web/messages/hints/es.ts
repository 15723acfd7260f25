import { pluralIn } from '../../data/languages.ts';
import { el } from '../cards/spanish-article.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const points = (count: number): string => plural(count, { one: '# punto', other: '# puntos' });

const holdsBack = ({ keep, count }: { keep: string; count: number }): string =>
  `Guarda ${el(keep)}: bloquea ${plural(count, { one: '# carta', other: '# cartas' })} que no tienes.`;

export default {
  reasons: {
    'goes-out': () => 'Puedes cerrar en este turno.',
    'expert-choice': () => 'Es lo que haría el bot más fuerte.',
    'must-pass': () => 'No tienes carta que jugar.',
    'fills-pot': () => 'Aun así cerrarás antes que nadie, y los demás van llenando el bote.',
    'only-card': () => 'Es la única carta que puedes jugar.',
    'opens-way': ({ count }) => `Abre camino a ${count} de tus cartas.`,
    'holds-back': holdsBack,
    'holds-all-back': holdsBack,
    'frees-nothing': () => 'No libera ninguna carta a los demás.',
    'buy-wild': () => 'Es un comodín.',
    'buy-match': ({ count }) => `Va con ${count} de tus cartas.`,
    'buy-cards': () => 'Trae dos cartas más.',
    'take-wild': () => 'Es un comodín, y es gratis.',
    'take-fits': () => 'Puedes añadirla a un grupo.',
    'take-match': ({ count }) => `Es gratis, y va con ${count} de tus cartas.`,
    'frees-wild': () => 'Con el comodín puedes bajar más cartas.',
    'already-down': () => 'Ya has bajado el contrato, y comprar añade cartas de las que librarse.',
    'no-match': () => 'No alargaría ninguno de tus grupos.',
    'save-buys': ({ count, rounds }) =>
      `Tienes ${plural(count, { one: '# compra', other: '# compras' })} para ${rounds + 1} rondas.`,
    'meets-contract': (about) => `Cumplen el contrato y quitan ${points(about.points)} de tu mano.`,
    'sheds-points': (about) => `Así quitas ${points(about.points)} de tu mano.`,
    'odd-card': (about) => `Es tu única carta de ese número, y cuenta ${points(about.points)}.`,
    'spare-twin': () => 'Tienes otra igual, y no pueden ir en el mismo grupo.',
    'dearest-card': (about) => `Cuenta ${points(about.points)}, y ninguna carta tuya cuenta más.`,
  },
} satisfies typeof en;
