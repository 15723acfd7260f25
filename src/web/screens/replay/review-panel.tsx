import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../messages/replay/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { ReviewItem, type ReviewItemProps } from './review-item.tsx';
import { useReview } from './use-review.ts';
import './review.css';

export interface ReviewPanelProps extends Omit<ReviewItemProps, 'mistake' | 'unit'> {
  readonly id: string;
  readonly names: readonly string[];
  readonly onSeat: (seat: number) => void;
  readonly onClose: () => void;
}

export function ReviewPanel(props: ReviewPanelProps): JSX.Element {
  const { timeline, names, seat, onSeat, onClose } = props;
  const [attempt, setAttempt] = useState(0);
  const news = useReview(timeline.record, seat, attempt, props.id);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);

  let status = news === 'failed' ? shell.notLoaded : t.review.thinking;
  if (typeof news === 'object') {
    status =
      news.mistakes.length > 0 ? t.review.found(news.decisions, news.mistakes.length) : t.review.clean(news.decisions);
  }
  return (
    <section class="stack review" aria-labelledby="review-title">
      <div class="review-head">
        <h2 id="review-title" ref={heading} tabIndex={-1}>
          {t.review.title}
        </h2>
        <select
          aria-label={t.review.whose}
          value={seat}
          onChange={({ currentTarget }) => onSeat(Number(currentTarget.value))}
        >
          {names.map((name, place) => (
            <option value={place}>{name}</option>
          ))}
        </select>
        <Button kind="quiet" icon="close" label={shell.close} onClick={onClose} />
      </div>
      <p role="status" class={classes(typeof news === 'object' && news.mistakes.length === 0 && 'note good')}>
        {status}
      </p>
      {typeof news === 'number' && <progress aria-label={t.review.thinking} value={news} />}
      {news === 'failed' && <Button onClick={() => setAttempt(attempt + 1)}>{shell.tryAgain}</Button>}
      {typeof news === 'object' && news.mistakes.length > 0 && (
        <ol class="review-list">
          {news.mistakes.map((mistake) => (
            <ReviewItem key={mistake.index} {...props} mistake={mistake} unit={news.unit} />
          ))}
        </ol>
      )}
      <p class="small muted">{t.review.how}</p>
    </section>
  );
}
