import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { request } from '../../../client/request.ts';
import type { Refused } from '../../../core/refusal.ts';
import { type FamilyOnTelevision, TELEVISION_PATH } from '../../../family/television.ts';
import { t as online } from '../../messages/online/index.ts';
import { BetweenGames } from './between-games.tsx';
import { Layout } from './layout.tsx';
import { WatchedTable } from './watched-table.tsx';

const ASK_EVERY_MS = 3000;
/** A table stays up this long after the family has left it, so that its result can be read. */
const BEFORE_MS = { standings: 45_000, nextTable: 8000 };

export interface FollowedFamilyProps {
  readonly token: string;
  readonly onPutOut: () => void;
}

/** Whichever table the family is playing at, or else its standings. */
export function FollowedFamily({ token, onPutOut }: FollowedFamilyProps): JSX.Element {
  const [family, setFamily] = useState<FamilyOnTelevision | null>(null);
  const [shown, setShown] = useState<string | null>(null);
  const wanted = family?.table ?? null;

  useEffect(() => {
    if (shown === null) return setShown(wanted);
    const timer = setTimeout(setShown, wanted === null ? BEFORE_MS.standings : BEFORE_MS.nextTable, wanted);
    return () => clearTimeout(timer);
  }, [wanted]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    async function ask(): Promise<void> {
      const answer = await request<FamilyOnTelevision>(TELEVISION_PATH, { token }).catch((error: Refused) => error);
      if (stopped) return;
      if ('standings' in answer) setFamily(answer);
      else if (answer.code === 'bad-token') return onPutOut();
      timer = setTimeout(ask, ASK_EVERY_MS);
    }
    void ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, []);

  if (!family) return <Layout title={online.connecting} />;
  if (shown === null) return <BetweenGames family={family} />;
  return <WatchedTable key={shown} id={shown} onGone={() => setShown(wanted === shown ? null : wanted)} />;
}
