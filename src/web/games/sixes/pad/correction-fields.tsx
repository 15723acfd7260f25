import type { JSX } from 'preact';
import { endRound, setInRound } from '../../../../pad/changes.ts';
import { type OutEntry, wentOut, whoLed } from '../../../../pad/games/sixes/scoring.ts';
import { t } from '../../../messages/pad/index.ts';
import { EntryCounts } from '../../../screens/pad/entry-counts.tsx';
import type { CorrectionProps } from '../../../screens/pad/game-pad.ts';
import { SeatChoices } from '../../../screens/pad/seat-choices.tsx';

export function CorrectionFields(props: CorrectionProps): JSX.Element {
  const { pad, round, onChange } = props;
  const { names, saved } = pad;
  const setWinner = (seat: number): void =>
    onChange(endRound(round.round, wentOut(seat, (saved.entries[round.to] as OutEntry).left)));
  return (
    <>
      {round.outcome && (
        <SeatChoices legend={t.roundWinner} names={names} seat={round.outcome.out} onChange={setWinner} />
      )}
      <EntryCounts {...props} kind="pass" legend={t.columns.passes} />
      <SeatChoices
        legend={t.nextDealer}
        names={names}
        seat={whoLed(round)}
        onChange={(seat) => onChange(setInRound(round.round, { kind: 'lead', seat }))}
      />
    </>
  );
}
