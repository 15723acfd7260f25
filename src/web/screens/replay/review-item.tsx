import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Mistake, Review } from '../../../bots/review.ts';
import type { GameView } from '../../../games/index.ts';
import { noteTry } from '../../data/puzzle-results.ts';
import { writeNumber } from '../../messages/locales.ts';
import { t as puzzles } from '../../messages/puzzles/index.ts';
import { t } from '../../messages/replay/index.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { ownId } from '../puzzles/own-puzzles.ts';
import { Reason } from '../puzzles/reason.tsx';
import { MoveLine } from './move-line.tsx';
import { isAnswerSeen, noteAnswerSeen } from './seen-answers.ts';
import type { Timeline } from './timeline.ts';
import './comparison.css';

/** The move that was made beside the better one. */
export function Comparison({ mistake, before }: { readonly mistake: Mistake; readonly before: GameView }): JSX.Element {
  return (
    <span class="comparison">
      <span>
        <small>{t.review.chosen}</small> <MoveLine move={mistake.move} before={before} />
      </span>{' '}
      <span class="better">
        <small>{t.review.better}</small> <MoveLine move={mistake.better} before={before} />
      </span>
    </span>
  );
}

export interface ReviewItemProps {
  readonly timeline: Timeline;
  readonly seat: number;
  /** Whether the seat is the person's own, so that the decision is one of their puzzles. */
  readonly own: boolean;
  /** The position on the table. */
  readonly at: number;
  readonly mistake: Mistake;
  readonly unit: Review['unit'];
  /** To look for the better move. */
  readonly onSolve: (position: number) => void;
  readonly onShow: (mistake: Mistake) => void;
  /** To play on against bots. */
  readonly onTry: (position: number) => void;
}

/** Until the answer is asked for, even the move that was made is left out: often there is only one other. */
export function ReviewItem(props: ReviewItemProps): JSX.Element {
  const { timeline, seat, own, at, mistake, unit, onSolve, onShow, onTry } = props;
  const { index, round, move, better, cost, noise } = mistake;
  const { view } = useMemo(() => timeline.at(index, seat), [timeline, index, seat]);
  const seen = isAnswerSeen(timeline.record, index);
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => void (index === at && item.current?.scrollIntoView({ block: 'nearest' })), []);

  function showAnswer(): void {
    noteAnswerSeen(timeline.record, index);
    if (own) noteTry(ownId(timeline.record, index), false);
  }

  return (
    <li class={classes('stack', index === at && 'current')} ref={item}>
      <h3>{t.round(round)}</h3>
      <div class="stack" aria-live="polite">
        {seen && <Comparison mistake={mistake} before={view} />}
        {seen && <Reason view={view} better={better} other={move} />}
        <p class="small">{t.review.cost[unit](writeNumber(cost), writeNumber(noise))}</p>
      </div>
      <div class="row">
        <Button kind="primary" onClick={() => (seen ? onTry(index) : onSolve(index))}>
          {seen ? t.tryIt : puzzles.findIt}
        </Button>
        <Button icon="eye" data-once onClick={seen ? () => onShow(mistake) : showAnswer}>
          {seen ? t.review.show : puzzles.showAnswer}
        </Button>
      </div>
    </li>
  );
}
