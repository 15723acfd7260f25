import { describe, expect, it } from 'vitest';
import { listOf } from '../core/linked-list.ts';
import { seededRandom } from '../core/random.ts';
import { findGame } from '../games/index.ts';
import { largestHand } from '../games/ten-pennies/rules.ts';
import { randomRules } from '../games/testing/random-rules.ts';
import * as changes from './changes.ts';
import { makePadFile, readPadFile } from './pad-file.ts';
import { countIn, sheetOf } from './sheet.ts';
import { buy, hands, lead, out, padOf, pass, simulate } from './testing/pads.ts';

const figures = ({ scores, pot, paid, rounds, roundScores, over, winners, buysLeft, pennies, won }) => ({
  ...{ scores, pot, paid, rounds, over, winners, buysLeft, pennies, won },
  roundScores: listOf(roundScores),
});

describe('beside simulated games', () => {
  const tables = [
    ['ten-pennies', [2, 3, 4, 5, 6, 7, 8], {}],
    ['ten-pennies', [2, 5], { contracts: [[3, 3], [4], [4, 4]], duplicates: true, buys: 5 }],
    ['ten-pennies', [3, 4], { buys: null, restocks: 0, points: { 2: 5, A: 15, JK: 25 } }],
    ['sixes', [3, 4, 5, 6, 7, 8], {}],
    ['sixes', [3, 5, 8], { deck: 52, opener: '7', payForCardsLeft: true, chips: 30 }],
    ['sixes', [4, 5, 7], { endAtOnce: true, chips: 4 }],
    ...['ten-pennies', 'sixes'].flatMap((id) =>
      [3, 3, 4, 4, 5, 6, 7, 8].map((players, seed) => [
        id,
        [players],
        randomRules(findGame(id), players, seededRandom('pad', seed)),
      ]),
    ),
  ];
  it.each(tables)('%s for %j with %j has the engine’s figures after every entry', (game, counts, rules) => {
    for (const players of counts) {
      for (let seed = 0; seed < 3; seed++) {
        const whole = simulate(game, players, rules, seed, (pad, table, dealt) => {
          const sheet = sheetOf(pad);
          expect(figures(sheet.ledger)).toEqual(figures(dealt));
          expect(sheet.setAside.size).toBe(0);
          expect(sheet.rounds[table.round - 1].dealer).toBe(table.dealer);
          if (!table.lastRound) return;
          const { round, out, scored, paid } = table.lastRound;
          expect(sheet.rounds[round - 1]).toMatchObject({ paid, outcome: { out, scored } });
          if (game === 'sixes') return;
          for (const [seat, hand] of table.lastRound.hands.entries()) {
            expect(hand.length).toBeLessThanOrEqual(
              largestHand(pad.rules, countIn(sheet.rounds[round - 1], 'buy', seat)),
            );
          }
        });
        expect(sheetOf(whole).ledger.over).toBe(true);
        expect(readPadFile(makePadFile([whole]))).toEqual([whole]);
      }
    }
  });
});

it.each(['ten-pennies', 'sixes'])('stops a game of %s early with the figures that a table would have', (id) => {
  const game = findGame(id);
  simulate(id, 4, {}, 1, (pad, board) => {
    if (board.over) return;
    const ended = game.parseBoard(JSON.parse(JSON.stringify(game.makeBoard(board))));
    game.endEarly(ended);
    const sheet = sheetOf(changes.append({ kind: 'stop' })(pad));
    expect(figures(sheet.ledger)).toEqual(figures(ended));
    expect(sheet).toMatchObject({ over: true, leaders: game.leaders(ended) });
  });
});

