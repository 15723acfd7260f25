// A scenario for each sentence of docs/players/sixes.md.
import { describe, expect, test } from 'vitest';
import { makeCard } from '../../core/card.ts';
import { scenario } from '../testing/stacked.ts';
import { sixes } from './index.ts';

const game = (hands, rules, players = 5) => scenario('sixes', players, rules).deal(hands);
const packOf = (rules) => sixes.chance(scenario('sixes', 5, rules).state.board).pool.map(makeCard);
const ranksOf = (cards) => [...new Set(cards.map((card) => card[0]))].join('');

// Seat 2 holds eight diamonds in a row, so the others are soon reduced to passing.
const RUN = ['AC 2C 3C 4C AH 2H 3H 4H', 'AS 2S 3S 4S JC QC KC JH', '6D 7D JD 5D 4D 3D 2D AD', '', ''];

/** Plays on, with each seat's diamonds first, until the round or the game ends. */
function finishRound(it) {
  while (it.view().toMove !== null) {
    const legal = it.legal();
    it.play(`${it.view().toMove} ${legal.find((move) => move.endsWith('D')) ?? legal[0]}`);
  }
  return it;
}

/** After the lead, seats 3 and 4 have nothing to play. */
const blocked = (rules) =>
  game(['5D 7D', '4D', '6D 3D 6C 6H 6S', 'AC 2C 3C 4C AH 2H 3H 4H', 'AS 2S 3S 4S JC QC KC JH'], rules).play(
    '2 play 6D',
  );

describe('the cards', () => {
  test('are forty: A 2 3 4 5 6 7 J Q K in four suits', () => {
    expect([packOf().length, new Set(packOf()).size, ranksOf(packOf())]).toEqual([40, 40, 'A234567JQK']);
  });

  test('are all dealt, eight each, one at a time from the left of seat 0, who deals first', () => {
    const it = scenario('sixes', 5).play(`deck ${packOf().join(' ')}`);
    expect(it.view()).toMatchObject({ dealer: 0, handSizes: [8, 8, 8, 8, 8], scores: [10, 10, 10, 10, 10], pot: 0 });
    expect(it.view(1).hand.toSorted()).toEqual(
      packOf()
        .filter((_, place) => place % 5 === 0)
        .toSorted(),
    );
  });

  test.each([
    [3, [13, 14, 13]],
    [6, [6, 7, 7, 7, 7, 6]],
    [7, [5, 6, 6, 6, 6, 6, 5]],
    [8, [5, 5, 5, 5, 5, 5, 5, 5]],
  ])('among %i go one more to the first seats dealt', (players, handSizes) => {
    expect(game([], {}, players).view().handSizes).toEqual(handSizes);
  });

  test.each([2, 9, 4.5])('are not dealt to %d', (players) => {
    expect(() => scenario('sixes', players)).toThrow('Sixes is for 3 to 8 players');
  });
});

describe('a turn', () => {
  test('begins with whoever holds the 6 of diamonds, who must play it', () => {
    const it = game(['', '', '6D 6H']);
    expect([it.view().toMove, it.legal()]).toEqual([2, ['play 6D']]);
    expect(it.refusal('2 play 6H')).toMatchObject({
      code: 'must-lead',
      message: 'The round starts with the 6 of diamonds',
    });
    expect([it.why('2 pass'), it.why('3 pass')]).toEqual(['must-play', 'not-your-turn']);
  });

  test('is any 6, or the next card above or below a column, and then play goes left', () => {
    const it = game(['6H 5D 7D 4D JD 5C 7S KH', '', '', '', '6D']).play('4 play 6D');
    expect([it.view().toMove, it.legal()]).toEqual([0, ['play 5D', 'play 7D', 'play 6H']]);
    expect(it.refusal('0 play 4D').message).toBe('The 5 of diamonds must be played before the 4 of diamonds');
    expect(it.refusal('0 play JD').message).toBe('The 7 of diamonds must be played before the jack of diamonds');
    expect(it.refusal('0 play 5C').message).toBe('The 6 of clubs must open that column first');
    expect(it.why('0 play 6S')).toBe('not-in-hand');
  });

  test('puts the jack directly above the 7, and the ace at the bottom', () => {
    const it = game(['6D 3D', '7D 2D', 'JD AD', '5D', '4D']);
    it.play('0 play 6D', '1 play 7D', '2 play JD', '3 play 5D', '4 play 4D', '0 play 3D', '1 play 2D', '2 play AD');
    expect(it.view().playable).toEqual(['6C', 'QD', '6H', '6S']);
  });

  test('costs a chip when it is a pass', () => {
    const it = blocked();
    expect(it.legal()).toEqual(['pass']);
    expect(it.play('3 pass').view()).toMatchObject({ scores: [10, 10, 10, 9, 10], pot: 1, toMove: 4 });
  });

  test('cannot be a pass for someone who can play', () => {
    expect(blocked().play('3 pass', '4 pass').refusal('0 pass').message).toBe(
      'You cannot pass while you can play the 5 of diamonds',
    );
  });
});

describe('a round', () => {
  test('is won by the first out of cards, who takes the pot', () => {
    const it = finishRound(game(RUN));
    const passes = [0, 1, 2, 3, 4].map((seat) => it.log.filter((entry) => entry === `${seat} pass`).length);
    const pot = passes.reduce((sum, count) => sum + count);
    expect(pot).toBeGreaterThan(0);
    expect(it.view()).toMatchObject({
      pot: 0,
      scores: passes.map((count, seat) => (seat === 2 ? 10 + pot : 10 - count)),
      lastRound: { out: 2, scored: [0, 0, pot, 0, 0], paid: passes },
    });
  });

  test('is dealt by whoever played the 6 of diamonds in the one before', () => {
    const it = finishRound(game(RUN, { chips: 50 })).play(`deck ${packOf().join(' ')}`);
    expect(it.view(3)).toMatchObject({
      round: 2,
      dealer: 2,
      played: [],
      moves: [],
      hand: expect.arrayContaining(['AC']),
    });
  });
});

