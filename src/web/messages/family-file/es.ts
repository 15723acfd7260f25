import type en from './en.ts';

export default {
  keepCopy: 'Guardar una copia',
  exportWhy:
    'Un solo archivo guarda los miembros, los ajustes y todas las partidas terminadas. Cualquier servidor de Potluck puede importarlo. No contiene enlaces, así que no deja entrar a nadie aquí.',
  export: 'Exportar la familia',
  csv: 'Clasificación para hoja de cálculo (CSV)',
  import: 'Importar una familia',
  importWhy:
    'Trae una familia desde otro servidor, con todas sus partidas. Necesitas el archivo que guarda «Exportar la familia», en sus ajustes.',
  chooseFile: 'Elegir el archivo',
  holds: (members, games) => `Miembros: ${members}. Partidas terminadas: ${games}.`,
  whoAreYou: '¿Qué miembro eres?',
  choose: 'Elige…',
  others:
    'Tú organizarás la familia. Envía a los demás el nuevo enlace: cada uno pide entrar con su propio nombre, y tú lo apruebas.',
  bringIn: 'Importar',
  sent: (sent, games) => `Partidas enviadas: ${sent} de ${games}. Deja esta página abierta.`,
  columns: {
    game: 'Juego',
    name: 'Jugador',
    played: 'Jugadas',
    won: 'Ganadas',
    averageScore: 'Puntuación media',
    penniesWon: 'Monedas ganadas',
    penniesLost: 'Monedas perdidas',
    streak: 'Victorias seguidas',
    bestStreak: 'Mejor racha',
    withBots: 'Con bots',
    withStandIn: 'Un bot sustituyó',
    endedEarly: 'Terminadas antes',
  },
} satisfies typeof en;
