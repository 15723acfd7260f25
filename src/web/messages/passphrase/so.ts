import type en from './en.ts';

export default {
  passphrase: 'Erayga sirta',
  why: 'Potluck-kan waa mid gaar ah. Erayga sirta weydii qofka maamula.',
  changed: 'Erayga sirta waa la beddelay. Kan cusub weydii qofka maamula Potluck-kan.',
  once: 'Qalabkani wuu xasuusan doonaa. Dadka aad casuunto uma baahna.',
  goOn: 'Sii wad',
} satisfies typeof en;
