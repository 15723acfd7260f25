import { describe, expect, it } from 'vitest';
import { JOKER, parseCards } from '../../core/card.ts';
import { sightOf } from '../../core/game.ts';
import { makeView } from '../../core/view.ts';
import { tenPennies as game } from '../../games/ten-pennies/index.ts';
import { laidSet } from '../../games/ten-pennies/set.ts';
import { declineAll, tenPennies } from '../../games/testing/stacked.ts';
import { FeatureList } from '../feature-list.ts';
import { findBot, think } from '../index.ts';
import { playGame, positionsOf } from '../testing/games.ts';
import { buyPrice } from './buy-price.ts';
import { FEATURE_COUNTS, Features } from './features.ts';
import { LayoffSpace } from './grouped-hand.ts';
import { Situation } from './situation.ts';
import { mayThrowWild } from './spare-wilds.ts';
import { describeOffered } from './table-features.ts';

describe.each(['casual', 'strong', 'expert:100'])('%s', (bot) => {
  const moveIn = (position) => think({ bot, view: position.view(position.view().toMove), seed: 's' });
  const lastRound = (contract, more) => ({ contracts: [contract], ...more });

  it('keeps a joker, and its pair, when it has odd cards to throw', () => {
    const position = declineAll(tenPennies({ hands: ['JK 4C 4D 3C 5D 6H 7S 8C 9D TH QS'], next: 'KC JD' }));
    expect(moveIn(position)).toMatch(/^discard [356789TJQ][CDHS]$/);
  });

  it('lays its contract rather than sit on a dear hand, when another seat is nearly out', () => {
    const hands = ['3C 3D 3H 4C 4D 4H 5C 5D 5H 5S 8H', 'KC KD KH QC QD JK 6C 7D 9H TS 8C'];
    const position = declineAll(tenPennies({ hands, next: '6S 9D JD' }));
    position.play('0 meld 3C 3D 3H / 4C 4D 4H / 5C 5D 5H 5S').play('0 discard 8H');
    expect(moveIn(declineAll(position))).toMatch(/^meld/);
  });

  it('buys the card that completes its contract in the last round', () => {
    const hands = ['KC KD KH KS 9C 9D 9H 3C 5D 6H 7S'];
    expect(moveIn(tenPennies({ rules: lastRound([4, 4]), hands, next: '9S' }))).toBe('buy');
  });

  it('does not spend a buy on a card of no use', () => {
    expect(moveIn(tenPennies({ hands: ['KC KD KH 9C 9D 4H 4S 3C 5D 6H 7S'], next: 'QS' }))).toBe('decline');
  });

  it('buys when its hand is too small for the contract', () => {
    const hands = ['KC KD KH KS 9C 9D 9H 3C 3D 3H 7S'];
    expect(moveIn(tenPennies({ rules: lastRound([4, 4, 3, 3]), hands, next: 'QS' }))).toBe('buy');
  });

  it('in whole games, throws a joker only if it fits nowhere and the round is well on, and ends its rounds', () => {
    const play = findBot(game, bot, 0);
    const watched = (sight, random) => {
      const move = play(sight, random);
      if (move.kind !== 'discard' || move.card !== JOKER || sight.hand.length === 1) return move;
      expect(game.legalMoves(sight).filter(({ kind, card }) => kind === 'layoff' && card === JOKER)).toEqual([]);
      expect(sight.board.down.includes(true) || sight.board.restocksLeft === 0).toBe(true);
      return move;
    };
    const outs = new Map();
    for (let seed = 0; seed < 3; seed++) {
      const onPosition = ({ board }) => board.lastRound && outs.set(board.lastRound, board.lastRound.out);
      playGame({ id: 'ten-pennies', players: 4, bots: [watched], seed, onPosition });
    }
    expect([...outs.values()].filter((out) => out !== null).length / outs.size).toBeGreaterThan(0.75);
  });
});

