import type { ComponentChildren, JSX } from 'preact';
import type { SeatInfo } from '../../room/protocol.ts';
import { t } from '../messages/table/index.ts';
import { Avatar } from '../ui/avatar.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/icon.tsx';
import { PlayingCard } from '../ui/playing-card.tsx';
import { SeatName } from '../ui/seat-name.tsx';
import type { TableFeedback } from './motion/use-feedback.ts';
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

export function Seat({ seating, seat }: { readonly seating: Seating; readonly seat: number }): JSX.Element {
  const { game, view, names, seats, bubbles, clock } = seating;
  const info = seats?.[seat];
  const { shown, down } = game.facts(view, seat);
  const bubble = bubbles?.get(seat);
  const absent = absence(info);
  const words = describeSeat(seating, seat);
  const state = classes(
    'seat',
    game.turn(view) === seat && 'on-turn',
    view.toMove === seat && 'to-move',
    absent && 'absent',
  );
  return (
    <div class={state} role="img" aria-label={words} title={words}>
      <span class="seat-face" data-spot={`seat-${seat}`}>
        <Avatar seat={seat} names={names} bot={Boolean(info?.bot ?? info?.program ?? info?.standIn)} />
        <span class="seat-cards">
          <PlayingCard />
          <b>{view.handSizes[seat]}</b>
        </span>
        {view.dealer === seat && <span class="seat-badge dealer">{t.dealerMark}</span>}
        {down && (
          <span class="seat-badge down">
            <Icon name="check" />
          </span>
        )}
      </span>
      <span class="seat-plate">
        <SeatName names={names} seat={seat} plain />
        <span class="seat-facts">{shown}</span>
      </span>
      {clock && view.toMove === seat ? (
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
  );
}
