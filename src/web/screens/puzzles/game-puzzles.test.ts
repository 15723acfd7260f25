import { expect, test } from 'vitest';
import { playGame } from '../../../bots/testing/games.ts';
import { openRecord } from '../../../games/open-record.ts';
import { Timeline } from '../replay/timeline.ts';

const KINDS = {
  played: 'play',
  passed: 'pass',
  bought: 'buy',
  took: 'take',
  declined: 'decline',
  melded: 'meld',
  'laid-off': 'layoff',
  swapped: 'swap',
  discarded: 'discard',
};

test.each([
  ['sixes', 5, {}, ['pass', 'play']],
  ['ten-pennies', 4, { freeDiscard: true, swapWilds: true }, ['buy', 'decline', 'discard', 'layoff', 'meld', 'take']],
])('the past moves of %s, read from a view, are what the engine reported', async (id, players, rules, kinds) => {
  const { pastMoves } = await import(`../../games/${id}/puzzles.ts`);
  const { record } = playGame({ id, players, rules });
  const timeline = new Timeline(openRecord({ format: 1, ...record }));
  const met = [];
  for (const deal of timeline.deals.slice(1)) {
    const { view, events } = timeline.at(deal - 1, 0);
    const start = deal - 1 - view.moves.length;
    const reported = events
      .filter(({ type }) => type in KINDS)
      .map(({ type, seat, card, wild, sets }, made) => ({
        seat,
        kind: KINDS[type],
        cards:
          type === 'passed'
            ? timeline.at(start + made, 0).view.playable
            : (sets?.flat() ?? [card, wild].filter(Boolean)),
      }));
    expect(pastMoves(view)).toEqual(reported);
    met.push(...reported.map(({ kind }) => kind));
  }
  expect(met).toEqual(expect.arrayContaining(kinds));
});
