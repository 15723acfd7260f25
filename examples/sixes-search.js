// A Sixes bot that searches, measured against casual on the same deals: node examples/sixes-search.js [DEALS]
import { builtInBot, sampleGame, startGame } from 'potluck-cards';

const SAMPLES = 200;
/** The chips a round by which a move must seem to beat strong's, so that luck alone seldom changes it. */
const MARGIN = 0.12;
/** By rank: the ranks that cannot be played until it is. */
const BEHIND = { A: '', 2: 'A', 3: '2A', 4: '32A', 5: '432A', 6: '5432A7JQK', 7: 'JQK', J: 'QK', Q: 'K', K: '' };
const [casual, strong] = ['casual', 'strong'].map((name) => builtInBot(name, { seed: 1 }));

/** A quick policy for every seat: play toward your own cards, or else free as few as you can. */
function ruleOfThumb(match) {
  const priority = new Map();
  for (let seat = 0; seat < match.players; seat++) {
    const { hand } = match.view(seat);
    for (const card of hand) {
      const own = hand.filter((other) => other[1] === card[1] && BEHIND[card[0]].includes(other[0])).length;
      priority.set(`play ${card}`, own || -BEHIND[card[0]].length);
    }
  }
  return (legal) => legal.reduce((best, move) => (priority.get(move) > priority.get(best) ? move : best));
}

/** Guesses the hidden cards many times, plays the round out after each move, and picks the one that leaves most chips. */
function search(view, legal) {
  if (legal.length === 1) return legal[0];
  const usual = strong(view);
  const chips = legal.map((move) => (move === usual ? MARGIN * SAMPLES : 0));
  for (let seed = 0; seed < SAMPLES; seed++) {
    const guess = sampleGame(view, { seed });
    const choose = ruleOfThumb(guess);
    for (const [place, move] of legal.entries()) {
      const match = guess.clone();
      match.play(move);
      while (match.result().rounds < view.round) match.play(choose(match.legalMoves()));
      chips[place] += match.result().scores[view.seat];
    }
  }
  return legal[chips.indexOf(Math.max(...chips))];
}

/** The chips that a bot has after one round against four casual players. */
function chipsAfter(bot, deal) {
  const match = startGame('sixes', { players: 5, rules: { maxRounds: 1 }, seed: deal });
  while (!match.over) match.play((match.toMove === deal % 5 ? bot : casual)(match.view(), match.legalMoves()));
  return match.result().scores[deal % 5];
}

const deals = Number(process.argv[2] ?? 2000);
const gains = Array.from({ length: deals }, (_, deal) => chipsAfter(search, deal) - chipsAfter(casual, deal));
const mean = gains.reduce((sum, gain) => sum + gain) / deals;
const reach = (1.96 * Math.sqrt(gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0))) / deals;
console.log(`Won ${mean.toFixed(2)} ± ${reach.toFixed(2)} chips a round more than casual, on ${deals} deals`);
