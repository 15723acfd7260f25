import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { makeView } from '../core/view.ts';
import { findGame } from '../games/index.ts';
import { scenario } from '../games/testing/stacked.ts';
import { contrast } from './contrast.ts';
import { findBot } from './index.ts';
import { choicesIn } from './testing/contrasts.ts';

describe.each(['sixes', 'ten-pennies'])('%s', (id) => {
  const game = findGame(id);
  const random = seededRandom('rivals');
  const choose = (level, state) => game.makeMove(findBot(game, level)(sightOf(state, state.board.toMove), random));
  const pairs = choicesIn(id, { games: 9, each: 60, special: [] })
    .map((state) => ({ state, better: choose('strong', state), other: choose('random', state) }))
    .filter(({ better, other }) => better !== other);
  const ask = ({ state, ...moves }) => contrast({ view: makeView(game, state, state.board.toMove), ...moves });

  test('a good move seldom lacks a fact in its favour', () => {
    expect(pairs.length).toBeGreaterThan(200);
    expect(pairs.filter((pair) => ask(pair).code === 'no-simple-reason').length / pairs.length).toBeLessThan(0.02);
  });

  test('hidden cards never change a reason', () => {
    for (const pair of pairs) {
      const state = game.clone(pair.state);
      const others = [...state.hands.keys()].filter((seat) => seat !== state.board.toMove);
      const hidden = [...others.flatMap((seat) => game.cardsIn(state.hands[seat])), ...state.stock];
      const draw = () => hidden.splice(random.below(hidden.length), 1)[0];
      for (const seat of others) state.hands[seat] = game.handOf(game.cardsIn(state.hands[seat]).map(draw));
      state.stock = state.stock.map(draw);
      expect(ask({ ...pair, state })).toEqual(ask(pair));
    }
  });
});

test.each([
  [null, 'play 6C', 'play 6H', 'not-seated'],
  [2, 'play 6C', 'play 6H', 'not-your-turn'],
  [1, 'play 6S', 'play 6H', 'not-in-hand'],
  [1, 'play 6C', 'pass', 'must-play'],
  [1, 'play 6C', 'buy', 'bad-move'],
])('seat %s is refused a reason for %s over %s: %s', (seat, better, other, code) => {
  const { view } = scenario('sixes', 5).deal(['6D', '6C 6H', '6S']).play('0 play 6D');
  expect(() => contrast({ view: view(seat), better, other })).toThrow(expect.objectContaining({ code }));
});

test('it loads neither the networks nor the search, so that a screen can call it', () => {
  const loaded = new Set([new URL('./contrast.ts', import.meta.url).href]);
  for (const file of loaded) {
    for (const [, path] of readFileSync(new URL(file), 'utf8').matchAll(
      /^(?:import|export) \{[^}]*\} from '(\.[^']*)'/gm,
    )) {
      loaded.add(new URL(path, file).href);
    }
  }
  expect([...loaded].some((file) => file.endsWith('/plans.ts'))).toBe(true);
  expect([...loaded].filter((file) => /(network|search|weights|expert)[^/]*$/.test(file))).toEqual([]);
});
