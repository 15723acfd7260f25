import type en from './en.ts';

export default {
  unreadable: 'No se ha podido abrir el archivo.',
  tooLarge: 'El archivo supera el límite de 20 MB.',
  empty: 'El archivo está vacío.',
  seems: {
    picture: 'Esto parece una imagen.',
    pdf: 'Esto parece un PDF.',
    media: 'Esto parece un vídeo o una grabación de sonido.',
    document: 'Esto parece un documento o una hoja de cálculo.',
    archive: 'Esto parece un archivo comprimido, como un ZIP. Descomprímelo primero.',
    webPage: 'Esto parece una página web.',
    csv: 'Esto parece una tabla para hoja de cálculo (CSV).',
    text: 'Esto parece texto sin formato.',
    other: 'Esto parece un archivo de otro programa.',
    rules: 'Son unas reglas de la casa, que se abren en «Reglas de la casa» al preparar una partida.',
    backup: 'Esto es una copia de seguridad, que se abre en «Copia de seguridad», en los ajustes.',
    pad: 'Esto es un marcador, que se abre en «Marcador», en la página de inicio.',
    family: 'Esto es el archivo de una familia, que se abre donde se crea una página familiar.',
    json: 'Esto es JSON, pero no de los que guarda Potluck.',
    record: 'Esto es el registro de una partida, que se abre en «Repeticiones», en la página de inicio.',
  },
  wanted: {
    backup: 'Una copia es el archivo .json que guarda «Guardar una copia».',
    rules: 'Las reglas de la casa se abren desde el archivo .json que crea «Guardar en un archivo».',
    pad: 'El marcador necesita el archivo .json que guarda «Exportar para Potluck (JSON)» o «Exportar todo».',
    record: 'Una repetición necesita el registro de una partida: el archivo .json que guarda «Descargar el registro».',
  },
  cutShort: 'El archivo no es JSON válido: se corta antes de tiempo.',
  notJsonAt: (line, column) => `El archivo no es JSON válido: mira la línea ${line}, columna ${column}.`,
  unknownGame: 'Es de un juego que Potluck no conoce.',
} satisfies typeof en;
