export default {
  unreadable: 'The file could not be opened.',
  tooLarge: 'The file is larger than the limit of 20 MB.',
  empty: 'The file is empty.',
  cutShort: 'The file is not valid JSON: it stops too soon.',
  notJsonAt: (line: string, column: string) => `The file is not valid JSON: look at line ${line}, column ${column}.`,
  unknownGame: 'It is for a game that Potluck does not know.',
  unknownRule: (nearest: string) => `It has a house rule that Potluck does not know. The nearest is “${nearest}”.`,
};
