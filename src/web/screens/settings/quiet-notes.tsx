// The notes that a screen shows only when they apply. Until then their words are not fetched.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { offlineState } from '../../data/offline/install.ts';
import { isErasedInAWeek, isIrreplaceable } from '../../data/offline/persistence.ts';
import { keysUnder } from '../../data/storage.ts';
import { messagesLoaded } from '../../messages/i18n.ts';

export function QuietNotes(): JSX.Element | null {
  const [notes, setNotes] = useState<typeof import('./device-notes.tsx') | null>(null);
  const ready = offlineState.value === 'ready';
  const atRisk = isErasedInAWeek() && keysUnder('').some(isIrreplaceable);
  useEffect(() => {
    if (!ready && !atRisk) return;
    import('./device-notes.tsx').then(
      (fetched) => messagesLoaded().then(() => setNotes(fetched)),
      // Settings says the same.
      () => {},
    );
  }, [ready, atRisk]);
  return (
    notes && (
      <>
        {atRisk && <notes.RiskNote />}
        <notes.PasteLink />
        {ready && <notes.OfflineNote />}
      </>
    )
  );
}
