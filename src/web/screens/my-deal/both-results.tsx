import type { JSX } from 'preact';
import { BOTS_VERSION } from '../../../bots/version.ts';
import { finishedGame } from '../../data/history/games.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { t as daily } from '../../messages/daily/index.ts';
import { t } from '../../messages/my-deal/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Figures } from '../daily/figures.tsx';
import { type Sender, senderOf } from './sender.ts';
import { type SoloResult, soloResult } from './sent-deal.ts';

export const OtherBots = ({ sender: { botsVersion } }: { readonly sender: Sender }): JSX.Element | false =>
  botsVersion !== BOTS_VERSION && (
    <p class="note">{botsVersion === 0 ? t.earlierBots : t.otherBots(botsVersion, BOTS_VERSION)}</p>
  );

/** A finished game's result beside the sender's. Nothing is shown for a game that is not finished. */
export function BothResults({ id, sender = senderOf(id) }: { id: string; sender?: Sender }): JSX.Element | null {
  const own = useHistory(async () => {
    const finished = await finishedGame(id);
    return finished && soloResult(finished);
  }, id);
  if (!own || !sender) return null;
  const figures = (who: string, { score, rounds, ending }: SoloResult): JSX.Element => (
    <Figures who={who} score={daily.score[sender.game](score)} more={t.endings[ending](rounds)} />
  );
  return (
    <section class="stack daily-compact" aria-label={t.sameCards}>
      <h3>{t.sameCards}</h3>
      <div class="daily-pair">
        {figures(shell.you, own)}
        {figures(sender.name || t.sender, sender.result)}
      </div>
      <OtherBots sender={sender} />
    </section>
  );
}
