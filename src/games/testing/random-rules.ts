import { Refused } from '../../core/refusal.ts';

const between = (random, min, max) => min + random.below(max - min + 1);

/** Values are kept small, so that games are short. */
function randomValue(rule, rounds, random) {
  const small = (spread) => between(random, rule.min, Math.min(rule.max, rule.min + spread));
  switch (rule.kind) {
    case 'flag':
      return random.below(2) === 0;
    case 'choice':
      return rule.options[random.below(rule.options.length)];
    case 'count':
      return rule.orNull && random.below(4) === 0 ? null : small(5);
    case 'count-by-round':
      return Array.from({ length: rounds }, () => small(3));
    case 'counts-by-round':
      return Array.from({ length: rounds }, () => Array.from({ length: between(random, 1, 3) }, () => small(2)));
    case 'count-by-rank':
      return { A: small(30), 7: small(30), JK: small(30) };
  }
}

/** Playable house rules, drawn from the game's own schema. */
export function randomRules(game, players, random) {
  for (;;) {
    const rounds = between(random, 1, 3);
    const chosen = Object.entries(game.houseRules)
      .filter(([, rule]) => rule.kind === 'counts-by-round' || random.below(3) > 0)
      .map(([name, rule]) => [name, randomValue(rule, rounds, random)]);
    try {
      return game.resolveRules(players, Object.fromEntries(chosen));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
}
