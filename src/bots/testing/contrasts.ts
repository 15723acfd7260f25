// Checks the facts that `contrast` gives over many seeded positions, against a game's own table of claims.
import { expect } from 'vitest';
import { sightOf } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import { makeView } from '../../core/view.ts';
import { findGame } from '../../games/index.ts';
import { randomRules } from '../../games/testing/random-rules.ts';
import { contrast } from '../contrast.ts';
import { findBot } from '../index.ts';
import { positionsOf, spread } from './games.ts';

/** Positions with a choice from games under the standard rules, under random house rules, and under each of `special`. */
export function choicesIn(id, { games, each, special }) {
  const game = findGame(id);
  const random = seededRandom('contrasts', id);
  // It throws wilds away and forgets to lay cards, as no bot does.
  const careless = (sight, luck) => findBot(game, luck.below(4) === 0 ? 'random' : 'casual')(sight, luck);
  return Array.from({ length: games }, (_, seed) => {
    const players = game.players.min + (seed % 4);
    const rules = special[seed] ?? (seed % 3 === 0 ? {} : randomRules(game, players, random));
    const hasChoice = (state) => game.legalMoves(sightOf(state, state.board.toMove)).length > 1;
    return spread(positionsOf({ id, players, rules, seed, bots: [careless, 'strong', 'casual'] }, hasChoice), each);
  }).flat();
}

/**
 * Each claim is given a view and two moves, the better first. It returns the details that the fact must have if its
 * sentence is true of them, and otherwise something falsy. Returns how often each code was given.
 */
export function checkClaims(claims, questions) {
  const counts = {};
  const faults = [];
  for (const { view, better, other } of questions) {
    const { code, details, message } = contrast({ view, better, other });
    counts[code] = (counts[code] ?? 0) + 1;
    const fault = (what) =>
      faults.push(`${what}: ${view.hand}; ${view.sets?.join('/')}; ${better}; ${other}; ${message}`);
    if (/undefined|NaN|Infinity|-\d|\b0 (more|cards)/.test(message)) fault('badly worded');
    if (code === 'no-simple-reason') continue;
    const expected = claims[code](view, better, other, details);
    const sorted = (fields) => JSON.stringify(Object.entries(fields).sort());
    if (!expected || sorted(expected) !== sorted(details)) fault(`untrue, ${JSON.stringify(expected)}`);
    const isTie = code === 'alike' || code === 'either-order';
    if (!isTie && claims[code](view, other, better, details)) fault('as true of the other move');
  }
  expect(faults.slice(0, 10)).toEqual([]);
  return counts;
}

/** No fact reads the last round, and parsing its moves for every question would take most of the time. */
export const viewOfMover = (game, state) => ({ ...makeView(game, state, state.board.toMove), lastRound: null });
