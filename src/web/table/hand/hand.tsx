import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { preferences } from '../../data/preferences.ts';
import { t } from '../../messages/table/index.ts';
import type { CardLook } from '../../ui/card-fan.tsx';
import { classes } from '../../ui/classes.ts';
import { PlayingCard } from '../../ui/playing-card.tsx';
import { useSize } from '../../ui/use-size.ts';
import type { CardMarks } from '../table-ui.ts';
import { CARD_SHAPE, heightOf, layOutHand } from './hand-layout.ts';
import type { HeldCard } from './hand-order.ts';
import { usePlaces } from './use-places.ts';
import './hand.css';

export interface HandProps {
  readonly cards: readonly HeldCard[];
  readonly look: CardLook;
  /** The faces that a hint names. */
  readonly hinted: readonly string[];
  readonly marks: (card: HeldCard) => CardMarks;
  readonly onTap: (card: HeldCard) => void;
  readonly onMove: (id: string, onto: string) => void;
}

/** More cards than this get more of the screen. */
const CROWD = 22;
const FAN_DEGREES = 5;

export function Hand({ cards, look, hinted, marks, onTap, onMove }: HandProps): JSX.Element {
  const [room, { width, height }] = useSize<HTMLDivElement>();
  const hand = useRef<HTMLDivElement>(null);
  const places = usePlaces(cards);
  const layout = layOutHand(places.length, width, height, preferences.value.largePrint);
  const { cardWidth, rows, perRow, step, rowStep, bold } = layout;

  // One card is the hand's tab stop. When it is played, its neighbour takes over.
  const lastStop = useRef({ id: '', place: 0 }).current;
  const [, redraw] = useState({});
  const found = cards.findIndex(({ id }) => id === lastStop.id);
  const stop = found < 0 ? Math.max(0, Math.min(lastStop.place, cards.length - 1)) : found;
  lastStop.place = stop;
  function stopAt(id: string, place: number): void {
    lastStop.id = id;
    if (place !== stop) redraw({});
  }

  // Reordering takes the focused card out of the page for a moment.
  const carried = useRef<string | null>(null);
  const focus = (id: string): void => hand.current?.querySelector<HTMLElement>(`[data-drag=${id}]`)?.focus();
  useLayoutEffect(() => {
    if (carried.current) focus(carried.current);
    carried.current = null;
  });

  function onKeyDown(event: KeyboardEvent): void {
    const lit = cards.flatMap((card, place) => (marks(card).lit ? [place] : []));
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: (stop + cards.length - 1) % cards.length,
      ArrowRight: (stop + 1) % cards.length,
      ArrowUp: lit.findLast((place) => place < stop) ?? lit.at(-1) ?? stop,
      ArrowDown: lit.find((place) => place > stop) ?? lit[0] ?? stop,
      Home: 0,
      End: cards.length - 1,
    };
    const next = cards[targets[event.key] ?? -1];
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.shiftKey) {
      focus(next.id);
      return;
    }
    carried.current = cards[stop].id;
    onMove(cards[stop].id, next.id);
  }

  function draw(card: HeldCard, index: number): JSX.Element {
    const { id, face, fresh } = card;
    const { picked, lit, dim } = marks(card);
    const place = places.indexOf(id);
    const [row, column] = [Math.floor(place / perRow), place % perRow];
    const inRow = Math.min(perRow, places.length - row * perRow);
    const fromMiddle = column - (inRow - 1) / 2;
    const lean = rows === 1 ? fromMiddle / Math.max(5, inRow / 2) : null;
    const covered = bold && column < inRow - 1 && step < cardWidth * 0.72;
    const wild = look.isWild(face);
    return (
      <button
        key={id}
        type="button"
        class={classes('held', picked && 'picked', lit && 'lit', dim && 'dim', fresh && 'fresh', covered && 'covered')}
        // The button is only the part in sight, so that no target lies under another.
        style={{
          width: `${column === inRow - 1 ? cardWidth : Math.min(step, cardWidth)}px`,
          height: `${row === rows - 1 ? cardWidth * CARD_SHAPE : rowStep}px`,
          transform: `translate(${(width - cardWidth) / 2 + fromMiddle * step}px, ${row * rowStep}px)`,
          ...(lean !== null && {
            '--lean': `${lean * FAN_DEGREES}deg`,
            '--sag': `${(lean * lean - 0.5) * cardWidth * 0.09}px`,
          }),
        }}
        tabIndex={index === stop ? 0 : -1}
        aria-label={[look.name(face), wild && t.wild, fresh && t.fresh, lit].filter(Boolean).join(', ')}
        aria-pressed={picked}
        data-card={face}
        data-hinted={hinted.includes(face) || undefined}
        data-drag={id}
        data-drop={id}
        data-spot={classes(id, `hand-${face}`, picked && `picked-${face}`, fresh && `fresh-${face}`)}
        onFocus={() => stopAt(id, index)}
        onClick={() => onTap(card)}
      >
        <PlayingCard card={face} wild={wild} deck={look.deck} bold={bold} />
      </button>
    );
  }

  return (
    <div class={classes('hand-area', places.length > CROWD && 'crowded')} data-drop="hand" data-spot="hand" data-guard>
      <div class="hand-room" ref={room} />
      <div
        class="hand"
        ref={hand}
        role="toolbar"
        aria-label={t.yourCards(cards.length)}
        style={{ height: `${heightOf(layout)}px`, '--card-width': `${cardWidth}px` }}
        onKeyDown={onKeyDown}
      >
        {width > 0 && cards.map(draw)}
      </div>
    </div>
  );
}
