import type en from './en.ts';

export default {
  asks: (name) => `${name} pide retirar esa jugada.`,
  youAsk: 'Has pedido retirar tu jugada.',
  waitingFor: (names) => `Falta que lo acepte: ${names}.`,
  allow: 'Permitir',
  refuse: 'Se queda',
  drop: 'Déjalo',
} satisfies typeof en;
