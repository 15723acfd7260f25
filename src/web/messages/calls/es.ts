import type en from './en.ts';

export default {
  title: 'Notificaciones',
  callMe: 'Avísame cuando me toque',
  about:
    'Para las mesas en línea que no estés mirando. También cuando empieza una partida y antes de que se acabe tu tiempo.',
  question: '¿Quieres un aviso cuando empiece la partida y cuando te toque?',
  shortQuestion: '¿Te avisamos cuando te toque?',
  accept: 'Avísame',
  notNow: 'Ahora no',
  turningOn: 'Activando…',
  turnedOn: 'Notificaciones activadas. Las horas de silencio están en el menú.',
  notAllowed: 'Tu navegador debe permitir las notificaciones. Inténtalo de nuevo y elige Permitir.',
  failed:
    'Este navegador no ha podido activar las notificaciones. Revisa la conexión e inténtalo fuera de una ventana privada.',
  unsent: 'El servidor aún no tiene tus últimos cambios. Se enviarán de nuevo.',
  quietHours: 'Horas de silencio',
  from: 'Desde',
  to: 'Hasta',
  quietAbout: 'Si después aún te toca, te avisamos entonces. El reloj del turno sigue corriendo.',
  obstacles: {
    insecure: 'Las notificaciones necesitan una dirección que empiece por https, y este servidor no la tiene.',
    oldIos: 'Las notificaciones necesitan iOS 16.4 o posterior.',
    homeScreen: 'En un iPhone o iPad, Potluck debe estar antes en tu pantalla de inicio.',
    unsupported: 'Este navegador no puede mostrar notificaciones de Potluck.',
    blocked: 'Las notificaciones de Potluck están bloqueadas. Permítelas en los ajustes del navegador o del teléfono.',
    serverOff: 'Este servidor no envía notificaciones.',
  },
  showHow: 'Ver cómo',
  homeScreen: 'Pantalla de inicio',
  steps: [
    'Sin salir de esta página, toca el botón Compartir del navegador.',
    'Elige «Añadir a pantalla de inicio».',
    'Abre Potluck desde su nuevo icono. Tus sitios van contigo.',
    'Toca allí «Avísame».',
  ],
  ifNoSeat: (button) =>
    `Si allí faltan tus sitios, o ya tienes el icono, copia este enlace. En la aplicación, toca «${button}» al pie de la primera pantalla.`,
  keepPrivate: 'No envíes esta página a nadie: quien tenga su enlace puede jugar por ti.',
  pasteLink: 'Pega el enlace',
  pasteAbout: 'Una invitación, o el enlace que trae tus sitios del navegador.',
  notALink: 'Ese no es un enlace a una mesa ni a tus sitios.',
  bring: 'Abrir',
} satisfies typeof en;
