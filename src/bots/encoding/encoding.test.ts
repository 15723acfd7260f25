import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sightOf } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import { makeView } from '../../core/view.ts';
import { findGame, GAME_IDS } from '../../games/index.ts';
import { randomRules } from '../../games/testing/random-rules.ts';
import { decodeMove, encodeMove, encodeView, resumeGame, startGame } from '../../index.ts';
import { playGame, positionsOf, spread } from '../testing/games.ts';
import { ENCODING_VERSION, encode } from './encoding.ts';
import { SEATS } from './fields.ts';
import { encodingOf } from './games.ts';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const refusedAs = (code) => expect.objectContaining({ name: 'Refused', code });

/** The view that the same player would have if everyone moved one seat to the left. */
function movedLeft(view) {
  const next = (seat) => (seat === null ? null : (seat + 1) % view.players);
  const moved = { ...view, moves: view.moves.map((entry) => entry.replace(/^\d+/, (seat) => next(Number(seat)))) };
  for (const key of ['seat', 'toMove', 'dealer', 'nextDealer', 'turn', 'discarder']) moved[key] = next(view[key]);
  for (const key of ['scores', 'paid', 'handSizes', 'down', 'buysLeft', 'pennies']) {
    moved[key] = view[key] && [view[key].at(-1), ...view[key].slice(0, -1)];
  }
  return moved;
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = findGame(id);
  const encoding = encodingOf(id);
  const tables = Array.from({ length: 14 }, (_, seed) => {
    const players = game.players.min + (seed % (game.players.max - game.players.min + 1));
    return { id, players, seed, rules: randomRules(game, players, seededRandom('encoding', seed)) };
  });

  test('any walk through the masks makes a legal move, and a listed move has such a walk', () => {
    const kinds = new Set();
    const faults = [];
    function walk(sight, choose) {
      const steps = [];
      do {
        const allowed = encoding.nextActions(sight, steps);
        const action = choose(allowed, steps.length);
        if (!allowed.includes(action)) throw new Error(`No step ${action} after ${steps}`);
        steps.push(action);
      } while (encoding.moveOf(sight, steps) === null);
      if (encoding.nextActions(sight, steps).length > 0) faults.push(`Steps go on after ${steps}`);
      return encoding.moveOf(sight, steps);
    }
    // `playGame` has the engine check each move.
    function walker(sight, random) {
      for (const move of random.below(4) === 0 ? game.legalMoves(sight) : []) {
        const steps = encoding.stepsOf(sight, move);
        const made = game.makeMove(walk(sight, (_, place) => steps[place]));
        if (made !== game.makeMove(move)) faults.push(`${game.makeMove(move)} became ${made}`);
      }
      const move = walk(sight, (allowed) => allowed[random.below(allowed.length)]);
      kinds.add(game.makeMove(move).split(' ')[0]);
      if (move === game.parseMove(id === 'sixes' ? 'pass' : 'buy') && game.legalMoves(sight).length > 1)
        kinds.add('paid');
      return move;
    }
    for (const table of tables) playGame({ ...table, bots: [walker, 'casual'] });
    expect(faults).toEqual([]);
    const expected = { sixes: 'paid pass play', 'ten-pennies': 'buy decline discard layoff meld paid swap take' };
    expect([...kinds].sort().join(' ')).toBe(expected[id]);
  });

  test('an observation has one length, comes from the view alone, and does not depend on where its seat is', () => {
    expect(game.players.max).toBeLessThanOrEqual(SEATS);
    for (const table of tables) {
      for (const [place, state] of spread(positionsOf(table), 5).entries()) {
        const seat = place % 2 === 0 ? state.board.toMove : place % table.players;
        const view = JSON.parse(JSON.stringify(makeView(game, state, seat)));
        const encoded = encodeView(view);
        expect(encoded.observation).toHaveLength(encoding.observationNames.length);
        expect(encoded.mask.includes(1)).toBe(seat === view.toMove);
        expect(encode(encoding, sightOf(state, seat), []).observation.join()).toBe(encoded.observation.join());
        expect(JSON.stringify(encodeView(movedLeft(view)))).toBe(JSON.stringify(encoded));
      }
    }
  });

  test('the guide gives the start and size of every field and kind of action', () => {
    const guide = read('docs/programmers/learning.md');
    const rowsUnder = (heading) =>
      [
        ...guide
          .split(`### ${heading}\n`)[1]
          .split('\n#')[0]
          .matchAll(/^\| (\d+) \| (\d+) \| (.*?) \|/gm),
      ].flatMap(([, start, size, names]) =>
        names.split(', ').map((name, place) => `${Number(start) + place * size} ${size} ${name.slice(1, -1)}`),
      );
    const rowsOf = (names) => {
      const heads = names.map((name) => name.split(' ')[0]);
      return [...new Set(heads)].map(
        (head) => `${heads.indexOf(head)} ${heads.filter((each) => each === head).length} ${head}`,
      );
    };
    expect([...rowsUnder('Every observation'), ...rowsUnder(`An observation of ${game.title}`)]).toEqual(
      rowsOf(encoding.observationNames),
    );
    expect(rowsUnder(`The actions of ${game.title}`)).toEqual(rowsOf(encoding.actionNames));
  });

  test('this version gives what its example holds', () => {
    const example = JSON.parse(read(`fixtures/encoding/version-${ENCODING_VERSION}-${id}.json`));
    expect(encoding).toMatchObject({ observationNames: example.observationNames, actionNames: example.actionNames });
    for (const { view, steps, move, ...encoded } of example.decisions) {
      expect(encodeView(view, steps)).toEqual(encoded);
      expect(encodeMove(view, move).slice(0, steps.length)).toEqual(steps);
      expect(decodeMove(view, encodeMove(view, move))).toBe(move);
    }
  });
});

