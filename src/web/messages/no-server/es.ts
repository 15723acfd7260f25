import type en from './en.ts';

export default {
  title: 'Aquí las partidas se quedan en este dispositivo',
  why: 'Este Potluck no tiene servidor, así que no puede reunir varios móviles en una mesa. Puedes jugar contra los bots, pasar este dispositivo de mano en mano o llevar la cuenta con cartas de verdad.',
  linkTitle: 'Este enlace no se puede abrir aquí',
  linkWhy:
    'Lleva a una partida en línea, y este Potluck no tiene servidor para eso. Pide un enlace nuevo a quien te lo envió. Mientras tanto, puedes jugar contra los bots o pasar este dispositivo de mano en mano.',
  playHere: 'Jugar en este dispositivo',
} satisfies typeof en;
