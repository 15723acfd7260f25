import type en from './en.ts';

export default {
  title: 'Televisor',
  typeCode: 'Escribe el código de un móvil',
  whereCode: 'En el móvil, abre una mesa o tu familia y elige «Televisor».',
  code: 'Código',
  erase: 'Borrar',
  show: 'Ver',
  dropped: 'Esta pantalla se ha desconectado. Necesita un código nuevo.',
  leave: 'Desconectar',
  leaveThis: '¿Desconectar esta pantalla?',
  scan: 'Escanea para sentarte',
  freeSeat: 'Asiento libre',
  nextGame: 'La próxima partida aparecerá aquí.',
  won: 'Ganadas',
  played: 'Jugadas',

  openThere: 'En el navegador del televisor, abre',
  thenType: 'Después escribe este código',
  lasts: (minutes) => `Sirve para una pantalla durante ${minutes} minutos. Un televisor nunca muestra una mano.`,
  expired: 'El código ha caducado.',
  newCode: 'Código nuevo',
  handOnly: 'Ver solo mi mano',
  wholeTable: 'Ver la mesa',
  putOut: 'Desconectar todos los televisores',
  putOutDone: 'Se han desconectado todos los televisores.',
} satisfies typeof en;
