import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { viewAfter } from '../../../bots/puzzles/puzzle.ts';
import type { GameView } from '../../../games/index.ts';
import { t } from '../../messages/puzzles/index.ts';
import { MoveLine } from '../replay/move-line.tsx';
import type { Answer } from './answer.ts';
import { Reason } from './reason.tsx';
import '../replay/comparison.css';

export interface ShownAnswerProps {
  readonly view: GameView;
  readonly answer: Answer;
  /** What to call the other move. */
  readonly otherIs: string;
}

/** The best moves beside the other one, and why they are better. */
export function ShownAnswer({ view, answer, otherIs }: ShownAnswerProps): JSX.Element {
  const { solution, parting, other } = answer;
  const views = useMemo(() => solution.map((_, made) => viewAfter(view, solution.slice(0, made))), [view, answer]);
  return (
    <>
      <div class="comparison">
        <span class="better">
          <small>{t.best}</small>{' '}
          <span class="puzzle-moves">
            {solution.map((move, made) => (
              <MoveLine move={move} before={views[made]} />
            ))}
          </span>
        </span>{' '}
        <span>
          <small>{parting > 0 ? t.wentWrong(parting + 1) : otherIs}</small>{' '}
          <MoveLine move={other} before={views[parting]} />
        </span>
      </div>
      <Reason view={views[parting]} better={solution[parting]} other={other} />
    </>
  );
}
