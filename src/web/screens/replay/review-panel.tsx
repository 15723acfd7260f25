import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Mistake, Review } from '../../../bots/review.ts';
import type { GameView } from '../../../games/index.ts';
import { writeNumber } from '../../messages/locales.ts';
import { t } from '../../messages/replay/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { MoveLine } from './move-line.tsx';
import type { Timeline } from './timeline.ts';
import { useReview } from './use-review.ts';
import './review.css';

export interface ReviewPanelProps {
  readonly id: string;
  readonly timeline: Timeline;
  readonly names: readonly string[];
  readonly seat: number;
  /** The position on the table. */
  readonly at: number;
  readonly onSeat: (seat: number) => void;
  readonly onShow: (mistake: Mistake) => void;
  readonly onTry: (position: number) => void;
  readonly onClose: () => void;
}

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

function Findings({
  review,
  timeline,
  seat,
  at,
  onShow,
  onTry,
}: ReviewPanelProps & { readonly review: Review }): JSX.Element | null {
  const { unit, mistakes } = review;
  if (mistakes.length === 0) return null;
  return (
    <ol class="review-list">
      {mistakes.map((mistake) => (
        <li key={mistake.index} class={classes('stack', mistake.index === at && 'current')}>
          <h3>{t.round(mistake.round)}</h3>
          <Comparison mistake={mistake} before={timeline.at(mistake.index, seat).view} />
          <p class="small">{t.review.cost[unit](writeNumber(mistake.cost), writeNumber(mistake.noise))}</p>
          <div class="row">
            <Button icon="eye" onClick={() => onShow(mistake)}>
              {t.review.show}
            </Button>
            <Button kind="primary" onClick={() => onTry(mistake.index)}>
              {t.tryIt}
            </Button>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function ReviewPanel(props: ReviewPanelProps): JSX.Element {
  const { timeline, names, seat, onSeat, onClose } = props;
  const [attempt, setAttempt] = useState(0);
  const news = useReview(timeline.record, seat, attempt, props.id);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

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
      {typeof news === 'object' && <Findings {...props} review={news} />}
      <p class="small muted">{t.review.how}</p>
    </section>
  );
}
