import type { JSX } from 'preact';
import { t } from '../../messages/endings/index.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { classes } from '../../ui/classes.ts';
import { SeatName } from '../../ui/seat-name.tsx';
import type { Seating } from '../seat.tsx';
import './score-sheet.css';

/** Everyone's running score after each round. */
export function ScoreSheet({
  seating: { view, names },
}: {
  readonly seating: Pick<Seating, 'view' | 'names'>;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <div class={classes('score-sheet', names.length > 5 && 'many')} style={{ '--players': names.length }} tabIndex={0}>
      <table class="sheet">
        <caption>{t.sheet}</caption>
        <thead>
          <tr>
            <th scope="col">{t.round}</th>
            {names.map((_, seat) => (
              <th scope="col">
                <Avatar seat={seat} names={names} />
                <div>
                  <SeatName names={names} seat={seat} plain />
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.roundScores.map((scores, round) => (
            <tr>
              <th scope="row">{round + 1}</th>
              {scores.map((score) => (
                <td>{score}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t.total}</th>
            {view.scores.map((score) => (
              <td>{score}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
