import type { JSX } from 'preact';
import { addressOf, bookmarkOf } from '../../data/bookmarks.ts';
import { finishedGame } from '../../data/history/games.ts';
import { isSolo, summarise } from '../../data/history/summary.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { t } from '../../messages/my-deal/index.ts';
import { DeadEnd, Loading } from '../dead-end.tsx';
import { Page } from '../page.tsx';
import { ShareText, usePageLink } from '../share-text.tsx';
import { sentDealAddress } from './sent-deal.ts';

function LinkToSend({ address }: { readonly address: string }): JSX.Element {
  const { link, advice } = usePageLink(address);
  return (
    <div class="panel stack">
      <p>{t.aboutSending}</p>
      <ShareText text={link} label={t.link} />
      {advice}
    </div>
  );
}

export function SendPage({ id }: { readonly id: string }): JSX.Element {
  const address = useHistory(
    () =>
      finishedGame(id)
        .then((finished) => (finished && isSolo(summarise(finished)) ? sentDealAddress(finished) : null))
        .catch(() => null),
    id,
  );
  if (address === undefined) return <Loading />;
  if (address === null) return <DeadEnd title={t.title} why={t.noGame} />;
  const bookmark = bookmarkOf(id);
  return (
    <Page title={t.title} back={bookmark ? addressOf(bookmark) : '#/replay'}>
      <LinkToSend address={address} />
    </Page>
  );
}
