import type en from './en.ts';

export default {
  title: 'Copia de seguridad',
  exportTitle: 'Guardar todo en un archivo',
  exportAbout:
    'Tus partidas terminadas y tu progreso, partidas en curso, marcadores, reglas, ajustes, sitios y familias. Consérvalo, o ábrelo en otro dispositivo.',
  keys: 'El archivo contiene las llaves de tus sitios y tus familias. Quien lo tenga puede jugar en tu nombre, así que no lo compartas.',
  export: 'Guardar una copia',
  exported: {
    saved: 'La copia está en tus descargas.',
    partial:
      'La copia está guardada, pero este navegador no abrió su historial, así que pueden faltar partidas terminadas.',
    tooLarge:
      'La copia está guardada, pero es demasiado grande para importarla. Borra partidas antiguas y guarda otra.',
  },
  importTitle: 'Traer una copia',
  importAbout: (megabytes) =>
    `Se añade a lo que hay aquí: nada se pierde ni se duplica. Donde este dispositivo ya tiene un sitio, lo conserva. El límite es de ${megabytes} MB.`,
  choose: 'Elegir una copia',
  holds: {
    finished: 'Partidas terminadas',
    inPlay: 'Partidas en curso',
    daily: 'Repartos del día',
    puzzles: 'Problemas intentados',
    pads: 'Marcadores',
    families: 'Familias',
  },
  import: 'Añadir a este dispositivo',
  imported: (games) => `Se ha añadido la copia. Partidas terminadas nuevas: ${games}.`,
  nothingNew: 'Este dispositivo ya tiene todo lo que hay en la copia.',
  faults: {
    tooLarge: (megabytes) => `El archivo supera el límite de ${megabytes} MB.`,
    newer: 'Esta copia es de un Potluck más nuevo. Recarga la página para actualizarla e inténtalo de nuevo.',
    damaged: (part) => `Una parte de esta copia está dañada o es de un Potluck más nuevo: ${part}.`,
    full: 'Este navegador no tiene espacio para la copia.',
    refused: 'Este navegador no deja que Potluck guarde la copia. La causa puede ser una ventana privada.',
    nothingChanged: 'No se ha cambiado nada.',
  },
} satisfies typeof en;
