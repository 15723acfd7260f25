// Where the player has got to with one puzzle.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameView } from '../../../games/index.ts';
import { askBots } from '../../data/bots/client.ts';
import { type Answer, type AnyPuzzle, answerTo, outcomeOf } from './answer.ts';
import type { GamePuzzles } from './game-puzzles.ts';
import type { PositionLink } from './position-link.ts';

export type Step =
  | { readonly is: 'trying' | 'judging' | 'not-judged' | 'wrong' }
  /** `as-good` is a move that the search cannot tell from the best. */
  | { readonly is: 'right' | 'as-good' | 'shown' | 'corrected'; readonly answer: Answer };

export interface Solving {
  readonly step: Step;
  tryAgain(): void;
  showAnswer(): void;
}

export interface SolvingEvents {
  /** Hears of every try. To ask for the answer is a wrong one. */
  readonly onTry: (right: boolean) => void;
  readonly onAnswerSeen?: () => void;
}

export function useSolving(
  puzzle: AnyPuzzle,
  link: PositionLink,
  game: GamePuzzles<GameView>,
  { onTry, onAnswerSeen }: SolvingEvents,
): Solving {
  const [step, setStep] = useState<Step>({ is: 'trying' });
  const tried = link.tried.value;

  function settle(next: Step): void {
    setStep(next);
    onTry(next.is === 'right' || next.is === 'as-good');
    if ('answer' in next) onAnswerSeen?.();
  }

  useLayoutEffect(() => {
    const { moves } = tried;
    const { view, solution } = puzzle;
    const outcome = outcomeOf(puzzle, moves);
    const answer = answerTo(puzzle, [], game);
    if (outcome === 'wrong') settle({ is: 'wrong' });
    if (outcome === 'right') settle({ is: 'right', answer: { ...answer, solution: moves.slice(0, 1) } });
    if (outcome !== 'unknown') return;
    setStep({ is: 'judging' });
    const leaving = new AbortController();
    askBots('isClearlyWorse', [{ view, move: moves[0], better: solution[0] }], leaving.signal).then(
      (worse) => settle(worse ? { is: 'wrong' } : { is: 'as-good', answer }),
      () => leaving.signal.aborted || setStep({ is: 'not-judged' }),
    );
    return () => leaving.abort();
  }, [tried]);

  return {
    step,
    tryAgain() {
      link.reset();
      setStep({ is: 'trying' });
    },
    showAnswer() {
      const wrong = step.is === 'wrong';
      link.reset(true);
      settle({ is: wrong ? 'corrected' : 'shown', answer: answerTo(puzzle, wrong ? tried.moves : [], game) });
    },
  };
}