describe('the game', () => {
  test('goes on while a player with no chips passes for nothing', () => {
    const it = blocked({ chips: 1 }).play('3 pass', '4 pass', '0 play 5D', '1 play 4D', '2 play 3D', '3 pass');
    expect(it.view()).toMatchObject({ over: false, pot: 2, scores: [1, 1, 1, 0, 0], toMove: 4 });
  });

  test('does not end if the player with no chips wins the pot', () => {
    const it = blocked({ chips: 1 }).play('3 pass');
    Object.assign(it.state.board, { toMove: 3, handSizes: [8, 8, 7, 1, 8] });
    it.state.hands[3] = sixes.handOf([sixes.parseMove('play 5D')]);
    expect(it.play('3 play 5D').view()).toMatchObject({ over: false, scores: [1, 1, 1, 1, 1], due: 'deck' });
  });

  test('is shared by those who tie', () => {
    expect(blocked({ chips: 1, endAtOnce: true }).play('3 pass').view().winners).toEqual([0, 1, 2, 4]);
  });
});

describe('house rules', () => {
  test('chips: from 1 to 100', () => {
    expect(game([], { chips: 100 }).view().scores[0]).toBe(100);
    for (const chips of [0, 101, 2.5, '10']) expect(() => game([], { chips })).toThrow('whole number from 1 to 100');
  });

  test.each([
    [48, 'A23456789JQK', 'JD'],
    [52, 'A23456789TJQK', 'TD'],
  ])('deck: %i has %s', (deck, ranks, aboveNine) => {
    expect(ranksOf(packOf({ deck }))).toBe(ranks);
    const it = game(['6D', '7D', '8D', '9D'], { deck }).play('0 play 6D', '1 play 7D', '2 play 8D', '3 play 9D');
    expect(it.view().playable).toEqual(['6C', '5D', aboveNine, '6H', '6S']);
  });

  test('opener: its rank opens columns, and its diamond leads and deals next', () => {
    const it = game(['6D', '', '', '5D'], { opener: '5' }).play('3 play 5D');
    expect(it.view()).toMatchObject({ playable: ['5C', '4D', '6D', '5H', '5S'], nextDealer: 3 });
  });

  test('payForCardsLeft: losers pay a chip a card, as far as their chips go', () => {
    const [plain, paying] = [false, true].map((payForCardsLeft) =>
      finishRound(game(RUN, { payForCardsLeft, chips: 2 })).view(),
    );
    const left = plain.scores.map((chips, seat) => Math.max(0, chips - plain.handSizes[seat]));
    expect(paying.scores.toSpliced(2, 1)).toEqual(left.toSpliced(2, 1));
    expect(paying.scores).toContain(0);
    expect(paying.scores.reduce((sum, chips) => sum + chips)).toBe(10);
  });

  test('endAtOnce: the last chip ends the game, with the round unfinished and the pot unwon', () => {
    const view = blocked({ chips: 1, endAtOnce: true }).play('3 pass').view();
    expect(view).toMatchObject({ over: true, pot: 1, roundScores: [], lastRound: null, toMove: null });
  });

  test('presets', () => {
    expect(Object.fromEntries(sixes.presets.map(({ title, rules }) => [title, rules]))).toEqual({
      Cinquillo: { opener: '5' },
      'Fan Tan': { deck: 52, opener: '7', payForCardsLeft: true, chips: 30, ante: 1 },
      Sevens: { deck: 52, opener: '7', payForCardsLeft: true, chips: 30 },
    });
  });
});

describe('rules from other published versions', () => {
  test('an ante is paid as the cards are dealt, as far as chips go, and never ends the game by itself', () => {
    expect(game([], { ante: 2 }).view()).toMatchObject({ pot: 10, scores: [8, 8, 8, 8, 8] });
    const it = blocked({ ante: 3, chips: 2, endAtOnce: true }).play('3 pass', '4 pass');
    expect(it.view()).toMatchObject({ pot: 10, scores: [0, 0, 0, 0, 0], over: false, toMove: 0 });
  });

  test('with mayPass a chip buys a pass, but not of the first card', () => {
    expect(game(RUN, { mayPass: true }).why('2 pass')).toBe('must-play');
    const able = (rules) => blocked({ mayPass: true, ...rules }).play('3 pass', '4 pass');
    expect(able().legal()).toEqual(['play 5D', 'play 7D', 'pass']);
    expect(able().play('0 pass').view().scores[0]).toBe(9);
    expect(able({ ante: 1, chips: 1 }).why('0 pass')).toBe('must-play');
  });

  test('leadSuit says whose opener leads and deals next', () => {
    const it = game(['6D', '6S'], { leadSuit: 'S' });
    expect([it.view().nextDealer, it.legal()]).toEqual([1, ['play 6S']]);
    expect(it.play('1 play 6S').view().playable).toEqual(['6C', '6D', '6H', '5S', '7S']);
  });

  test('maxRounds ends the game though everyone has chips', () => {
    const it = finishRound(game(RUN, { maxRounds: 2, chips: 100 }));
    expect(it.view().over).toBe(false);
    expect(finishRound(it.deal(RUN)).view()).toMatchObject({ over: true, round: 2 });
  });
});
