export default {
  title: 'Backup',
  exportTitle: 'Save everything in one file',
  exportAbout:
    'Your finished games and progress, games in play, score pads, rules, settings, seats and families. Keep it safe, or open it on another device.',
  keys: 'The file holds the keys to your seats and families. Whoever has it can play as you, so do not share it.',
  export: 'Save a backup',
  exported: {
    saved: 'The backup is with your downloads.',
    partial: 'The backup is saved, but this browser would not open its history, so finished games may be missing.',
    tooLarge: 'The backup is saved, but it is too large to import. Delete some old games, and save another.',
  },
  importTitle: 'Bring in a backup',
  importAbout: (megabytes: number) =>
    `It is added to what is here: nothing is lost or doubled. Where this device has a seat already, it keeps that one. The limit is ${megabytes} MB.`,
  choose: 'Choose a backup',
  holds: {
    finished: 'Finished games',
    inPlay: 'Games in play',
    daily: 'Daily deals',
    puzzles: 'Puzzles tried',
    pads: 'Score pads',
    families: 'Families',
  },
  import: 'Add to this device',
  imported: (games: number) => `The backup has been added. New finished games: ${games}.`,
  nothingNew: 'This device already has all that is in the backup.',
  faults: {
    tooLarge: (megabytes: number) => `The file is larger than the limit of ${megabytes} MB.`,
    newer: 'This backup is from a newer Potluck. Reload the page to update it, and try again.',
    damaged: (part: string) => `Part of this backup is damaged, or from a newer Potluck: ${part}.`,
    full: 'This browser has no room for the backup.',
    refused: 'This browser does not let Potluck store the backup. A private window may be the cause.',
    nothingChanged: 'Nothing was changed.',
  },
};
