import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf, bookmarkOf } from '../../data/bookmarks.ts';
import type { FinishedGame } from '../../data/finished-games.ts';
import { finishedGame } from '../../data/history/games.ts';
import { isSolo, summarise } from '../../data/history/summary.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { t } from '../../messages/my-deal/index.ts';
import { t as setUp } from '../../messages/set-up/index.ts';
import { DeadEnd, Loading } from '../dead-end.tsx';
import { Page } from '../page.tsx';
import { NameField } from '../set-up/fields.tsx';
import { ShareText, usePageLink } from '../share-text.tsx';
import { playedAs, sentDealAddress } from './sent-deal.ts';

function LinkToSend({ finished }: { readonly finished: FinishedGame }): JSX.Element {
  const [name, setName] = useState(playedAs(finished));
  const { link, advice } = usePageLink(sentDealAddress(finished, name.trim()));
  return (
    <div class="panel stack">
      <p>{t.aboutSending}</p>
      <NameField label={setUp.yourName} value={name} onChange={setName} />
      <ShareText text={link} label={t.link} />
      {advice}
    </div>
  );
}

/** Null unless it is one person's game against bots. Throws `Refused` if its record is damaged. */
async function gameToSend(id: string): Promise<FinishedGame | null> {
  const finished = await finishedGame(id);
  return finished && isSolo(summarise(finished)) && sentDealAddress(finished) ? finished : null;
}

export function SendPage({ id }: { readonly id: string }): JSX.Element {
  const finished = useHistory(() => gameToSend(id).catch(() => null), id);
  if (finished === undefined) return <Loading />;
  if (finished === null) return <DeadEnd title={t.title} why={t.noGame} />;
  const bookmark = bookmarkOf(id);
  return (
    <Page title={t.title} back={bookmark ? addressOf(bookmark) : '#/replay'}>
      <LinkToSend key={id} finished={finished} />
    </Page>
  );
}
