// What a static host shows in place of any screen that needs a server.
import type { JSX } from 'preact';
import { isObject } from '../../core/is-object.ts';
import { GAME_IDS } from '../../games/index.ts';
import { hasServer } from '../data/has-server.ts';
import { route, type ScreenProps } from '../data/router.ts';
import { t } from '../messages/no-server/index.ts';
import { DeadEnd } from './dead-end.tsx';

const PATIENCE_MS = 3000;

/**
 * A page without the server's mark may still have a server: a proxy may send the files itself, or the offline copy may
 * date from when the site was static. Static hosts answer an unknown address in many ways, but never as the API does.
 */
export async function findServer(): Promise<boolean> {
  const answer: unknown = await fetch('api/openapi.json', {
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then((response) => response.json())
    .catch(() => null);
  hasServer.value = isObject(answer) && 'openapi' in answer;
  return hasServer.value;
}

export function NoServerScreen({ path }: ScreenProps): JSX.Element {
  const game = GAME_IDS.find((id) => id === path[0]);
  const isInvitation = route.value.screen !== 'host' && path.length > 0 && path[0] !== 'new' && !game;
  if (isInvitation) return <DeadEnd title={t.linkTitle} why={t.linkWhy} />;
  return (
    <DeadEnd title={t.title} why={t.why}>
      {game && (
        <a class="button primary" href={`#/new/${game}?together`}>
          {t.playHere}
        </a>
      )}
    </DeadEnd>
  );
}
