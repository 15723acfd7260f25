import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refused } from '../../../core/refusal.ts';
import { type FamilyOnTelevision, TELEVISION_PATH } from '../../../family/television.ts';
import { request } from '../../data/online/api.ts';
import { t as online } from '../../messages/online/index.ts';
import { useLasted } from '../online/use-lasted.ts';
import { BetweenGames } from './between-games.tsx';
import { Layout } from './layout.tsx';
import { WatchedTable } from './watched-table.tsx';

const ASK_EVERY_MS = 3000;
/** A game's result stays up this long, unless another table is opened. */
const RESULT_MS = 45_000;

export interface FollowedFamilyProps {
  readonly token: string;
  readonly onPutOut: () => void;
}

/** Whichever table the family is playing at, or else its standings. */
export function FollowedFamily({ token, onPutOut }: FollowedFamilyProps): JSX.Element {
  const [family, setFamily] = useState<FamilyOnTelevision | null>(null);
  const [latest, setLatest] = useState<string | null>(null);
  const resultSeen = useLasted(family?.table === null, RESULT_MS);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    async function ask(): Promise<void> {
      const answer = await request<FamilyOnTelevision>(TELEVISION_PATH, { token }).catch((error: Refused) => error);
      if (stopped) return;
      if ('standings' in answer) {
        setFamily(answer);
        if (answer.table !== null) setLatest(answer.table);
      } else if (answer.code === 'bad-token') return onPutOut();
      timer = setTimeout(ask, ASK_EVERY_MS);
    }
    void ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, []);

  if (!family) return <Layout title={online.connecting} />;
  if (latest === null || resultSeen) return <BetweenGames family={family} />;
  return <WatchedTable key={latest} id={latest} onGone={() => setLatest(null)} />;
}
