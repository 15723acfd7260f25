// Offers notifications to someone who has not chosen. The browser's own question comes only after a tap here.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { callChoices, callsAreOn, declineCalls, obstacle } from '../../data/push/calls.ts';
import { t } from '../../messages/calls/index.ts';
import { Button } from '../../ui/button.tsx';
import { CallSettings, ShowHowButton } from './call-settings.tsx';
import { useTurningOn } from './use-turning-on.ts';

const ASK_AGAIN_MS = 30 * 86_400_000;

const isUndecided = (): boolean => !callsAreOn.value && Date.now() - callChoices.value.declinedAt > ASK_AGAIN_MS;

export const canOfferCalls = (): boolean => isUndecided() && (obstacle.value ?? 'homeScreen') === 'homeScreen';

/** A panel, which asks `question` if given one. Once calls are on, it shows their settings until the screen is left. */
export function CallOffer({ question = t.question }: { readonly question?: string }): JSX.Element | null {
  const { busy, failure, turnOn } = useTurningOn();
  const [tried, setTried] = useState(false);
  const why = obstacle.value;
  const answered = tried && (callsAreOn.value || why !== null);
  const panel = useRef<HTMLElement>(null);
  // The button that had the focus has gone.
  useEffect(() => {
    if (answered) panel.current?.querySelector('input')?.focus();
  }, [answered]);
  if (!answered && (!isUndecided() || why === 'blocked' || why === 'serverOff')) return null;
  if (!answered && why && why !== 'homeScreen') return <p class="small muted">{t.obstacles[why]}</p>;
  function accept(): void {
    setTried(true);
    void turnOn();
  }
  return (
    <section ref={panel} class="panel stack" aria-label={t.title}>
      {answered ? (
        <CallSettings />
      ) : (
        <>
          <p>
            {question} {why && t.obstacles[why]}
          </p>
          <div class="row">
            {why ? (
              <ShowHowButton />
            ) : (
              <Button icon="bell" onClick={accept}>
                {busy ? t.turningOn : t.accept}
              </Button>
            )}
            <Button kind="quiet" onClick={declineCalls}>
              {t.notNow}
            </Button>
          </div>
          {failure && (
            <p class="note error" role="alert">
              {failure}
            </p>
          )}
        </>
      )}
    </section>
  );
}
