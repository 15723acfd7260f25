import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { BOTS_VERSION } from '../../../bots/version.ts';
import type { Outcome } from '../../../daily/result.ts';
import { askBots } from '../../data/bots/client.ts';
import { type KeptResult, keepComparison } from '../../data/daily/results.ts';
import { t } from '../../messages/daily/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../family/section.tsx';
import { ShareText, usePageLink } from '../share-text.tsx';
import { dailyAddress, dayAddress } from './addresses.ts';
import { practise } from './daily-table.tsx';
import { Figures } from './figures.tsx';
import { Partings } from './partings.tsx';
import { roundOf } from './round-of.ts';
import { finishOf, scoreOf, shareLines, verdictOn } from './words.ts';

/** Stands in the place of `expert`'s figures, and has them worked out. */
function ExpertPlaying({ result }: { readonly result: KeptResult }): JSX.Element {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (failed) return;
    const leaving = new AbortController();
    askBots('compareDaily', [result], leaving.signal).then(
      (comparison) => keepComparison(result, comparison),
      () => leaving.signal.aborted || setFailed(true),
    );
    return () => leaving.abort();
  }, [failed]);
  return (
    <p class="daily-figures" aria-busy={!failed}>
      <span>{t.expert}</span> <small>{failed ? shell.notLoaded : t.expertPlaying}</small>
      {failed && <Button onClick={() => setFailed(false)}>{shell.tryAgain}</Button>}
    </p>
  );
}

/** `children` are more buttons. */
export function Result({ result, children }: { result: KeptResult; children: ComponentChildren }): JSX.Element {
  const { game, moves, bots, expert } = result;
  const timeline = useMemo(() => roundOf(result, moves, shell.you), [moves.join()]);
  const { link, advice } = usePageLink(dailyAddress(game));
  const figures = (who: string, outcome: Outcome): JSX.Element => (
    <Figures who={who} score={scoreOf(game, outcome)} more={finishOf(game, outcome)} />
  );
  return (
    <>
      <Section title={t.firstTry}>
        <div class="daily-pair">
          {figures(shell.you, result)}
          {expert && figures(t.expert, expert.outcome)}
          {!expert && timeline && <ExpertPlaying result={result} />}
        </div>
        <p class="daily-verdict" role="status">
          {expert && verdictOn(game, result, expert.outcome)}
        </p>
        {bots !== BOTS_VERSION && <p class="note">{t.otherBots(bots, BOTS_VERSION)}</p>}
        {expert && expert.bots !== bots && <p class="note">{t.expertsBots(expert.bots)}</p>}
        {!timeline && <p class="note">{t.noMoves}</p>}
        <div class="row daily-actions">
          <Button icon="refresh" onClick={() => practise(result)}>
            {t.practise}
          </Button>
          {timeline && (
            <a class="button" href={dayAddress(result, 'replay')}>
              {t.watchOwn}
            </a>
          )}
          {timeline && expert && (
            <a class="button" href={dayAddress(result, 'expert')}>
              {t.watchExpert}
            </a>
          )}
          {children}
        </div>
      </Section>
      {timeline && expert && <Partings timeline={timeline} comparison={expert} />}
      <Section title={t.share}>
        <ShareText text={shareLines(result, link)} label={t.share} action={t.copy} />
        <p class="small muted">{t.givesNothingAway}</p>
        {advice}
      </Section>
    </>
  );
}
