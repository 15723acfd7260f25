// The figures are fitted to games between casual bots. `npm run bench -- length` measures how far out they are.
import type { SixesRules } from '../../../games/sixes/house-rules.ts';
import type { Length } from '../../screens/house-rules/minutes.ts';

/** Until someone has no chips. The opener and its suit made no difference. */
const roundsOf = (players: number, { chips, deck, ante, payForCardsLeft, endAtOnce, mayPass }: SixesRules): number =>
  0.7 +
  (payForCardsLeft ? 0.089 * chips ** 1.42 * (1 + ante) ** -0.47 : 0.133 * chips ** 1.64 * (1 + ante) ** -0.75) *
    (deck / 40) ** -1.4 *
    players ** -0.12 *
    (endAtOnce ? 0.76 : 1) *
    (mayPass ? 0.42 : 1);

export const lengthOf = (players: number, rules: SixesRules): Length => ({
  // Near the most rounds, some games stop there and some sooner.
  rounds: (roundsOf(players, rules) ** -3 + (rules.maxRounds ?? Number.POSITIVE_INFINITY) ** -3) ** (-1 / 3),
  moves: rules.deck,
  turns: rules.deck * (1 - 0.04 * players),
  seconds: { person: 4, bot: 1.1 },
});
