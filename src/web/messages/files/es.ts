import type en from './en.ts';

export default {
  unreadable: 'No se ha podido abrir el archivo.',
  tooLarge: 'El archivo supera el límite de 20 MB.',
  empty: 'El archivo está vacío.',
  cutShort: 'El archivo no es JSON válido: se corta antes de tiempo.',
  notJsonAt: (line, column) => `El archivo no es JSON válido: mira la línea ${line}, columna ${column}.`,
  unknownGame: 'Es de un juego que Potluck no conoce.',
  unknownRule: (nearest) => `Tiene una regla de la casa que Potluck no conoce. La más parecida es «${nearest}».`,
} satisfies typeof en;
