import type { JSX } from 'preact';
import { eachSeat } from '../../../../core/game.ts';
import type { SixesLedger } from '../../../../games/sixes/ledger.ts';
import type { OutEntry } from '../../../../pad/games/sixes/scoring.ts';
import { t } from '../../../messages/pad/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import type { EndDialogProps } from '../../../screens/pad/game-pad.ts';
import { Stepper } from '../../../screens/pad/stepper.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';

/** The end of a round of Sixes, where losers pay for their cards. */
export function CardsLeftDialog(props: EndDialogProps<SixesLedger, OutEntry>): JSX.Element {
  const { pad, draft, action, cancel, onChange, onConfirm, onClose } = props;
  const { names, sheet } = pad;
  const { entry } = draft;
  const left = entry.left ?? eachSeat(names.length, 0);
  const dealt = Math.ceil(sheet.ledger.rules.deck / names.length);
  return (
    <Dialog
      title={t.wentOut(names[entry.seat])}
      onClose={onClose}
      closeLabel={shell.close}
      actions={
        <>
          {cancel}
          <Button kind="primary" onClick={onConfirm}>
            {action}
          </Button>
        </>
      }
    >
      <fieldset>
        <legend>{t.columns.cardsLeft}</legend>
        {names.map(
          (_, seat) =>
            seat !== entry.seat && (
              <Stepper
                seat={seat}
                names={names}
                count={left[seat]}
                min={1}
                max={dealt}
                onStep={(by) =>
                  onChange({
                    ...draft,
                    entry: { ...entry, left: left.map((count, other) => (other === seat ? count + by : count)) },
                  })
                }
              />
            ),
        )}
      </fieldset>
    </Dialog>
  );
}
