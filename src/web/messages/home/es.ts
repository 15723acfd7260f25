import type en from './en.ts';

export default {
  tagline: 'Juegos de cartas para toda la familia.',
  about: {
    'ten-pennies': 'Forma grupos, compra las cartas que te faltan y cierra antes que nadie.',
    sixes: 'Sube y baja desde los seises. ¿No puedes? Paga al bote.',
  },
  playBots: 'Jugar con bots',
  lineUp: (players, rules) => `${players} jugadores · ${rules}`,
  invite: 'Invitar a la familia',
  inviteHow: (min, max) => `En línea, de ${min} a ${max}`,
  setUp: 'Preparar',
  guided: 'Ronda guiada',
  rules: 'Reglas',
  againstBots: 'Contra bots:',
  pad: 'Marcador',
  padAbout: '¿Juegas con cartas de verdad? Aquí se llevan las cuentas.',
  replays: 'Repeticiones',
  replaysAbout: 'Repasa una partida terminada y mira qué era mejor.',
  promise: 'Sin cuentas, sin anuncios, sin rastreo y sin dinero real.',
  licences: 'Licencias',
  carryOn: 'Seguir jugando',
  news: { waiting: 'sin empezar', yourTurn: 'te toca', over: 'terminada', gone: 'ya no existe' },
  round: (round) => `ronda ${round}`,
  places: { device: 'Este dispositivo', online: 'En línea' },
  daysAgo: (days) => ['hoy', 'ayer'][days] ?? `hace ${days} días`,
  showAll: (count) => `Ver las ${count}`,
  showFewer: 'Ver menos',
  forget: {
    device: { title: '¿Borrar esta partida?', text: 'No se podrá recuperar.', action: 'Borrar' },
    online: {
      title: '¿Olvidar esta mesa?',
      text: 'La mesa sigue, pero este navegador pierde su sitio. El anfitrión puede darte un enlace nuevo.',
      action: 'Olvidar',
    },
  },
} satisfies typeof en;
