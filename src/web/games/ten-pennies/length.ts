// The figures are fitted to games between casual bots. `npm run bench -- length flow` measures how far out they are.
import { packOf } from '../../../games/ten-pennies/pack.ts';
import type { TenPenniesRules } from '../../../games/ten-pennies/rules.ts';
import { contractSize, naturalsNeeded, type Terms, termsOf, wildRanks } from '../../../games/ten-pennies/terms.ts';
import type { Length } from '../../screens/house-rules/minutes.ts';

/** Four fits: a round's moves and its turns, and the same where twins may share a set. */
type Fits = readonly [number, number, number, number];

/** The most that there can be for each turn's draw that the stock holds. */
const PER_DRAW: Fits = [2.32, 1.43, 5.57, 2.49];

/** What makes a round longer or shorter, with its weight in the logarithm of each fit. Other rules made no difference. */
const causes = (players: number, rules: TenPenniesRules, terms: Terms): [number, Fits][] => [
  [1, [2.74, 2.51, 2.89, 2.39]],
  [Math.log(players), [0.56, 0.38, 0.43, 0.06]],
  [Math.log(rules.decks), [0.22, 0.31, -0.06, -0.1]],
  [contractSize(terms), [0.05, 0.08, 0.05, 0.11]],
  [naturalsNeeded(terms.sizes[0], terms), [0.19, 0.26, 0.08, 0.18]],
  [wildRanks(terms).length - 1, [-0.41, -0.56, -0.27, -0.32]],
  [+rules.limitLayoffs, [0.02, 0.02, -0.04, -0.07]],
  [rules.cardsDealt - 11, [0.01, -0.03, -0.01, -0.09]],
  [rules.turnDraws - 1, [0.41, 0.15, 0.13, -0.12]],
  [Math.min(3, (rules.buys ?? 99) / rules.contracts.length), [-0.02, -0.08, -0.01, -0.1]],
  [rules.buyDraws, [0.03, 0.01, -0.01, -0.06]],
  [+rules.freeDiscard, [-0.13, -0.22, -0.04, -0.07]],
  [+rules.swapWilds, [-0.2, -0.28, -0.17, -0.14]],
];

export function lengthOf(players: number, rules: TenPenniesRules): Length {
  const { contracts, duplicates, decks, cardsDealt, restocks, turnDraws } = rules;
  const draws = ((packOf(decks).length - players * cardsDealt) * (restocks + 1)) / turnDraws;

  function inRound(fit: number, round: number): number {
    const weighed = causes(players, rules, termsOf(rules, round)).map(([size, fits]) => size * fits[fit]);
    // A round ends when someone goes out or the stock does, so the two rates add up.
    return 1 / (Math.exp(-sum(weighed)) + 1 / (PER_DRAW[fit] * draws));
  }

  const mean = (fit: number): number => sum(contracts.map((_, index) => inRound(fit, index + 1))) / contracts.length;
  const first = duplicates && decks > 1 ? 2 : 0;
  return {
    rounds: contracts.length,
    moves: mean(first),
    turns: mean(first + 1),
    // With duplicates more of the moves are melds and lay-offs, which no offer follows.
    seconds: { person: 6, bot: duplicates ? 1.45 : 2.45 },
  };
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each);
