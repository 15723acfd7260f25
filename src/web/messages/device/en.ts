export default {
  title: 'On this device',
  offline: {
    ready: 'Ready to play offline.',
    fetching: 'Not ready to play offline yet. Stay connected a little longer.',
    failed: 'Not ready to play offline: the download did not finish. It will be tried again.',
    insecure: 'Playing offline needs an address that starts with https.',
    unavailable: 'This browser does not let Potluck work offline.',
  },
  kept: 'This browser has agreed to keep your score pads and seats.',
  mayErase: 'This browser may erase your score pads and seats if space runs low.',
  erasesSoon: 'Safari erases your score pads and seats after 7 days without a visit.',
  copies: 'To be safe, save a backup.',
  addByHand:
    'Or add Potluck to your Home Screen, where they are kept: tap Share, then “Add to Home Screen” (on a Mac, “Add to Dock”). It starts empty there, so bring in your backup.',
  backup: 'Backup',
  openLink: 'Open a copied link',
  add: 'Add to Home Screen',
};
