import { describe, expect, test } from 'vitest';
import { judge, viewAfter } from '../../../bots/puzzles/puzzle.ts';
import { GAME_IDS } from '../../../games/index.ts';
import { loadPuzzles } from '../../data/shipped-puzzles.ts';
import { answerTo, outcomeOf } from './answer.ts';
import { positionLink } from './position-link.ts';

async function play(link, moves) {
  for (const move of moves) await link.send({ type: 'move', prompt: link.snapshots.value[0].prompt, move });
  return link.snapshots.value[0];
}

const linkTo = (puzzle) => positionLink(puzzle, puzzle.view.handSizes.map(String));

describe.each(GAME_IDS)('the puzzles of %s', async (game) => {
  const puzzles = await loadPuzzles(game);

  test('take every accepted answer and then no more, and neither draw a card nor score the round', async () => {
    expect(puzzles.length).toBeGreaterThan(0);
    for (const puzzle of puzzles) {
      const link = linkTo(puzzle);
      for (const moves of [puzzle.solution, ...puzzle.answers.map((move) => [move])]) {
        link.reset();
        expect(link.snapshots.value[0].view).toEqual(puzzle.view);
        const { view, prompt, events } = await play(link, moves);
        expect([prompt, outcomeOf(puzzle, link.tried.value.moves)]).toEqual([null, 'right']);
        const { stockSize, roundScores, lastRound } = puzzle.view;
        expect([view.stockSize, view.roundScores, view.lastRound]).toEqual([stockSize, roundScores, lastRound]);
        expect(events.filter(({ type }) => ['drew', 'round-ended', 'won'].includes(type))).toEqual([]);
      }
    }
  });

  test('refuse a move that the rules forbid, or that answers an earlier question', async () => {
    const [puzzle] = puzzles;
    const link = linkTo(puzzle);
    const unheld = { sixes: 'play 6D', 'ten-pennies': 'layoff 99 6D' }[game];
    await expect(play(link, [unheld])).rejects.toHaveProperty('code');
    const late = link.send({ type: 'move', prompt: 'earlier', move: puzzle.solution[0] });
    await expect(late).rejects.toMatchObject({ code: 'prompt-spent' });
    expect(link.tried.value).toEqual({ moves: [], ended: false });
  });
});

test('the answer to a failed way out parts from it at the move that lost it', async () => {
  const parts = await import('../../games/ten-pennies/puzzles.ts');
  const partings = [];
  for (const puzzle of (await loadPuzzles('ten-pennies')).filter(({ theme }) => theme === 'go-out')) {
    const thrown = (made) => [...made, `discard ${viewAfter(puzzle.view, made).hand[0]}`];
    expect(answerTo(puzzle, thrown([puzzle.tempting]), parts)).toMatchObject({ parting: 0, other: puzzle.tempting });
    if (puzzle.solution.length < 3) continue;
    const moves = thrown(puzzle.solution.slice(0, 1));
    if (judge(puzzle, moves) === 'right') continue;
    const { solution, parting, other } = answerTo(puzzle, moves, parts);
    expect([judge(puzzle, solution), solution[0], other]).toEqual(['right', moves[0], moves[1]]);
    partings.push(parting);
  }
  expect(new Set(partings)).toEqual(new Set([1]));
});
