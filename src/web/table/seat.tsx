import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SeatInfo } from '../../room/protocol.ts';
import { t } from '../messages/table/index.ts';
import { Avatar } from '../ui/avatar.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/icon.tsx';
import { PlayingCard } from '../ui/playing-card.tsx';
import { pure } from '../ui/pure.ts';
import { SeatName } from '../ui/seat-name.tsx';
import type { Bubble, TableFeedback } from './motion/use-feedback.ts';
import type { ShownRound } from './shown-round.ts';
import type { TableUi } from './table-ui.ts';
import './seat.css';
import './near-seat.css';

/** What is known of everyone at the table. */
export interface Seating extends ShownRound {
  readonly game: TableUi;
  readonly names: readonly string[];
  readonly seats?: readonly (SeatInfo | null)[];
  readonly bubbles?: TableFeedback['bubbles'];
  /** Shown on the seat that must move. */
  readonly clock?: ComponentChildren;
}

export function absence(info?: SeatInfo | null): string | false {
  if (!info) return false;
  return info.standIn ? t.standIn : !info.connected && t.away;
}

export function describeSeat({ game, view, names, seats }: Seating, seat: number): string {
  const notes = [
    seats?.[seat]?.program && t.program,
    t.cards(view.handSizes[seat]),
    game.facts(view, seat).words,
    view.dealer === seat && t.dealer,
    absence(seats?.[seat]),
    game.turn(view) === seat && t.onTurn,
  ];
  return `${names[seat]}: ${notes.filter(Boolean).join(', ')}.`;
}

interface DrawnSeatProps {
  readonly seat: number;
  readonly names: readonly string[];
  readonly state: string;
  readonly words: string;
  readonly bot: boolean;
  readonly cards: number;
  readonly dealer: boolean;
  readonly down?: boolean;
  readonly facts: JSX.Element;
  readonly clock: ComponentChildren;
  readonly absent: string | false;
  readonly bubble?: Bubble;
}

/** A move changes one or two seats, and only those are drawn again. */
const DrawnSeat = pure(
  ({ seat, names, state, words, bot, cards, dealer, down, facts, clock, absent, bubble }: DrawnSeatProps) => (
    <div class={state} role="img" aria-label={words} title={words}>
      <span class="seat-face" data-spot={`seat-${seat}`}>
        <Avatar seat={seat} names={names} bot={bot} />
        <span class="seat-cards">
          <PlayingCard />
          <b>{cards}</b>
        </span>
        {dealer && <span class="seat-badge dealer">{t.dealerMark}</span>}
        {down && (
          <span class="seat-badge down">
            <Icon name="check" />
          </span>
        )}
      </span>
      <span class="seat-plate">
        <SeatName names={names} seat={seat} plain />
        <span class="seat-facts">{facts}</span>
      </span>
      {clock ? (
        <span class="seat-tag">
          <Icon name="clock" />
          {clock}
        </span>
      ) : (
        absent && <span class="seat-tag">{absent}</span>
      )}
      {bubble && (
        <span class="seat-bubble" key={bubble.id}>
          {bubble.words}
        </span>
      )}
    </div>
  ),
);

export function Seat({ seating, seat }: { readonly seating: Seating; readonly seat: number }): JSX.Element {
  const { game, view, names, seats, bubbles, clock } = seating;
  const info = seats?.[seat];
  const { shown, words, down } = game.facts(view, seat);
  const absent = absence(info);
  const toMove = view.toMove === seat;
  return (
    <DrawnSeat
      seat={seat}
      names={names}
      state={classes('seat', game.turn(view) === seat && 'on-turn', toMove && 'to-move', absent && 'absent')}
      words={describeSeat(seating, seat)}
      bot={Boolean(info?.bot ?? info?.program ?? info?.standIn)}
      cards={view.handSizes[seat]}
      dealer={view.dealer === seat}
      down={down}
      // The words say all that is shown.
      facts={useMemo(() => shown, [words])}
      clock={toMove && clock}
      absent={absent}
      bubble={bubbles?.get(seat)}
    />
  );
}
