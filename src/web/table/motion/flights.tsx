// Cards and coins that travel over the table. The page is already up to date beneath them, so nothing waits for one.
import { render } from 'preact';
import type { CardLook } from '../../ui/card-fan.tsx';
import { Coin } from '../../ui/coin.tsx';
import { PlayingCard } from '../../ui/playing-card.tsx';
import { cardAt, findSpots } from '../spots.ts';
import type { Feedback, Flight } from './feedback.ts';

const FLIGHT_MS = 420;
const BETWEEN_FLIGHTS_MS = 90;
const BETWEEN_EVENTS_MS = 260;
/** However much happens at once, the last of it sets off within this. */
const LATEST_START_MS = 900;
const SMALL_CARD = 34;

interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Whether the card was in sight here, and so must stay until it sets off. */
  readonly waits?: boolean;
}

function placeOf(element: HTMLElement): Place {
  const { left, top, width, height } = element.getBoundingClientRect();
  const cardWidth = element.classList.contains('card') ? element.offsetWidth : SMALL_CARD;
  return { x: left + width / 2, y: top + height / 2, width: cardWidth };
}

/** Finds spots so that twins each get their own. The last are taken first: that is where a set's new cards are. */
function spotFinder(root: Element): (names: readonly string[]) => { name: string; element?: HTMLElement } {
  const taken = new Set<HTMLElement>();
  return (names) => {
    const { name, elements } = findSpots(root, names);
    const spot = elements.findLast((each) => !taken.has(each)) ?? elements[0];
    taken.add(spot);
    return { name, element: spot && cardAt(spot) };
  };
}

function fly(layer: Element, { card, coin }: Flight, look: CardLook, from: Place, to: Place, delay: number): void {
  const width = Math.max(from.width, to.width);
  const flier = layer.appendChild(document.createElement('div'));
  flier.className = 'flier';
  flier.style.setProperty('--card-width', `${width}px`);
  const wild = Boolean(card && look.isWild(card));
  render(coin ? <Coin kind={coin} /> : <PlayingCard card={card} wild={wild} deck={look.deck} />, flier);
  const at = (place: Place): Keyframe => ({
    transform: `translate(${place.x}px, ${place.y}px) scale(${place.width / width})`,
    opacity: 1,
  });
  const flight = flier.animate([at(from), at(to)], {
    duration: FLIGHT_MS,
    delay,
    fill: from.waits ? 'backwards' : 'none',
    easing: 'cubic-bezier(.3,.1,.2,1)',
  });
  flight.onfinish = () => {
    render(null, flier);
    flier.remove();
  };
}

/** The timers of flights that are not on the page yet. */
const waiting = new Set<ReturnType<typeof setTimeout>>();

function afterThisFrame(start: () => void): void {
  const timer = setTimeout(() => {
    waiting.delete(timer);
    start();
  });
  waiting.add(timer);
}

/** Notes where things start, before the page changes. Call the result once it has, to send them off. */
export function prepareFlights(root: Element, feedback: readonly Feedback[], look: CardLook): () => void {
  const findStart = spotFinder(root);
  let clock = 0;
  const planned = feedback.flatMap(({ flights = [] }) => {
    if (flights.length > 0 && clock > 0) clock += BETWEEN_EVENTS_MS;
    return flights.map((flight) => {
      const { name, element } = findStart(flight.from);
      clock += BETWEEN_FLIGHTS_MS;
      return {
        flight,
        start: element && { ...placeOf(element), waits: name.endsWith(`-${flight.card}`) },
        delay: clock - BETWEEN_FLIGHTS_MS,
      };
    });
  });
  const haste = Math.min(1, LATEST_START_MS / clock);

  return () => {
    const layer = root.querySelector('.flights');
    if (!layer) return;
    const findEnd = spotFinder(root);
    // Everything is measured before anything is added, so the page is laid out once.
    const measured = planned.flatMap(({ flight, start, delay }) => {
      const late = start ? undefined : findEnd(flight.from).element;
      const from = start ?? (late && placeOf(late));
      const { name, element } = findEnd(flight.to);
      const landing = name.endsWith(`-${flight.card}`) ? element : undefined;
      return from && element ? [{ flight, from, to: placeOf(element), landing, delay: delay * haste }] : [];
    });
    for (const { flight, from, to, landing, delay } of measured) {
      const start = (): void => fly(layer, flight, look, from, to, delay);
      // What is not yet in sight is left out of the frame that answers a tap.
      if (delay === 0 || from.waits) start();
      else afterThisFrame(start);
      landing?.animate({ opacity: [0, 0] }, delay + FLIGHT_MS - 16);
    }
  };
}

/** Ends every flight at once: a card on its way to one hand must not be seen by the next person. */
export function landFlights(root: Element): void {
  waiting.forEach(clearTimeout);
  waiting.clear();
  for (const animation of root.querySelector('.flights')?.getAnimations({ subtree: true }) ?? []) animation.finish();
}
