import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../messages/pad/index.ts';
import { seatColour } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { SeatName } from '../../ui/seat-name.tsx';
import { useSize } from '../../ui/use-size.ts';
import type { PadProps } from './game-pad.ts';
import './score-sheet.css';

const fontSizeOf = (element: Element): number => Number.parseFloat(getComputedStyle(element).fontSize);

const Crown = (): JSX.Element => (
  <span class="pad-crown" role="img" aria-label={t.columns.out}>
    <Icon name="crown" />
  </span>
);

interface ScoreSheetProps extends PadProps {
  /** Without it, the sheet is only to be read. */
  readonly onCorrect?: (round: number) => void;
  /** Shown above the rounds. */
  readonly children?: ComponentChildren;
}

export function ScoreSheet({ pad, onCorrect, children }: ScoreSheetProps): JSX.Element {
  const { names, sheet, parts } = pad;
  const { about, total } = parts.sheetWords();
  const leaders = sheet.ledger.rounds > 0 ? sheet.leaders : [];
  const letters = Math.max(...names.map(({ length }) => length));
  const [column, { width }] = useSize<HTMLDivElement>();
  // Names are turned upright where they would otherwise be cut to a few letters.
  const upright = column.current && width < Math.min(4.3, 0.7 * letters) * fontSizeOf(column.current);
  return (
    <section class={classes('panel pad-scores', names.length > 6 && 'pad-crowd')}>
      <h2>{t.scores}</h2>
      <p class="small muted">{onCorrect ? `${about} ${t.tapToCorrect}` : about}</p>
      {children}
      <div class="pad-sheet">
        <table
          class={classes('sheet', upright && 'pad-upright')}
          style={{ '--letters': letters, '--players': names.length }}
        >
          <thead>
            <tr>
              <th scope="col">
                <span class="visually-hidden">{t.columns.round}</span>
              </th>
              {names.map((_, seat) => (
                <th scope="col" style={{ borderBottomColor: seatColour(seat) }}>
                  <div ref={seat === 0 ? column : undefined}>
                    <SeatName names={names} seat={seat} plain />
                  </div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.rounds.map((round) => (
              <tr key={round.round}>
                <th scope="row">
                  {onCorrect ? (
                    <Button kind="quiet" label={t.correct(round.round)} onClick={() => onCorrect(round.round)}>
                      {round.round} <Icon name="pencil" />
                    </Button>
                  ) : (
                    round.round
                  )}
                </th>
                {names.map((_, seat) => (
                  <td class={round.outcome?.out === seat ? 'pad-out' : undefined}>
                    <parts.Cell round={round} seat={seat} crown={round.outcome?.out === seat ? <Crown /> : null} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{total}</th>
              {sheet.ledger.scores.map((score, seat) => (
                <td>{leaders.includes(seat) ? <mark>{score}</mark> : score}</td>
              ))}
            </tr>
            {parts.ExtraTotals && <parts.ExtraTotals pad={pad} />}
          </tfoot>
        </table>
      </div>
    </section>
  );
}
