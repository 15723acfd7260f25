import type { ComponentChildren, JSX } from 'preact';
import type { RoundView } from '../../../core/board.ts';
import { t } from '../../messages/endings/index.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { CardFan } from '../../ui/card-fan.tsx';
import { classes } from '../../ui/classes.ts';
import { Coin } from '../../ui/coin.tsx';
import { SeatName } from '../../ui/seat-name.tsx';
import { facesInOrder } from '../hand/hand-order.ts';
import type { Seating } from '../seat.tsx';
import './standings.css';

interface RowProps {
  readonly seating: Seating;
  readonly seat: number;
  readonly best: boolean;
  /** What leads up to the score, like "35 + 40 =". */
  readonly sum?: string;
  readonly children: ComponentChildren;
}

function Row({ seating: { game, view, names, seats }, seat, best, sum, children }: RowProps): JSX.Element {
  const score = view.scores[seat];
  return (
    <li class={classes('standing', best && 'best')}>
      <Avatar seat={seat} names={names} bot={Boolean(seats?.[seat]?.bot ?? seats?.[seat]?.program)} />
      <b class="standing-name">
        <SeatName names={names} seat={seat} plain />
      </b>
      <span class="standing-score">
        {sum ?? (!game.lowestWins && <Coin kind={game.coin} />)} <b aria-hidden="true">{score}</b>
        <span class="visually-hidden">{game.score(score)}</span>
      </span>
      <div class="standing-detail">{children}</div>
    </li>
  );
}

export const bestFirst = ({ game, view }: Seating): number[] =>
  view.scores.map((_, seat) => seat).sort((a, b) => (view.scores[a] - view.scores[b]) * (game.lowestWins ? 1 : -1));

const coinNote = ({ game }: Seating, words: string): JSX.Element => (
  <span>
    <Coin kind={game.coin} /> {words}
  </span>
);

/** Every hand that was left, and how it became a score. */
export function RoundSummary({ seating }: { readonly seating: Seating }): JSX.Element {
  const { game, view } = seating;
  const round = view.lastRound as RoundView;
  const look = game.look(view);
  const seats = bestFirst(seating).sort((a, b) => Number(b === round.out) - Number(a === round.out));
  return (
    <>
      <ul class="standings">
        {seats.map((seat) => {
          const { change, lines } = game.explainScore(seating, round, seat);
          const sum = `${view.scores[seat] - change} ${change < 0 ? '−' : '+'} ${Math.abs(change)} =`;
          return (
            <Row key={seat} seating={seating} seat={seat} best={seat === round.out} sum={sum}>
              {round.hands[seat].length > 0 && (
                <CardFan cards={facesInOrder(round.hands[seat], game.usualSort, look.isWild)} look={look} />
              )}
              <p>
                {lines.map((line) => (
                  <span>{line}</span>
                ))}
              </p>
            </Row>
          );
        })}
      </ul>
      <p class="ending-note">
        {game.lowestWins ? t.lowestWins : t.mostWins} {view.pot > 0 && coinNote(seating, t.inPot(game.coins(view.pot)))}
      </p>
    </>
  );
}

export interface ResultProps {
  readonly seating: Seating;
  readonly winners: readonly number[];
}

export function Standings({ seating, winners }: ResultProps): JSX.Element {
  const { game, view } = seating;
  return (
    <div>
      <ol class="standings">
        {bestFirst(seating).map((seat) => (
          <Row key={seat} seating={seating} seat={seat} best={winners.includes(seat)}>
            {game.potShare && <p>{coinNote(seating, game.potShare(view, seat))}</p>}
          </Row>
        ))}
      </ol>
      {view.pot > 0 && <p class="ending-note">{coinNote(seating, t.potUnwon(game.coins(view.pot)))}</p>}
    </div>
  );
}
