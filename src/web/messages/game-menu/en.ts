export default {
  howToPlay: 'How to play',
  carryOnLater: 'Go home, and carry on later',
  end: 'End the game',
  endTitle: 'End the game now?',
  endText: 'Whoever leads now wins. The standings and the record are kept.',
  notEnded: 'The game could not be ended. Try again.',
  noGame: 'No game here',
  noGameWhy: {
    missing:
      'This game was deleted, or was started in another browser. Games against bots stay on the device where they began.',
    damaged: 'This saved game is damaged, or comes from a newer Potluck.',
  },
  gameOver: 'This game is over',
  gameOverWhy: 'Its record is kept, so you can go through it again.',
};