describe('Ten Pennies', () => {
  const twoRounds = { contracts: [[3], [4]], buys: 2 };
  const played = padOf('ten-pennies', 3, [buy(1), hands('', 'K 3', 'JK'), buy(1), hands('A', '', '9 9')], twoRounds);

  it('scores typed hands like tapped ones', () => {
    const typed = { kind: 'hands', hands: [[], { points: 15, cards: 2 }, { points: 50, cards: 1 }] };
    expect(sheetOf(changes.endRound(1, typed)(played))).toEqual(sheetOf(played));
    expect(sheetOf(played).ledger).toMatchObject({ scores: [20, 15, 60], pennies: [-1, 4, -3], winners: [1] });
  });

  it('changes the winner and the pot when an early round is corrected', () => {
    const corrected = changes.endRound(1, hands('', 'K K 3', 'JK'))(played);
    expect(sheetOf(corrected).ledger).toMatchObject({ scores: [20, 25, 60], pennies: [8, -5, -3], winners: [0] });
  });

  it('sets a buy aside when a forgotten one uses it up, and counts it again afterwards', () => {
    const corrected = changes.addToRound(1, buy(1))(played);
    expect([...sheetOf(corrected).setAside]).toEqual([[3, 'not-allowed']]);
    expect(sheetOf(corrected).rounds.map((round) => countIn(round, 'buy', 1))).toEqual([2, 0]);
    expect(changes.removeFromRound(1, buy(1))(corrected)).toEqual(played);
    expect(changes.dropSetAside(corrected).entries).toHaveLength(4);
  });

  it('shares out the pot when the game is stopped early, and can play on', () => {
    const begun = padOf('ten-pennies', 3, [hands('', 'K 3', 'JK'), buy(2)]);
    const stopped = changes.append({ kind: 'stop' })(begun);
    expect(sheetOf(stopped)).toMatchObject({ over: true, leaders: [0], ledger: { rounds: 1, pennies: [4, -2, -2] } });
    expect(sheetOf(changes.addToRound(2, buy(1))(stopped)).ledger.pennies).toEqual([5, -3, -2]);
    expect(changes.playOn(stopped)).toEqual(begun);
  });

  it('moves later rounds up when one is removed', () => {
    expect(changes.removeRound(1)(played).entries).toEqual([buy(1), hands('A', '', '9 9')]);
  });
});

describe('Sixes', () => {
  const played = padOf('sixes', 3, [lead(2), pass(1), out(0), pass(2), out(1)], { chips: 2 });

  it('has the leader deal next, and does not guess where it was not told', () => {
    expect(sheetOf(played).rounds.map(({ dealer }) => dealer)).toEqual([0, 2, null]);
    const told = changes.setInRound(1, lead(1))(changes.setInRound(2, lead(0))(played));
    expect(sheetOf(told).rounds.map(({ dealer }) => dealer)).toEqual([0, 1, 0]);
  });

  it('keeps the rounds that follow when a correction ends the game sooner', () => {
    const corrected = changes.addToRound(1, pass(1))(played);
    const sheet = sheetOf(corrected);
    expect(sheet.ledger).toMatchObject({ over: true, scores: [4, 0, 2], winners: [0] });
    expect([...sheet.setAside.values()]).toEqual(['game-over', 'game-over']);
    expect(sheetOf(changes.removeFromRound(1, pass(1))(corrected)).ledger.scores).toEqual([3, 2, 1]);
  });

  it('takes the ante as each round begins, but not for one that is never dealt', () => {
    const anted = padOf('sixes', 3, [out(0)], { ante: 2 });
    expect(sheetOf(anted).rounds.map(({ totals }) => totals)).toEqual([
      [14, 8, 8],
      [12, 6, 6],
    ]);
    expect(sheetOf(changes.append({ kind: 'stop' })(anted)).ledger).toMatchObject({ scores: [14, 8, 8], pot: 0 });
  });

  it('plays by the default of a rule that a saved pad lacks', () => {
    const { ante, maxRounds, leadSuit, mayPass, ...rules } = played.rules;
    expect(readPadFile(makePadFile([{ ...played, rules }]))).toEqual([played]);
  });

  it('ends one round when two tabs both end it', () => {
    expect(changes.endRound(2, out(1))(played)).toEqual(played);
  });
});
