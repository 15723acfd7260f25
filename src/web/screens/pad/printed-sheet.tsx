// The sheet on paper. It is always in the page, and shown only by the printer, so the browser's own Print works too.
import type { ComponentChildren, JSX } from 'preact';
import type { SheetRound } from '../../../pad/scoring.ts';
import { writeDay } from '../../messages/locales.ts';
import { t } from '../../messages/pad/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import type { PadProps } from './game-pad.ts';
import { nameWinners } from './words.ts';
import './printed-sheet.css';

interface PrintedSheetProps extends PadProps {
  /** The numbers of the rounds that get a row, played or not. */
  readonly rounds: readonly number[];
  /** Columns between a round's number and the players. */
  readonly columns?: readonly { readonly heading: string; cell(round: number): string }[];
  /** What to print for each player. Undefined leaves the row blank. */
  readonly figures: (round: SheetRound) => readonly number[] | undefined;
  /** Follows the winners' names. */
  readonly settlement?: string;
  readonly notes: readonly string[];
  /** Rows below the totals. */
  readonly children?: ComponentChildren;
}

export function PrintedSheet(props: PrintedSheetProps): JSX.Element {
  const { pad, rounds, columns = [], figures, settlement, notes, children } = props;
  const { saved, names, sheet, parts } = pad;
  return (
    <div class={`printed ${saved.game}`} style={{ '--rounds': rounds.length }}>
      <h1>
        {shell.games[saved.game]} <small>{saved.started && writeDay(saved.started)}</small>
      </h1>
      <p>
        {parts.describeEquipment(saved.rules)} {rounds[0] > 1 && t.earlierRounds(rounds[0] - 1)}
      </p>
      <table>
        <thead>
          <tr>
            <th class="printed-round">#</th>
            {columns.map(({ heading }) => (
              <th class="printed-terms">{heading}</th>
            ))}
            {/* A blank sheet leaves room for the names that were not given. */}
            {names.map((name, seat) => (
              <th>{saved.names[seat] && name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((number) => {
            const round = sheet.rounds.at(number - 1);
            return (
              <tr>
                <th>{number}</th>
                {columns.map(({ cell }) => (
                  <td class="printed-terms">{cell(number)}</td>
                ))}
                {names.map((_, seat) => (
                  <td class={round?.outcome?.out === seat ? 'printed-out' : undefined}>
                    {round && figures(round)?.[seat]}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th colSpan={columns.length + 1}>{parts.sheetWords().total}</th>
            {sheet.ledger.scores.map((score) => (
              <td>{sheet.ledger.rounds > 0 || sheet.over ? score : ''}</td>
            ))}
          </tr>
          {children}
        </tfoot>
      </table>
      {sheet.over && (
        <p>
          <strong>{nameWinners(pad)}.</strong> {settlement}
        </p>
      )}
      <p>{notes.join(' ')}</p>
    </div>
  );
}
