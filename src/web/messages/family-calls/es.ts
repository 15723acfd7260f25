import type en from './en.ts';

export default {
  tellMe: 'Avísame cuando se abra una mesa',
  about: 'Este dispositivo también te avisará cuando te toque en las mesas de la familia.',
} satisfies typeof en;
