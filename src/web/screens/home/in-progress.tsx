import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addressOf, BOOKMARKS, type Bookmark, bookmarks, forgetGame } from '../../data/bookmarks.ts';
import { watch } from '../../data/storage.ts';
import { t } from '../../messages/home/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { shownNames } from '../../messages/shown-names.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/controls/confirm.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { News } from './check-table.ts';
import { daysSince } from './days-since.ts';
import { useNews } from './use-news.ts';
import './in-progress.css';

const SHOWN_AT_FIRST = 3;

const unfinished = (): Bookmark[] => bookmarks().filter(({ status, seat }) => status !== 'over' && seat !== null);

const MOST_NAMES = 3;

function nameFew(names: readonly string[]): string {
  const named = names.slice(0, MOST_NAMES).join(', ');
  return names.length > MOST_NAMES ? `${named} +${names.length - MOST_NAMES}` : named;
}

const isCalling = (news?: News | null): boolean => news === 'yourTurn' || news === 'ready';

function describe(news: News | null): string {
  if (typeof news === 'number') return t.round(news);
  return t.news[news ?? 'waiting'];
}

/** This browser's games and tables that can be carried on. */
export function InProgress(): JSX.Element | null {
  const [games, setGames] = useState(unfinished);
  const [all, setAll] = useState(false);
  const [forgetting, setForgetting] = useState<Bookmark | null>(null);
  useEffect(() => watch(BOOKMARKS, () => setGames(unfinished())), []);
  const news = useNews(() => setGames(unfinished()));
  if (games.length === 0) return null;
  const shown = games.filter(({ id }, place) => all || place < SHOWN_AT_FIRST || isCalling(news[id]));

  async function forget({ id, place }: Bookmark): Promise<void> {
    if (place === 'online')
      await import('../../data/push/forget-table.ts').then(
        (code) => code.stopCallsAt(id),
        () => {},
      );
    forgetGame(id);
    setGames(unfinished());
    document.querySelector('h1')?.focus();
  }

  return (
    <section class="home-saved" aria-labelledby="home-saved">
      <h2 id="home-saved">{t.carryOn}</h2>
      <ul>
        {shown.map((bookmark) => {
          const { id, place, game, others, seenAt } = bookmark;
          const title = `${shell.games[game]} · ${describe(news[id] ?? bookmark.round)}`;
          return (
            <li key={id} class="home-tile">
              <a class="home-entry" href={addressOf(bookmark)}>
                <Icon name={place === 'online' ? 'globe' : 'play'} />
                <strong>{title}</strong>
                <small>
                  {[t.places[place], t.daysAgo(daysSince(seenAt)), nameFew(shownNames(others))]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </a>
              <Button
                kind="quiet"
                icon="trash"
                label={`${t.forget[place].action}: ${title}`}
                onClick={() => setForgetting(bookmark)}
              />
            </li>
          );
        })}
      </ul>
      {games.length > SHOWN_AT_FIRST && (
        <Button kind="quiet" size="small" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t.showFewer : t.showAll(games.length)}
        </Button>
      )}
      {forgetting && (
        <Confirm
          {...t.forget[forgetting.place]}
          onConfirm={() => forget(forgetting)}
          onClose={() => setForgetting(null)}
        />
      )}
    </section>
  );
}