/** The numbers that are not 0, by name. */
function named(view, steps) {
  const { observationNames } = encodingOf(view.game);
  const { observation } = encodeView(view, steps);
  return Object.fromEntries(observation.flatMap((value, place) => (value ? [[observationNames[place], value]] : [])));
}
const only = (numbers, pattern) => Object.fromEntries(Object.entries(numbers).filter(([name]) => pattern.test(name)));

test('an observation of Sixes shows what each seat passed on', () => {
  const view = {
    ...startGame('sixes', { players: 3, seed: 1 }).view(1),
    moves: ['0 play 6D', '1 play 7D', '2 pass', '0 play 6S'],
  };
  expect(only(named(view), /^(passedOn|suitsPlayed)/)).toEqual({
    ...Object.fromEntries(['5D', 'JD', '6C', '6H', '6S'].map((card) => [`passedOn 1 ${card}`, 1])),
    ...{ 'suitsPlayed 0 D': 1, 'suitsPlayed 2 D': 1, 'suitsPlayed 2 S': 1 },
  });
});

describe('in Ten Pennies', () => {
  const view = {
    ...startGame('ten-pennies', { players: 2, rules: { swapWilds: true, decks: 2, buys: null }, seed: 1 }).view(1),
    ...{ toMove: 1, turn: 1, phase: 'play', upcard: '4C', scores: [90_000, 5], down: [true, true] },
    moves: ['0 buy', '1 discard 9S', '0 buy', '0 discard 4C', '1 decline'],
    hand: ['KH', 'JK', '3C', '3D'],
    sets: ['KC KD KS', '5C 5D 5S', 'KC KS JK'].map((set) => set.split(' ')),
    setOwners: [0, 0, 1],
  };
  const { actionNames } = encodingOf('ten-pennies');
  const namesOf = (move) => encodeMove(view, move).map((action) => actionNames[action]);

  test('a set is chosen by its rank and its place among those of that rank', () => {
    expect(namesOf('layoff 3 KH')).toEqual(['layoff KH', 'set 2']);
    expect(namesOf('layoff 2 JK')).toEqual(['layoff JK', 'rank 5', 'set 1']);
    expect(namesOf('swap 3 KH JK')).toEqual(['swap KH', 'set 2', 'wild JK']);
    expect(namesOf('meld 3D JK 3C')).toEqual(['meld 3D', 'meld JK', 'meld 3C', 'endMeld']);
  });

  test('an observation shows the steps so far, the cards seen bought, no limit as -1, and no number past 32,767', () => {
    const numbers = named(view, encodeMove(view, 'swap 3 KH JK').slice(0, 2));
    expect(only(numbers, /^(building|picked|target[RS]|targets 2|known|discarded|buysLeft|scores)/)).toEqual({
      ...{ 'building swap': 1, 'picked KH': 1, 'targetRank K': 1, 'targetSet 2': 1 },
      ...{ 'targets 2 C': 1, 'targets 2 S': 1, 'targets 2 wilds': 1 },
      ...{ 'known 1 9': 1, 'discarded 0 9': 1, 'discarded 1 4': 1 },
      ...{ 'buysLeft 0': -1, 'buysLeft 1': -1, 'scores 0': 5, 'scores 1': 32_767 },
    });
  });

  test('the library refuses steps outside the mask, and illegal moves', () => {
    const steps = encodeMove(view, 'layoff 3 KH');
    expect([[], steps.slice(0, 1), steps].map((some) => decodeMove(view, some))).toEqual([null, null, 'layoff 3 KH']);
    for (const bad of [[0], [-1], [999], [`${steps[0]}`], [...steps, steps[1]], steps[0]]) {
      expect(() => decodeMove(view, bad)).toThrow(refusedAs('bad-action'));
      expect(() => encodeView(view, bad)).toThrow(refusedAs('bad-action'));
    }
    expect(() => encodeMove(view, 'layoff 2 KH')).toThrow(refusedAs('wrong-rank'));
    expect(() => decodeMove({ ...view, toMove: 0 }, steps)).toThrow(refusedAs('not-your-turn'));
  });
});

test.each(['sixes', 'ten-pennies-house-rules'])(
  "the end of %s has a spectator's observation, and no action",
  (name) => {
    const view = resumeGame(read(`fixtures/records/${name}.json`)).view(null);
    expect(encodeView(view).mask).not.toContain(1);
    expect(named(view)).toMatchObject({ 'seated 0': 1, round: view.round });
    expect(only(named(view), /^hand /)).toEqual({});
  },
);
