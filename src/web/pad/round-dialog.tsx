import type { JSX } from 'preact';
import { t } from '../messages/pad/index.ts';
import { t as shell } from '../messages/shell/index.ts';
import { Button } from '../widgets/button.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { addToRound, type Change, endRound, removeFromRound, removeRound, setLeader } from './model/changes.ts';
import { isSame, type OutEntry } from './model/pad-game.ts';
import { SeatChoices } from './seat-choices.tsx';
import { SetAsideNote } from './set-aside-note.tsx';
import { Stepper } from './stepper.tsx';
import type { Pad } from './use-pad.ts';

export interface RoundDialogProps {
  readonly pad: Pad;
  readonly round: number;
  /** Opens the cards that were left. */
  readonly onEnd: () => void;
  readonly onClose: () => void;
}

/** Corrects any entry of a round. Each change counts at once. */
export function RoundDialog({ pad, round, onEnd, onClose }: RoundDialogProps): JSX.Element {
  const { names, saved, sheet } = pad;
  const { from, to, leader, outcome } = sheet.rounds[round - 1];
  const entries = saved.entries.slice(from, to);

  const sixes = sheet.game === 'sixes' ? sheet.ledger.rules : null;
  const kind = sixes ? 'pass' : 'buy';
  const correct = (change: Change): void => pad.change(change, t.corrected(round));

  function setWinner(seat: number): void {
    const { left } = pad.endOf(round) as OutEntry;
    const moved = left?.map((count, other) => (other === seat ? 0 : count || 1));
    correct(endRound(round, { kind: 'out', seat, ...(moved && { left: moved }) }));
  }

  return (
    <Dialog
      title={t.correct(round)}
      onClose={onClose}
      closeLabel={shell.close}
      actions={
        <>
          <SetAsideNote pad={pad} brief />
          <Button kind="primary" onClick={onClose}>
            {t.done}
          </Button>
        </>
      }
    >
      <div class="stack">
        {outcome && (!sixes || sixes.payForCardsLeft) && (
          <Button icon="pencil" onClick={onEnd}>
            {t.changeCards}
          </Button>
        )}
        {sixes && outcome && (
          <SeatChoices legend={t.roundWinner} names={names} seat={outcome.out} onChange={setWinner} />
        )}
        <fieldset>
          <legend>{sixes ? t.columns.passes : t.columns.buys}</legend>
          {names.map((name, seat) => (
            <Stepper
              seat={seat}
              name={name}
              count={entries.filter((entry) => isSame(entry, { kind, seat })).length}
              onStep={(by) => correct((by > 0 ? addToRound : removeFromRound)(round, { kind, seat }))}
            />
          ))}
        </fieldset>
        {sixes && (
          <SeatChoices
            legend={t.nextDealer}
            names={names}
            seat={leader}
            onChange={(seat) => correct(setLeader(round, seat))}
          />
        )}
        {outcome && (
          <Button
            kind="danger"
            icon="trash"
            onClick={() => {
              pad.change(removeRound(round), t.removed(round));
              onClose();
            }}
          >
            {t.removeRound}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
