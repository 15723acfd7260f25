// A Sixes bot that plays in its longest suit, measured against four random players: node examples/sixes-bot.js
import { builtInBot, startGame } from 'potluck-cards';

/** @type {import('potluck-cards').Bot<'sixes'>} */
function longestSuit(view, legal) {
  const heldInSuit = (move) => view.hand.filter((card) => card.at(-1) === move.at(-1)).length;
  return legal.reduce((best, move) => (heldInSuit(move) > heldInSuit(best) ? move : best));
}

const random = builtInBot('random', { seed: 1 });
let wins = 0;
for (let seed = 0; seed < 200; seed++) {
  const match = startGame('sixes', { players: 5, seed });
  while (!match.over) {
    const bot = match.toMove === 0 ? longestSuit : random;
    match.play(bot(match.view(), match.legalMoves()));
  }
  if (match.result().winners.includes(0)) wins++;
}
console.log(`Won ${wins} of 200 games`);
