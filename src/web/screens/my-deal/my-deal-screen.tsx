import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { parseBotName } from '../../../bots/levels.ts';
import { Refused } from '../../../core/refusal.ts';
import { bookmarkOf } from '../../data/bookmarks.ts';
import { finishedGame } from '../../data/history/games.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { randomHex } from '../../data/random.ts';
import type { ScreenProps } from '../../data/router.ts';
import { t as daily } from '../../messages/daily/index.ts';
import { t } from '../../messages/my-deal/index.ts';
import { t as setUp } from '../../messages/set-up/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { DeadEnd, Loading } from '../dead-end.tsx';
import { GameBanner } from '../game-banner.tsx';
import { RulesSummary } from '../house-rules/rules-summary.tsx';
import { Page } from '../page.tsx';
import { BothResults, OtherBots } from './both-results.tsx';
import { SendPage } from './send-page.tsx';
import { playSentDeal } from './sender.ts';
import { readSentDeal, type SentDeal } from './sent-deal.ts';

/** `id` is the same each time that this link is opened, so that it leads back to the game that was started from it. */
function Invitation({ sent, id }: { readonly sent: SentDeal; readonly id: string }): JSX.Element {
  const { game, rules, bots, name } = sent;
  const finished = useHistory(async () => (await finishedGame(id)) !== undefined, id);
  if (finished === undefined) return <Loading />;
  const levels = new Set(bots.flatMap((bot) => (bot === null ? [] : setUp.levels[parseBotName(bot).level])));
  return (
    <Page title={t.title} back="#/" class="stack">
      <GameBanner game={game} title={shell.games[game]}>
        <p>{t.against(bots.length - 1, [...levels].join(', '))}</p>
      </GameBanner>
      <div class="panel stack">
        <h2>{name ? t.sentBy(name) : t.sent}</h2>
        {finished ? (
          <BothResults id={id} sender={sent} />
        ) : (
          <>
            <p>{t.aboutPlaying}</p>
            <OtherBots sender={sent} />
          </>
        )}
        <Button
          kind="primary"
          size="large"
          icon="play"
          onClick={() => playSentDeal(sent, finished ? randomHex(6) : id)}
        >
          {finished ? t.playAgain : bookmarkOf(id) ? daily.carryOn : t.play}
        </Button>
        <RulesSummary game={game} players={bots.length} rules={rules} />
      </div>
    </Page>
  );
}

function ReceivedPage({ game, query }: { readonly game: string; readonly query: URLSearchParams }): JSX.Element {
  const sent = useMemo(() => {
    try {
      return readSentDeal(game, query);
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  }, [game, query]);
  if (sent instanceof Refused) return <DeadEnd title={t.title} why={sent.code === 'link-cut' ? t.cut : t.unplayable} />;
  return <Invitation sent={sent} id={`deal-${query.get('sum')}`} />;
}

/** `#/my-deal/send/ID` gives the link for a finished game, and `#/my-deal/GAME?…` is that link. */
export const MyDealScreen = ({ path: [first = '', id = ''], query }: ScreenProps): JSX.Element =>
  first === 'send' ? <SendPage id={id} /> : <ReceivedPage game={first} query={query} />;
