import type en from './en.ts';

export default {
  passphrase: 'Contraseña',
  why: 'Este Potluck es privado. Pide la contraseña a quien lo administra.',
  changed: 'La contraseña ha cambiado. Pide la nueva a quien administra este Potluck.',
  once: 'Este dispositivo la recordará. Las personas que invites no la necesitan.',
  goOn: 'Continuar',
} satisfies typeof en;
