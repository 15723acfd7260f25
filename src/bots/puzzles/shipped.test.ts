// Nothing here asks `expert`, so the shipped puzzles stay valid when it changes.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { makeView, parseView } from '../../core/view.ts';
import { findGame, GAME_IDS } from '../../games/index.ts';
import { contrast } from '../contrast.ts';
import { spread } from '../testing/games.ts';
import { hasWayOut } from '../testing/way-out.ts';
import { puzzleSettingsOf } from './games.ts';
import { estimate } from './mining/compare.ts';
import { Grader } from './mining/grade.ts';
import { idOf } from './mining/store.ts';
import { GRADES, judge, openPuzzles, viewAfter } from './puzzle.ts';

const textOf = (id) => readFileSync(new URL(`shipped/${id}.json`, import.meta.url), 'utf8');
const shipped = (id) => openPuzzles(JSON.parse(textOf(id)));
const countOf = (puzzles, isCounted) => puzzles.filter(isCounted).length;

const THEMES = {
  sixes: ['open-suit', 'open-way', 'hold-back', 'last-cards'],
  'ten-pennies': ['go-out', 'discard', 'penny'],
};
/** How many puzzles are searched once more, and on how many deals. */
const SAMPLES = { sixes: [20, 600], 'ten-pennies': [8, 60] };

describe.each(GAME_IDS)('the puzzles of %s', (id) => {
  const game = findGame(id);
  const settings = puzzleSettingsOf(game);
  const puzzles = shipped(id);
  const searched = puzzles.filter(({ theme }) => theme !== 'go-out');

  it('are at least 200, with many of each theme and grade, easiest first, in a small file', () => {
    expect(puzzles.length).toBeGreaterThanOrEqual(200);
    expect(new Set(puzzles.map(({ theme }) => theme))).toEqual(new Set(THEMES[id]));
    for (const theme of THEMES[id]) expect(countOf(puzzles, (each) => each.theme === theme)).toBeGreaterThan(35);
    for (const grade of GRADES) expect(countOf(puzzles, (each) => each.grade === grade)).toBeGreaterThan(10);
    const grades = puzzles.map(({ grade }) => GRADES.indexOf(grade));
    expect(grades).toEqual(grades.toSorted());
    expect(textOf(id).length / puzzles.length).toBeLessThan(1500);
  });

  it('are all different, and have the ids of their positions', () => {
    expect(new Set(puzzles.map(({ view }) => settings.outline(parseView(game, view)))).size).toBe(puzzles.length);
    expect(new Set(puzzles.map((puzzle) => puzzle.id)).size).toBe(puzzles.length);
    for (const puzzle of puzzles) expect(puzzle.id).toBe(idOf(puzzle.view));
  });

  it("hold a seat's view and nothing more, which fits a whole pack", () => {
    for (const { view } of puzzles) {
      const sight = parseView(game, view);
      const state = settings.longTrial.playOuts(sight, seededRandom('deal')).deal();
      expect(makeView(game, state, view.toMove)).toEqual(view);
      expect(state.hands.map((hand) => game.cardsIn(hand).length)).toEqual(view.handSizes);
      expect(state.stock.length).toBe(view.stockSize ?? 0);
      expect(view.lastRound).toBeNull();
    }
  });

  it('accept their answers, and no more than half of the legal moves', () => {
    for (const puzzle of searched) {
      const legal = game.legalMoves(parseView(game, puzzle.view)).map(game.makeMove);
      const right = legal.filter((move) => judge(puzzle, [move]) === 'right');
      expect(right.toSorted()).toEqual(puzzle.answers.toSorted());
      expect(right.length).toBeLessThanOrEqual(legal.length / 2);
      expect([judge(puzzle, puzzle.solution), judge(puzzle, [puzzle.tempting])]).toEqual(['right', 'wrong']);
    }
  });

  it('have a reason against the tempting move', () => {
    for (const { view, solution, tempting } of puzzles) {
      expect(['alike', 'no-simple-reason']).not.toContain(
        contrast({ view, better: solution[0], other: tempting }).code,
      );
    }
  });

  it('have the grade of the weakest bot that finds them', () => {
    for (const { view, theme, answers, grade } of puzzles) {
      expect(new Grader(view, theme).gradeOf(answers)).toBe(grade);
    }
  });

  it('beat the tempting move on deals that the mining never saw', () => {
    const [count, deals] = SAMPLES[id];
    const leads = spread(searched, count).map(({ view, solution, tempting }) => {
      const random = seededRandom('test');
      const playOuts = settings.longTrial.playOuts(parseView(game, view), random);
      const [, { gain, error }] = estimate(game, playOuts, [tempting, solution[0]].map(game.parseMove), deals, random);
      return gain / error;
    });
    // In standard errors. So short a search can leave one puzzle's lead in doubt, but not that of them all.
    expect(Math.min(...leads)).toBeGreaterThan(-2);
    expect(leads.reduce((sum, lead) => sum + lead) / Math.sqrt(leads.length)).toBeGreaterThan(3);
  });
});

describe('in Ten Pennies', () => {
  const game = findGame('ten-pennies');
  const puzzles = shipped(game.id);

  it('every way out is legal, and brute force finds none after the tempting move', () => {
    for (const puzzle of puzzles.filter(({ theme }) => theme === 'go-out')) {
      expect(judge(puzzle, puzzle.solution)).toBe('right');
      expect(hasWayOut(parseView(game, puzzle.view))).toBe(true);
      expect(hasWayOut(parseView(game, viewAfter(puzzle.view, [puzzle.tempting])))).toBe(false);
    }
  });

  it('buying is right as often as declining', () => {
    const [buys, declines] = ['buy', 'decline'].map((move) => countOf(puzzles, ({ answers }) => answers[0] === move));
    expect(buys).toBe(declines);
  });

  it('a choice of discard leaves nothing to lay, so no move was left out of the search', () => {
    for (const { view } of puzzles.filter(({ theme }) => theme === 'discard')) {
      expect(game.legalMoves(parseView(game, view)).every(({ kind }) => kind === 'discard')).toBe(true);
    }
  });
});
