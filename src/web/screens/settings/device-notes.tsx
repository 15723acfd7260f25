// What the page says of working offline, and of how safe its saved things are.
import type { JSX } from 'preact';
import { hasServer } from '../../data/has-server.ts';
import { installOffer, offlineState } from '../../data/offline/install.ts';
import { isErasedInAWeek, persisted } from '../../data/offline/persistence.ts';
import { isInstalled, isIos } from '../../data/push/support.ts';
import { t } from '../../messages/device/index.ts';
import { Button } from '../../ui/button.tsx';

export const OfflineNote = (): JSX.Element => <p class="small muted">{t.offline[offlineState.value]}</p>;

/** On iOS a link never opens in the Home Screen app, so it must be pasted there. */
export const PasteLink = (): JSX.Element | null =>
  isIos() && isInstalled() && hasServer.value ? (
    <a class="small" href="#/home-screen">
      {t.openLink}
    </a>
  ) : null;

export const RiskNote = (): JSX.Element => (
  <details class="disclosure note small">
    <summary>{t.erasesSoon}</summary>
    <div class="stack">
      <p>{t.copies}</p>
      <p>{t.addByHand}</p>
    </div>
  </details>
);

function install(): void {
  void installOffer.peek()?.prompt();
  // An offer can be taken up only once.
  installOffer.value = null;
}

/** For Settings. */
export const DeviceNotes = (): JSX.Element => (
  <fieldset>
    <legend>{t.title}</legend>
    <div class="stack">
      <OfflineNote />
      {isErasedInAWeek() ? (
        <RiskNote />
      ) : (
        <p class="small muted">{persisted.value ? t.kept : `${t.mayErase} ${t.copies}`}</p>
      )}
      <a class="button" href="#/backup">
        {t.backup}
      </a>
      {installOffer.value && <Button onClick={install}>{t.add}</Button>}
    </div>
  </fieldset>
);
