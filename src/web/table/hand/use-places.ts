import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reducedMotion } from '../../data/preferences.ts';
import { nextFrameDrawn } from '../next-frame-drawn.ts';
import type { HeldCard } from './hand-order.ts';

/**
 * The id of the card at each place of the hand. Cards that leave keep their places for one frame: moving all the others
 * is slow, so the hand closes up only once the move has been shown.
 */
export function usePlaces(cards: readonly HeldCard[]): readonly string[] {
  const ids = cards.map(({ id }) => id);
  const places = useRef(ids);
  const [, redraw] = useState({});
  const stayed = places.current.filter((id) => ids.includes(id));
  const hasGaps = stayed.length < places.current.length && stayed.join() === ids.join() && !reducedMotion.peek();
  if (!hasGaps) places.current = ids;
  useLayoutEffect(() => {
    if (!hasGaps) return;
    void nextFrameDrawn().then(() => {
      places.current = [];
      redraw({});
    });
  }, [hasGaps]);
  return places.current;
}
