import { useEffect } from 'preact/hooks';
import { reviewInBackground } from '../../data/history/background-review.ts';
import { useVisible } from '../../ui/use-visible.ts';

/** Has the latest `count` games reviewed, and takes that up again when the page comes back into sight. */
export function useBackgroundReview(count: number): void {
  const visible = useVisible();
  useEffect(() => void (visible && reviewInBackground(count)), [visible]);
}
