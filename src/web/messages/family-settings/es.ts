import type en from './en.ts';

export default {
  youAre: (name) => `Eres ${name}`,
  renew: {
    title: 'Crear otro enlace privado',
    text: 'Tu enlace privado anterior y tus otros dispositivos dejan de funcionar. Este conserva tu lugar y tus sitios.',
    action: 'Crearlo',
  },
  renewed: 'Tienes un enlace privado nuevo. Guárdalo en lugar del anterior.',
  leave: {
    title: 'Dejar la familia',
    text: 'Pierdes tus sitios en sus mesas y solo podrás volver como alguien nuevo. Tus partidas terminadas se quedan.',
    action: 'Salir',
  },
  organiser: 'Organiza',
  noDevice: 'Sin dispositivo',
  name: 'Nombre',
  add: {
    title: 'Añadir a alguien sin dispositivo',
    text: 'Sus partidas con cartas de verdad cuentan en la clasificación. Si consigue un dispositivo, un organizador puede dejarlo entrar.',
    action: 'Añadir',
  },
  rename: 'Cambiar el nombre',
  promote: 'Dar el papel de organizar',
  promoteText: (name) =>
    `${name} podrá dejar entrar dispositivos, cambiar y quitar miembros, corregir partidas y borrar la familia. Tú sigues organizando hasta que dejes el papel.`,
  demote: 'Quitar el papel de organizar',
  demoteText: (name) => `${name} sigue siendo miembro. Solo un organizador puede devolverle el papel.`,
  merge: 'Fusionar con otro miembro',
  mergeText: (name) =>
    `Para quien se unió dos veces. El miembro que elijas conserva su nombre y recibe las partidas, los sitios, los dispositivos y el papel de ${name}. No se puede deshacer.`,
  samePersonAs: (name) => `${name} es la misma persona que`,
  mergeAction: 'Fusionar',
  remove: 'Quitar de la familia',
  removeText: (name) =>
    `${name} pierde su lugar y sus sitios. Sus partidas terminadas se quedan. No se puede deshacer. Para que no vuelva a unirse como alguien nuevo, cambia después el enlace de la familia.`,
  organising: 'Para organizadores',
  usualGame: 'Juego y reglas habituales',
  renameFamily: 'Cambiar el nombre de la familia',
  timeZone: 'Usar mi zona horaria',
  timeZoneText: (old, own) =>
    `La zona horaria de la familia decide a qué año pertenece una partida. Cambia de ${old} a ${own}.`,
  replaceLink: {
    title: 'Cambiar el enlace de la familia',
    text: 'Nadie podrá unirse ya con el enlace anterior. Los miembros se quedan, y sus marcadores y enlaces privados siguen funcionando.',
    action: 'Cambiar',
  },
  linkReplaced: 'El enlace se ha cambiado. El nuevo está en «Invitar a alguien».',
  closeTable: {
    title: 'Cerrar la mesa',
    text: 'Una mesa sin empezar se vacía. Una partida en juego se termina antes de tiempo y no se puede continuar.',
    action: 'Cerrarla',
  },
  delete: {
    title: 'Borrar la familia',
    text: 'Sus miembros, partidas y clasificaciones se borran para todos. No se puede deshacer.',
    action: 'Borrar',
  },
  deleteSure: (family) => `Sí, borrar ${family} para siempre`,
} satisfies typeof en;
