import { expect, it } from 'vitest';
import { RANKS } from '../core/card.ts';
import { sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { makeView } from '../core/view.ts';
import { findGame } from '../games/index.ts';
import { tenPennies } from '../games/testing/stacked.ts';
import { hint } from './hint.ts';
import { findBot } from './index.ts';
import { explain as explainSixes } from './sixes/explain.ts';
import { explain as explainTenPennies } from './ten-pennies/explain.ts';
import { positionsOf, spread } from './testing/games.ts';

// Each reason is checked here against the view alone, in notation, sharing no code with what gives it.
const rank = (card) => (card === 'JK' ? card : card[0]);
const cardsOf = (move) => move.split(' ').filter((word) => word.length === 2 && !/^\d+$/.test(word));
const points = (view, cards) => cards.reduce((sum, card) => sum + view.rules.points[rank(card)], 0);
const wild = (view, card) => view.wildRanks.includes(rank(card));
const ofRank = (view, card) => view.hand.filter((held) => rank(held) === rank(card));
const group = (view, cards) => (view.rules.duplicates ? cards : [...new Set(cards)]).length;
const lengthens = (view, card) =>
  group(view, [...ofRank(view, card), card]) > Math.max(1, group(view, ofRank(view, card)));

/** The cards that wait for this one, nearest first in each direction. */
function runsBehind({ rules }, card) {
  const missing = { 40: '89T', 48: 'T', 52: '' }[rules.deck];
  const column = RANKS.slice(0, 13).filter((name) => !missing.includes(name));
  const [place, opener] = [column.indexOf(card[0]), column.indexOf(rules.opener)];
  const runs = [
    place <= opener ? column.slice(0, place).reverse() : [],
    place >= opener ? column.slice(place + 1) : [],
  ];
  return runs.map((run) => run.map((name) => name + card[1]));
}
const behind = (view, card, own) =>
  runsBehind(view, card)
    .flat()
    .filter((other) => view.hand.includes(other) === own).length;

const waitsForOthers = (view, card) =>
  runsBehind(view, view.rules.opener + card[1])
    .flat()
    .concat(view.rules.opener + card[1])
    .filter((other) => !view.hand.includes(other) && !view.played.includes(other))
    .some((other) => runsBehind(view, other).flat().includes(card));

function endsWithSeatOut(game, from, move) {
  const state = game.clone(from);
  const { toMove, rounds } = state.board;
  game.apply(state, game.parseMove(move));
  while (state.board.toMove === toMove && state.board.phase === 'play') {
    game.apply(state, findBot(game, 'strong')(sightOf(state, toMove), seededRandom('out')));
  }
  return state.board.rounds > rounds && state.board.lastRound.out === toMove;
}

const TRUTHS = {
  'goes-out': ({ game, state, move }) => endsWithSeatOut(game, state, move),
  'must-pass': ({ legal }) => legal.join() === 'pass',
  'fills-pot': ({ view, legal }) =>
    legal.length > 1 &&
    view.handSizes.filter((cards) => cards <= view.hand.length).length === 1 &&
    view.hand.every((card) => !waitsForOthers(view, card)),
  'only-card': ({ legal }, { card }) => legal.filter((move) => move !== 'pass').join() === `play ${card}`,
  'opens-way': ({ view }, { card, count }) => behind(view, card, true) === count,
  'holds-back': ({ view, legal }, { card, keep, count }) =>
    keep !== card && legal.includes(`play ${keep}`) && behind(view, keep, false) === count,
  'holds-all-back': ({ view, legal, move }, { keep, count }) =>
    move === 'pass' && legal.includes(`play ${keep}`) && behind(view, keep, false) === count,
  'frees-nothing': ({ view }, { card }) => runsBehind(view, card).every(([next]) => !next || view.hand.includes(next)),
  'buy-wild': ({ view, move }, { card }) => move === 'buy' && wild(view, card),
  'buy-match': ({ view, move }, { card, count }) =>
    move === 'buy' && lengthens(view, card) && group(view, ofRank(view, card)) === count,
  'buy-cards': ({ view, move }) =>
    move === 'buy' && ((view.seat === view.turn ? view.rules.ownBuyDraws : null) ?? view.rules.buyDraws) === 2,
  'take-wild': ({ view, move }, { card }) => move === 'take' && wild(view, card),
  'take-fits': ({ game, state, move }, { card }) => {
    const after = game.clone(state);
    game.apply(after, game.parseMove(move));
    const legal = game.legalMoves(sightOf(after, after.board.toMove)).map(game.makeMove);
    return legal.some((next) => next.startsWith('layoff') && next.endsWith(card));
  },
  'take-match': ({ view, move }, { card, count }) =>
    move === 'take' && lengthens(view, card) && group(view, ofRank(view, card)) === count,
  'frees-wild': ({ view, move }, details) =>
    move.endsWith(`${details.card} ${details.wild}`) && wild(view, details.wild),
  'already-down': ({ view, move }) => move === 'decline' && view.down[view.seat],
  'no-match': ({ view, move }, { card }) => move === 'decline' && !wild(view, card) && !lengthens(view, card),
  'save-buys': ({ view, move }, { count, rounds }) =>
    move === 'decline' &&
    count === view.buysLeft[view.seat] &&
    rounds > 0 &&
    view.round + rounds === view.rules.contracts.length,
  'meets-contract': ({ view, move }, details) =>
    !view.down[view.seat] && points(view, cardsOf(move)) === details.points,
  'sheds-points': ({ view, move }, details) => view.down[view.seat] && points(view, cardsOf(move)) === details.points,
  'odd-card': ({ view }, details) =>
    ofRank(view, details.card).length === 1 && points(view, [details.card]) === details.points,
  'spare-twin': ({ view }, { card }) =>
    !view.rules.duplicates && !wild(view, card) && view.hand.filter((held) => held === card).length > 1,
  'dearest-card': ({ view }, details) =>
    points(view, [details.card]) === details.points &&
    view.hand.every((held) => points(view, [held]) <= details.points),
};

const TABLES = [
  ['sixes', 5, {}],
  ['sixes', 3, { deck: 52, opener: '7' }],
  ['sixes', 4, { mayPass: true, leadSuit: 'S', chips: 30, maxRounds: 6 }],
  ['ten-pennies', 4, {}],
  ['ten-pennies', 4, { twosWildFrom: 1, ownBuyDraws: 1, freeDiscard: true, swapWilds: true }],
  ['ten-pennies', 2, { contracts: [[3, 3]], acesAndTwosWildFrom: 1, wildLimits: [0], restocks: 0 }],
  ['ten-pennies', 3, { contracts: [[3, 3], [5]], duplicates: true, acesAndTwosWildFrom: 2, buys: null }],
];

// Bots never leave a card that can be laid off, but a player who moves at random does.
const botsFor = (rules) => (rules.freeDiscard ? ['casual', 'strong', 'random'] : undefined);

function* positions(count) {
  for (const [id, players, rules] of TABLES) {
    const game = findGame(id);
    for (const state of spread(positionsOf({ id, players, rules, bots: botsFor(rules) }), count)) {
      const sight = sightOf(state, state.board.toMove);
      yield {
        game,
        state,
        sight,
        view: makeView(game, state, sight.seat),
        legal: game.legalMoves(sight).map(game.makeMove),
      };
    }
  }
}

function expectTrue(position, { code, details, message }) {
  const { view, move } = position;
  const subject = cardsOf(move)[0] ?? view.discards?.at(-1);
  const holds = code === 'expert-choice' || TRUTHS[code](position, details);
  const sound = (details.card ?? subject) === subject && details.count !== 0 && /^[^\n]{10,100}$/.test(message);
  if (!holds || !sound)
    expect.fail(`${move}: "${message}" is not true of ${JSON.stringify({ ...view, moves: [], lastRound: null })}`);
}

it('whatever the move, its reason is true of the position; and every reason is used', () => {
  const used = new Set();
  for (const position of positions(800)) {
    const { game, sight, legal } = position;
    for (const move of legal) {
      const reason = (game.id === 'sixes' ? explainSixes : explainTenPennies)(sight, game.parseMove(move));
      expectTrue({ ...position, move }, reason);
      used.add(reason.code);
    }
  }
  expect([...used].sort()).toEqual([...Object.keys(TRUTHS), 'expert-choice'].sort());
});

it('a hint is a legal move with a true reason, and seldom a vague one', () => {
  const codes = [...positions(100)].map((position) => {
    const { game, sight, view } = position;
    const { move, reason } = hint({ view, seed: 's', effort: 0.02 });
    expect(game.check(sight, game.parseMove(move))).toBeNull();
    expectTrue({ ...position, move }, reason);
    return reason.code;
  });
  expect(codes.filter((code) => code === 'expert-choice').length / codes.length).toBeLessThan(0.1);
});

it('advises a seat that the offer has yet to reach as it would once those before had declined', () => {
  const position = tenPennies({
    rules: { contracts: [[4, 4]] },
    hands: ['', '', 'KC KD KH KS 9C 9D 9H 3C 5D 6H 7S'],
    next: '9S',
  });
  const early = hint({ view: position.view(2), seed: 's' });
  expect(early).toMatchObject({ move: 'buy', reason: { code: 'buy-match', details: { card: '9S', count: 3 } } });
  expect(hint({ view: position.play('0 decline', '1 decline').view(2), seed: 's' })).toEqual(early);
});

it('refuses a seat that has no move, and a spectator', () => {
  const position = tenPennies().play('0 decline');
  expect(() => hint({ view: position.view(0), seed: 's' })).toThrow("It is seat 1's move");
  expect(() => hint({ view: position.view(), seed: 's' })).toThrow('A spectator has no move');
});
