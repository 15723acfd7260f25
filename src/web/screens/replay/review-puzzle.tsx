import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { noteTry } from '../../data/puzzle-results.ts';
import { navigate } from '../../data/router.ts';
import { t } from '../../messages/puzzles/index.ts';
import { Loading } from '../dead-end.tsx';
import { puzzleOf } from '../puzzles/own-puzzles.ts';
import { PuzzleTable } from '../puzzles/puzzle-table.tsx';
import { namesIn } from './names.ts';
import type { ReviewPanelProps } from './review-panel.tsx';
import { noteAnswerSeen } from './seen-answers.ts';
import { useReview } from './use-review.ts';

export interface ReviewPuzzleProps extends Pick<ReviewPanelProps, 'id' | 'timeline' | 'seat' | 'own' | 'at'> {
  /** The address of the review. */
  readonly back: string;
}

/** The item of a review that is at this position, on the card table. */
export function ReviewPuzzle({ id, timeline, seat, own, at, back }: ReviewPuzzleProps): JSX.Element {
  const { record } = timeline;
  const news = useReview(record, seat, 0, id);
  const mistake = typeof news === 'object' ? news.mistakes.find(({ index }) => index === at) : undefined;
  const puzzle = useMemo(() => mistake && puzzleOf(timeline, seat, mistake), [mistake]);
  const missing = typeof news !== 'number' && !puzzle;
  useLayoutEffect(() => void (missing && navigate(back, { replace: true })), [missing]);
  if (!puzzle) return <Loading />;
  return (
    <PuzzleTable
      puzzle={puzzle}
      names={namesIn(record)}
      back={back}
      onward={
        <a class="button primary small" href={back}>
          {t.backToReview}
        </a>
      }
      onTry={(right) => own && noteTry(puzzle.id, right)}
      onAnswerSeen={() => noteAnswerSeen(record, at)}
    />
  );
}
