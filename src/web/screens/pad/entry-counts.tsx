import type { JSX } from 'preact';
import { addToRound, removeFromRound } from '../../../pad/changes.ts';
import { isSame } from '../../../pad/pad-game.ts';
import type { CorrectionProps } from './game-pad.ts';
import { Stepper } from './stepper.tsx';

interface EntryCountsProps extends CorrectionProps {
  readonly kind: string;
  readonly legend: string;
}

/** Corrects how many entries of one kind each player has in a round, including those that were set aside. */
export function EntryCounts({ pad, round, kind, legend, onChange }: EntryCountsProps): JSX.Element {
  const entries = pad.saved.entries.slice(round.from, round.to);
  return (
    <fieldset>
      <legend>{legend}</legend>
      {pad.names.map((_, seat) => (
        <Stepper
          seat={seat}
          names={pad.names}
          count={entries.filter((entry) => isSame(entry, { kind, seat })).length}
          onStep={(by) => onChange((by > 0 ? addToRound : removeFromRound)(round.round, { kind, seat }))}
        />
      ))}
    </fieldset>
  );
}
