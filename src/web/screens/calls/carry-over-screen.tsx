import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { addressInLink, nextAddress, takeCarried } from '../../data/online/carry-over.ts';
import { isInstalled } from '../../data/push/support.ts';
import { navigate, type ScreenProps } from '../../data/router.ts';
import { t } from '../../messages/calls/index.ts';
import { t as device } from '../../messages/device/index.ts';
import { t as online } from '../../messages/online/index.ts';
import { Button } from '../../ui/button.tsx';
import { Loading } from '../dead-end.tsx';
import { CopyLink } from '../online/copy-link.tsx';
import { Page } from '../page.tsx';
import './carry-over.css';

/** An app starts at its manifest's `start_url`. With a manifest that has none, it starts at the address it was added from. */
function useManifestWithoutStart(): void {
  useLayoutEffect(() => {
    const link = document.querySelector('link[rel=manifest]') as HTMLLinkElement;
    const usual = link.href;
    link.href = 'home-screen.webmanifest';
    return () => {
      link.href = usual;
    };
  }, []);
}

function Steps({ query }: Pick<ScreenProps, 'query'>): JSX.Element {
  useManifestWithoutStart();
  return (
    <Page title={t.homeScreen} back={nextAddress(query)} class="stack">
      <section class="panel stack">
        <p>{t.obstacles.homeScreen}</p>
        <ol class="carry-steps">
          {t.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </section>
      <section class="panel stack">
        <p>{t.ifNoSeat(device.openLink)}</p>
        <CopyLink link={location.href} label={online.privateLink} />
        <p class="note small">{t.keepPrivate}</p>
      </section>
    </Page>
  );
}

function PasteForm(): JSX.Element {
  const [link, setLink] = useState('');
  const [wrong, setWrong] = useState(false);
  function bring(event: Event): void {
    event.preventDefault();
    const address = addressInLink(link);
    if (address) navigate(address, { replace: true });
    else setWrong(true);
  }
  return (
    <Page title={device.openLink}>
      <form class="panel stack" onSubmit={bring}>
        <label class="field">
          <span>{t.pasteLink}</span>
          <input
            type="text"
            autocapitalize="none"
            value={link}
            aria-invalid={wrong}
            onInput={(event) => setLink(event.currentTarget.value)}
          />
          <small>{t.pasteAbout}</small>
        </label>
        {wrong && (
          <p class="note error" role="alert">
            {t.notALink}
          </p>
        )}
        <Button kind="primary" type="submit">
          {t.bring}
        </Button>
      </form>
    </Page>
  );
}

function Arrival({ query }: Pick<ScreenProps, 'query'>): JSX.Element {
  useEffect(() => void takeCarried(query).then((next) => navigate(next ?? '#/', { replace: true })), []);
  return <Loading />;
}

/** `#/home-screen?…` tells Safari's user how to add the app, and gives the app their seats. Bare, it takes a pasted link. */
export function CarryOverScreen({ query }: ScreenProps): JSX.Element {
  if (!query.has('next')) return <PasteForm />;
  return isInstalled() ? <Arrival query={query} /> : <Steps query={query} />;
}
