import type en from './en.ts';

export default {
  title: 'En este dispositivo',
  offline: {
    ready: 'Listo para jugar sin conexión.',
    fetching: 'Aún no está listo para jugar sin conexión. Sigue conectado un poco más.',
    failed: 'No está listo para jugar sin conexión: la descarga no terminó. Se volverá a intentar.',
    insecure: 'Para jugar sin conexión hace falta una dirección que empiece por https.',
    unavailable: 'Este navegador no deja que Potluck funcione sin conexión.',
  },
  kept: 'Este navegador ha aceptado conservar tus marcadores y tus sitios.',
  mayErase: 'Este navegador puede borrar tus marcadores y tus sitios si queda poco espacio.',
  erasesSoon: 'Safari borra tus marcadores y tus sitios tras 7 días sin una visita.',
  copies: 'Por seguridad, guarda una copia.',
  addByHand:
    'O añade Potluck a tu pantalla de inicio, donde sí se conservan: toca Compartir y luego «Añadir a pantalla de inicio» (en un Mac, «Añadir al Dock»). Allí empieza vacío, así que trae tu copia.',
  backup: 'Copia de seguridad',
  openLink: 'Abrir un enlace copiado',
  add: 'Añadir a la pantalla de inicio',
} satisfies typeof en;
