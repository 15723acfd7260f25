import type { JSX } from 'preact';
import { bestFirst } from '../../table/endings/standings.tsx';
import type { Seating } from '../../table/seat.tsx';
import { Avatar } from '../../ui/avatar.tsx';
import { SeatName } from '../../ui/seat-name.tsx';

export interface ScoreListProps {
  readonly seating: Seating;
  /** The seats to pick out. */
  readonly best: readonly (number | null)[];
  /** What the round did to a seat's score. */
  readonly changeOf?: (seat: number) => number;
}

const signed = (change: number): string => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;

/** The scores, best first. It leaves out the cards that were left in each hand. */
export function ScoreList({ seating, best, changeOf }: ScoreListProps): JSX.Element {
  const { game, view, names, seats } = seating;
  return (
    <ol class="tv-list">
      {bestFirst(seating).map((seat) => (
        <li key={seat} class={best.includes(seat) ? 'best' : undefined}>
          <Avatar seat={seat} names={names} bot={Boolean(seats?.[seat]?.bot ?? seats?.[seat]?.program)} />
          <SeatName names={names} seat={seat} plain />
          {changeOf && <small>{signed(changeOf(seat))}</small>}
          <b aria-hidden="true">{view.scores[seat]}</b>
          <span class="visually-hidden">{game.score(view.scores[seat])}</span>
        </li>
      ))}
    </ol>
  );
}
