import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../core/refusal.ts';
import type { Bookmark } from '../bookmarks.ts';

/** A number is the round in play. */
export type News = number | 'waiting' | 'yourTurn' | 'over' | 'gone';

const MOST_ASKED = 20;

async function newsOf({ id, seat }: Bookmark): Promise<News | null> {
  try {
    // As a spectator: looking at the home page is not being at the table.
    const { status, view } = await (await import('../online/link/api.ts')).fetchTable(id);
    if (!view || status === 'over') return view ? 'over' : 'waiting';
    return view.toMove === seat ? 'yourTurn' : view.round;
  } catch (error) {
    return (error as Refusal).code === 'no-such-table' ? 'gone' : null;
  }
}

/** How online tables stand now, by id, as far as the server can be asked. They move on while nobody here is looking. */
export function useNews(bookmarks: readonly Bookmark[]): Partial<Record<string, News | null>> {
  const [news, setNews] = useState({});
  useEffect(() => {
    for (const bookmark of bookmarks.filter(({ place }) => place === 'online').slice(0, MOST_ASKED)) {
      void newsOf(bookmark).then((found) => setNews((before) => ({ ...before, [bookmark.id]: found })));
    }
  }, [bookmarks]);
  return news;
}
