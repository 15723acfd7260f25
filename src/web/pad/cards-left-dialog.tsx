import type { JSX } from 'preact';
import { eachSeat } from '../../core/game.ts';
import type { SixesRules } from '../../games/sixes/house-rules.ts';
import { t } from '../messages/pad/index.ts';
import { t as shell } from '../messages/shell/index.ts';
import { Button } from '../widgets/button.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { endRound } from './model/changes.ts';
import { Stepper } from './stepper.tsx';
import type { Pad } from './use-pad.ts';

export interface EndDialogProps {
  readonly pad: Pad;
  readonly round: number;
  readonly onClose: () => void;
}

/** The end of a round of Sixes, where losers pay for their cards. */
export function CardsLeftDialog({ pad, round, onClose }: EndDialogProps): JSX.Element | null {
  const { names, saved, sheet } = pad;
  const entry = pad.endOf(round);
  if (entry?.kind !== 'out') return null;
  const left = entry.left ?? eachSeat(names.length, 0);
  const dealt = Math.ceil((saved.rules as SixesRules).deck / names.length);
  const { outcome } = sheet.rounds[round - 1];
  const finish = (): void => {
    if (!outcome) pad.change(endRound(round, entry), t.scored(round));
    onClose();
  };
  return (
    <Dialog
      title={t.wentOut(names[entry.seat])}
      onClose={onClose}
      closeLabel={shell.close}
      actions={
        <Button kind="primary" onClick={finish}>
          {outcome ? t.done : t.scoreRound}
        </Button>
      }
    >
      <fieldset>
        <legend>{t.columns.cardsLeft}</legend>
        {names.map(
          (name, seat) =>
            seat !== entry.seat && (
              <Stepper
                seat={seat}
                name={name}
                count={left[seat]}
                min={1}
                max={dealt}
                onStep={(by) =>
                  pad.amendEnd(round, {
                    ...entry,
                    left: left.map((count, other) => (other === seat ? count + by : count)),
                  })
                }
              />
            ),
        )}
      </fieldset>
    </Dialog>
  );
}
