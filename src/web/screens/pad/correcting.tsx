import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { endRound, removeRound } from '../../../pad/changes.ts';
import { amend, applyCorrection, type Correction, changesAnything, stillFits } from '../../../pad/correction.ts';
import { endsRound } from '../../../pad/sheet.ts';
import { t } from '../../messages/pad/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/controls/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { OpenPad } from './game-pad.ts';
import { scorePad } from './game-pads.ts';
import { SetAsideNote } from './set-aside-note.tsx';

export interface CorrectingProps {
  readonly pad: OpenPad;
  readonly begun: Correction;
  readonly onClose: () => void;
}

/** The dialogs of one correction. Only Done changes the game; closing them leaves the correction to be taken up again. */
export function Correcting({ pad, begun, onClose }: CorrectingProps): JSX.Element | null {
  const [correction, setCorrection] = useState(begun);
  // Typed text is checked only by the game's own dialog, so a correction that has some resumes there.
  const [dialog, setDialog] = useState<'round' | 'end' | 'remove'>(begun.typed ? 'end' : 'round');
  const { round, typed } = correction;
  const fits = stillFits(pad.saved, correction);

  useLayoutEffect(() => {
    if (fits) return;
    pad.say(t.changedElsewhere(round));
    onClose();
  }, [fits]);
  if (!fits) return null;

  const preview = scorePad(applyCorrection(correction)(pad.saved));
  const entry = correction.entries.find((each) => endsRound(pad.saved, each));
  const { scoring, CorrectionFields, EndDialog } = pad.parts;

  function keep(amended: Correction): void {
    setCorrection(amended);
    pad.keepCorrection(amended);
  }

  function end(): void {
    // Keep an unconfirmed correction of another round, unless this one has replaced it.
    if (correction !== begun || pad.correction?.round === round) pad.keepCorrection(undefined);
    onClose();
  }

  function confirm(): void {
    end();
    if (changesAnything(correction))
      pad.change({ kind: 'correct', round }, applyCorrection(correction), t.corrected(round));
    else pad.say(t.unchanged(round));
  }

  function leave(how: () => void): void {
    pad.say(t.unchanged(round));
    how();
  }

  const cancel = <Button onClick={() => leave(end)}>{shell.cancel}</Button>;
  if (dialog === 'remove') {
    return (
      <Confirm
        title={t.removeAsk(round)}
        text={t.removeWhy}
        action={t.removeRound}
        onConfirm={() => {
          end();
          pad.change({ kind: 'remove', round }, removeRound(round), t.removed(round));
        }}
        onClose={() => setDialog('round')}
      />
    );
  }
  if (dialog === 'end' && entry) {
    return (
      <EndDialog
        pad={preview}
        draft={{ round, entry, typed }}
        action={t.done}
        cancel={cancel}
        onChange={(draft) =>
          keep({ ...amend(pad.saved, correction, endRound(round, draft.entry)), typed: draft.typed })
        }
        onConfirm={confirm}
        onClose={() => leave(onClose)}
      />
    );
  }
  return (
    <Dialog
      title={t.correct(round)}
      onClose={() => leave(onClose)}
      closeLabel={shell.close}
      actions={
        <>
          <SetAsideNote pad={preview} />
          {cancel}
          <Button kind="primary" onClick={confirm}>
            {t.done}
          </Button>
        </>
      }
    >
      <div class="stack">
        {entry && scoring.countsCards(pad.saved.rules) && (
          <Button icon="pencil" onClick={() => setDialog('end')}>
            {t.changeCards}
          </Button>
        )}
        <CorrectionFields
          pad={preview}
          round={preview.sheet.rounds[round - 1]}
          onChange={(change) => keep(amend(pad.saved, correction, change))}
        />
        {entry && (
          <Button kind="danger" icon="trash" onClick={() => setDialog('remove')}>
            {t.removeRound}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** Offers a correction that was left without being confirmed. */
export function UnconfirmedNote({
  pad,
  onResume,
}: {
  readonly pad: OpenPad;
  readonly onResume: (correction: Correction) => void;
}): JSX.Element | null {
  const { correction } = pad;
  if (!correction) return null;
  return (
    <div class="note pad-aside pad-unconfirmed">
      <p>{t.unconfirmed(correction.round)}</p>
      <div class="row">
        <Button size="small" onClick={() => onResume(correction)}>
          {t.goOnCorrecting}
        </Button>
        <Button size="small" onClick={() => pad.keepCorrection(undefined)}>
          {t.discard}
        </Button>
      </div>
    </div>
  );
}
