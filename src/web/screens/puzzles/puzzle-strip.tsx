import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/puzzles/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import type { AnyPuzzle } from './answer.ts';
import { ShownAnswer } from './shown-answer.tsx';
import type { Solving } from './use-solving.ts';

export interface PuzzleStripProps {
  readonly puzzle: AnyPuzzle;
  readonly solving: Solving;
  /** The way on, once the answer is known. */
  readonly onward: ComponentChildren;
  /** Said with the answer. */
  readonly note?: string | false;
  readonly onPastMoves: () => void;
}

/** The question, and then what came of the try. It covers no cards, so that a reason can be checked against them. */
export function PuzzleStrip({ puzzle, solving, onward, note, onPastMoves }: PuzzleStripProps): JSX.Element {
  const { view, theme, grade } = puzzle;
  const { step, tryAgain, showAnswer } = solving;
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (step.is === 'trying') return;
    strip.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    strip.current?.scrollIntoView({ block: 'nearest' });
  }, [step.is]);

  const good = step.is === 'right' || step.is === 'as-good';
  const headings = { ...t.steps, trying: theme ? t.tasks[theme] : t.ownTask, 'not-judged': shell.notLoaded };
  return (
    <section class={classes('puzzle-strip', good && 'good')} ref={strip} data-step={step.is} aria-label={t.puzzle}>
      <div class="puzzle-words" role="status">
        <p>
          {good && <Icon name="check" />} <strong>{headings[step.is]}</strong>{' '}
          {step.is === 'trying' && theme && grade && (
            <small>
              {t.themes[theme]} · {t.grades[grade]}
            </small>
          )}
        </p>
        {'answer' in step && (
          <>
            <ShownAnswer view={view} answer={step.answer} otherIs={step.is === 'corrected' ? t.yours : t.worse} />
            {note && <small>{note}</small>}
          </>
        )}
      </div>
      <div class="puzzle-actions" key={step.is}>
        {(step.is === 'wrong' || step.is === 'not-judged') && (
          <Button kind="primary" size="small" onClick={tryAgain}>
            {shell.tryAgain}
          </Button>
        )}
        {'answer' in step && onward}
        {step.is === 'wrong' ? (
          <Button size="small" onClick={showAnswer}>
            {t.showAnswer}
          </Button>
        ) : (
          <Button size="small" aria-haspopup="dialog" onClick={onPastMoves}>
            {t.pastMoves}
          </Button>
        )}
        {step.is === 'trying' && <Button kind="quiet" icon="eye" label={t.showAnswer} onClick={showAnswer} />}
      </div>
    </section>
  );
}
