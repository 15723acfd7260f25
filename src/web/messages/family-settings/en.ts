export default {
  youAre: (name: string) => `You are ${name}`,
  renew: {
    title: 'Make a new private link',
    text: 'Your old private link and your other devices stop working. This device keeps your place and your seats.',
    action: 'Make it',
  },
  renewed: 'You have a new private link. Save it in place of the old one.',
  leave: {
    title: 'Leave the family',
    text: 'You lose your seats at its tables, and can come back only as someone new. Your finished games stay.',
    action: 'Leave',
  },
  organiser: 'Organiser',
  noDevice: 'No device',
  name: 'Name',
  add: {
    title: 'Add someone with no device',
    text: 'Their games with real cards count in the standings. If they get a device, an organiser can let it in.',
    action: 'Add',
  },
  rename: 'Rename',
  promote: 'Make an organiser',
  promoteText: (name: string) =>
    `${name} will be able to let devices in, change and remove members, correct games and delete the family. You stay an organiser until you end your own role.`,
  demote: 'End the organiser’s role',
  demoteText: (name: string) => `${name} stays a member. Only an organiser can give the role back.`,
  merge: 'Merge with another member',
  mergeText: (name: string) =>
    `For someone who joined twice. The member you choose keeps their name, and gets the games, seats, devices and role of ${name}. This cannot be undone.`,
  samePersonAs: (name: string) => `${name} is the same person as`,
  mergeAction: 'Merge',
  remove: 'Remove from the family',
  removeText: (name: string) =>
    `${name} loses their place and their seats. Their finished games stay. This cannot be undone. To stop them joining again as someone new, replace the family’s link afterwards.`,
  organising: 'For organisers',
  usualGame: 'Usual game and rules',
  renameFamily: 'Rename the family',
  timeZone: 'Use my time zone',
  timeZoneText: (old: string, own: string) =>
    `The family’s time zone decides which year a game belongs to. It changes from ${old} to ${own}.`,
  replaceLink: {
    title: 'Replace the family’s link',
    text: 'Nobody can join by the old link again. Members stay, and their bookmarks and private links go on working.',
    action: 'Replace',
  },
  linkReplaced: 'The link is replaced. “Invite someone” has the new one.',
  closeTable: {
    title: 'Close the table',
    text: 'A table that has not started is emptied. A game under way is ended early, and cannot be carried on.',
    action: 'Close it',
  },
  delete: {
    title: 'Delete the family',
    text: 'Its members, games and standings are deleted for everyone. This cannot be undone.',
    action: 'Delete',
  },
  deleteSure: (family: string) => `Yes, delete ${family} for good`,
};
