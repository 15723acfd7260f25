// Positions and records from seeded games between bots.
import { playGame } from './play-game.ts';

export { playGame };

/** Copies of the states that `wanted` picks out of one game. */
export function positionsOf(options, wanted = () => true) {
  const states = [];
  playGame({ ...options, onPosition: (state, game) => wanted(state, game) && states.push(game.clone(state)) });
  return states;
}

/** At most `count` of the items, evenly spread. */
export const spread = (items, count) => items.filter((_, place) => place % Math.ceil(items.length / count) === 0);

/** Pearson's statistic for `counts` against `weights`, less its mean, in standard deviations. */
export function misfit(counts, weights) {
  const total = (values) => [...values].reduce((sum, value) => sum + value);
  const scale = total(counts.values()) / total(weights.values());
  const squares = total(
    [...weights].map(([key, weight]) => ((counts.get(key) ?? 0) - scale * weight) ** 2 / (scale * weight)),
  );
  return (squares - (weights.size - 1)) / Math.sqrt(2 * Math.max(1, weights.size - 1));
}

export function tally(times, draw) {
  const counts = new Map();
  for (let time = 0; time < times; time++) {
    const key = draw();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** Every way to share distinct cards among places that hold `sizes`. */
export function* everyDeal(cards, sizes, hands = sizes.map(() => [])) {
  if (cards.length === 0) yield hands;
  for (let place = 0; place < sizes.length && cards.length > 0; place++) {
    if (hands[place].length < sizes[place])
      yield* everyDeal(cards.slice(1), sizes, hands.with(place, [...hands[place], cards[0]]));
  }
}

export const keyOf = (hands) => hands.map((cards) => cards.toSorted((a, b) => a - b).join()).join('/');
