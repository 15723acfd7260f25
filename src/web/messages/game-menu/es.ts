import type en from './en.ts';

export default {
  howToPlay: 'Cómo se juega',
  carryOnLater: 'Ir al inicio y seguir luego',
  end: 'Terminar la partida',
  endTitle: '¿Terminar la partida ya?',
  endText: 'Gana quien vaya por delante. Se guardan la clasificación y el registro.',
  notEnded: 'No se ha podido terminar la partida. Vuelve a intentarlo.',
  noGame: 'Aquí no hay partida',
  noGameWhy: {
    missing:
      'Esta partida se borró o se empezó en otro navegador. Las partidas contra bots se quedan en el dispositivo donde empezaron.',
    damaged: 'Esta partida guardada está dañada o viene de un Potluck más nuevo.',
  },
  gameOver: 'Esta partida ha terminado',
  gameOverWhy: 'Su registro está guardado, así que puedes repasarla.',
} satisfies typeof en;
