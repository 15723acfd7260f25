import { useMemo, useState } from 'preact/hooks';
import { changesAnything, stillFits } from '../../../pad/correction.ts';
import { nextUndo, record, recordDraft, redo, undo } from '../../../pad/history.ts';
import { PAD_LIMITS } from '../../../pad/pad-game.ts';
import type { SavedPad } from '../../../pad/saved-pad.ts';
import { t } from '../../messages/pad/index.ts';
import type { OpenPad } from './game-pad.ts';
import { scorePad } from './game-pads.ts';
import { changePad } from './pad-store.ts';
import { nameAct } from './words.ts';

export function usePad(stored: SavedPad): OpenPad {
  const { pad: saved, correction } = stored;
  const [status, say] = useState('');
  const scored = useMemo(() => scorePad(saved), [saved]);
  const { id } = saved;

  return {
    ...scored,
    status,
    undoes: nextUndo(stored)?.act,
    redoes: stored.redos.at(-1)?.act,
    correction: correction && changesAnything(correction) && stillFits(saved, correction) ? correction : undefined,
    say,
    change: (act, change, said) =>
      changePad(id, (latest) => {
        const changed = record(latest, act, change);
        const fits = changed.pad.entries.length <= PAD_LIMITS.entries;
        say(fits ? said : t.full(PAD_LIMITS.entries));
        return fits ? changed : latest;
      }),
    keepDraft: (draft) => changePad(id, (latest) => recordDraft(latest, draft)),
    keepCorrection: (correction) => changePad(id, () => ({ correction })),
    undo: () =>
      changePad(id, (latest) => {
        const step = nextUndo(latest);
        if (step) say(t.undone(nameAct(step.act, scored)));
        return undo(latest);
      }),
    redo: () =>
      changePad(id, (latest) => {
        const step = latest.redos.at(-1);
        if (step) say(t.redone(nameAct(step.act, scored)));
        return redo(latest);
      }),
  };
}
