export default {
  passphrase: 'Passphrase',
  why: 'This Potluck is private. Ask whoever runs it for the passphrase.',
  changed: 'The passphrase has changed. Ask whoever runs this Potluck for the new one.',
  once: 'This device will remember it. The people you invite do not need it.',
  goOn: 'Continue',
};
