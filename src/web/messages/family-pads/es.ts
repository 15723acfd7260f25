import type en from './en.ts';

export default {
  realCards: 'Cartas de verdad',
  keepScore: (game) => `Llevar el marcador: ${game}`,
  inRound: (game, round) => `${game} · ronda ${round}`,
  follow: 'Seguir',
  guest: 'Invitado',
  seeResult: 'Ver el resultado',
  openOwn: 'Abrir el marcador en este dispositivo',
  seeThere: 'Verla allí',
  sending: (family) => `Enviando a ${family}…`,
  followed: (family) => `${family} puede seguir esta partida.`,
  counted: (family) => `Esta partida cuenta en la clasificación de ${family}.`,
  reopened: (family) => `Hasta que vuelva a acabar, ${family} cuenta esta partida como terminada antes de tiempo.`,
  struck: (family) => `Un organizador de ${family} ha anulado esta partida.`,
  behind: (family) => `${family} guarda la versión de esta partida de otro dispositivo.`,
  unsent: (family) => `Guardada aquí. Se enviará a ${family} cuando haya conexión.`,
  notMember: (family) => `Esta partida es de ${family}. Se enviará cuando abras aquí su página como miembro.`,
  refused: (family, why) => `${family} no pudo recibir esta partida, así que solo se guarda aquí. (${why})`,
} satisfies typeof en;