describe('house rules that the bots ask the engine about', () => {
  it.each([
    [false, 0],
    [true, 1],
  ])('with buyOwnDiscard %s, the networks are told that %i others may buy a thrown joker', (buyOwnDiscard, buyers) => {
    const position = tenPennies({ players: 2, rules: { buyOwnDiscard }, hands: ['JK'] });
    const sight = sightOf(declineAll(position).play('0 discard JK').state, 1);
    const list = new FeatureList(6);
    const situation = new Situation();
    situation.beliefs.read(sight);
    describeOffered(list, sight, situation, JOKER);
    expect([...list.values.slice(0, 2)]).toEqual([1, buyers]);
  });

  it.each([
    [true, [0, 2, 0], true],
    [false, [Infinity, Infinity, Infinity], false],
  ])('with limitLayoffs %s, sets have space for %j wilds', (limitLayoffs, spaces, mayThrow) => {
    const dealt = (limit) => {
      const rules = { contracts: [[3]], wildLimits: [limit], limitLayoffs };
      return sightOf(declineAll(tenPennies({ rules, hands: ['JK'] })).state, 0);
    };
    const space = (limit, cards) => {
      const { terms } = dealt(limit).board;
      return new LayoffSpace().read([laidSet(1, parseCards(cards), terms)], terms).wilds;
    };
    expect([space(1, 'KC KD JK'), space(3, 'KC KD JK'), space(0, 'KC KD KH')]).toEqual(spaces);
    // No meld may hold a wild, so a joker is worth keeping only if it can be laid off later.
    const sight = dealt(0);
    expect(mayThrowWild(sight, sight.hand, false, new LayoffSpace())).toBe(mayThrow);
  });
});

it('prices a buy by the rounds to come and the buys left', () => {
  const { board } = sightOf(tenPennies().state, 0);
  const price = (round, buysLeft) => buyPrice({ ...board, round }, buysLeft);
  expect(price(1, 3)).toBeGreaterThan(price(1, 10));
  expect(price(1, 5)).toBeGreaterThan(price(6, 5));
  expect([price(7, 1), price(1, null)]).toEqual([0, 0]);
});

it.each([
  ['waiting', false],
  ['down', true],
])('the %s network reads every feature', (name, down) => {
  const sight = sightOf(declineAll(tenPennies()).state, 0);
  const features = new Features();
  features.describeRound(sight);
  features.describeAction(sight, 'discard', 1);
  features.describeSets(sight, []);
  features.describeHand(sight, sight.hand, 0, down, sight.hand[0]);
  expect(4 * Math.ceil(features.list.length / 4)).toBe(FEATURE_COUNTS[name]);
});

it('expert plays much the same when every card counts ten times as much', () => {
  const standard = game.resolveRules(4, {});
  const points = Object.fromEntries(Object.entries(standard.points).map(([rank, each]) => [rank, 10 * each]));
  const rules = { ...standard, points };
  const expert = findBot(game, 'expert');
  const sights = positionsOf({ id: 'ten-pennies', players: 4 }, ({ board }) => board.phase === 'play').map((state) =>
    sightOf(state, state.board.toMove),
  );
  const moveIn = (sight) => game.makeMove(expert(sight));
  const same = sights.filter((sight) => moveIn(sight) === moveIn({ ...sight, board: { ...sight.board, rules } }));
  expect(same.length / sights.length).toBeGreaterThan(0.9);
});

it('plain expert follows its networks whatever the seed, and expert:N searches', () => {
  const views = positionsOf({ id: 'ten-pennies', players: 4 }, ({ board }) => board.round > 4).map((state) =>
    makeView(game, state, state.board.toMove),
  );
  const differs = (bot, view) => think({ bot, view, seed: 'a' }) !== think({ bot: 'expert', view, seed: 'b' });
  expect(views.some((view) => differs('expert', view))).toBe(false);
  expect(views.some((view) => differs('expert:300', view))).toBe(true);
});
