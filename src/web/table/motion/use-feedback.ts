import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../data/preferences.ts';
import type { ShownRound } from '../shown-round.ts';
import type { TableUi, Who } from '../table-ui.ts';
import { sound } from './alerts.ts';
import { feedbackSince, wasUndone } from './changes.ts';
import type { Feedback } from './feedback.ts';
import { landFlights, prepareFlights } from './flights.tsx';

/** After a lost connection, dozens of events can arrive at once. Only the last are animated: enough for a round's end. */
const MOST_WATCHED = 12;

export interface Bubble {
  readonly id: number;
  readonly words: string;
}

export interface TableFeedback {
  /** For the events that are new in this render. */
  readonly news: readonly Feedback[];
  /** The latest speech bubble of each seat. */
  readonly bubbles: ReadonlyMap<number, Bubble>;
}

/** Turns new events into flights, sounds and words. `round` is null until the cards are dealt. */
export function useFeedback(
  root: RefObject<HTMLElement | null>,
  game: TableUi,
  round: ShownRound | null,
  who: Who,
): TableFeedback {
  const shown = useRef<ShownRound | null>(null);
  const bubbles = useRef(new Map<number, Bubble>()).current;
  const before = shown.current;
  const view = round?.view;
  const news = round ? feedbackSince(game, before, round, who) : [];
  if (!before || before.view.round !== view?.round || (round && wasUndone(before, round))) bubbles.clear();
  for (const { bubble } of news) {
    if (bubble) bubbles.set(bubble.seat, { id: (bubbles.get(bubble.seat)?.id ?? 0) + 1, words: bubble.words });
  }

  // This runs before the page changes, while a card that was played is still in the hand.
  const watched = news.slice(-MOST_WATCHED);
  const moving = view && news.length > 0 && !reducedMotion.peek() && !document.hidden;
  const launch = moving && root.current && prepareFlights(root.current, watched, game.look(view));
  useLayoutEffect(() => {
    // Set only here, since Preact may run a component twice before it draws, and the second run needs the news too.
    shown.current = round;
    const element = root.current;
    if (element && before && before.view.seat !== view?.seat && before.view.seat !== null) landFlights(element);
    if (element && moving) requestAnimationFrame(launch || prepareFlights(element, watched, game.look(view)));
  });

  const heard = useRef<Feedback[]>([]);
  heard.current.push(...watched);
  useEffect(() => {
    for (const name of new Set(heard.current.splice(0).map((each) => each.sound))) if (name) sound(name);
  });

  return { news, bubbles };
}
