export default {
  keepCopy: 'Keep a copy',
  exportWhy:
    'One file holds the members, the settings and every finished game. Any Potluck server can import it. It holds no links, so it lets nobody in here.',
  export: 'Export the family',
  csv: 'Standings for a spreadsheet (CSV)',
  import: 'Import a family',
  importWhy:
    'Bring a family here from another server, with all its games. You need the file that “Export the family” saves, in its settings.',
  chooseFile: 'Choose the file',
  holds: (members: number, games: number) => `Members: ${members}. Finished games: ${games}.`,
  whoAreYou: 'Which member are you?',
  choose: 'Choose…',
  others:
    'You become the organiser. Send the others the family’s new link: each asks to be let in under their own name, and you approve.',
  bringIn: 'Import',
  sent: (sent: number, games: number) => `Games sent: ${sent} of ${games}. Keep this page open.`,
  columns: {
    game: 'Game',
    name: 'Player',
    played: 'Played',
    won: 'Won',
    averageScore: 'Average score',
    penniesWon: 'Pennies won',
    penniesLost: 'Pennies lost',
    streak: 'Wins in a row',
    bestStreak: 'Most wins in a row',
    withBots: 'With bots',
    withStandIn: 'A bot stood in',
    endedEarly: 'Ended early',
  },
};
