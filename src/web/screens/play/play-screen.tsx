import type { JSX } from 'preact';
import { hasServer } from '../../data/has-server.ts';
import { keyOf, type RoomLink } from '../../data/local/room-link.ts';
import { openSavedGame } from '../../data/local/saved-link.ts';
import type { ScreenProps } from '../../data/router.ts';
import { t as home } from '../../messages/home/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { t } from '../../messages/table/index.ts';
import { fetched } from '../../ui/fetched.ts';
import { DeadEnd, Loading } from '../dead-end.tsx';
import { sendAddress } from '../game-menu/addresses.ts';
import { EndActions } from '../game-menu/end-actions.tsx';
import { MenuButton } from '../game-menu/menu-button.tsx';
import { TableScreen } from '../table-screen.tsx';
import { startFrom } from './new-game.ts';
import { useSavedLink } from './use-saved-link.ts';

const noGameCode = fetched(() => import('./no-game.tsx'));
const resultsCode = fetched(() => import('../my-deal/both-results.tsx'));

function LocalTable({ link }: { readonly link: RoomLink }): JSX.Element {
  const first = link.snapshots.value.at(0);
  if (!first) return <Loading />;
  const rematch = (): void => startFrom(link.room.openRematch(keyOf(first.seat as number)), { replace: true });
  const results = first.status === 'over' && link.room.state.deal && resultsCode();
  return (
    <TableScreen
      link={link}
      tools={<MenuButton link={link} />}
      endNote={results && <results.BothResults id={first.id} />}
      endActions={
        <EndActions id={first.id} onRematch={rematch}>
          {link.snapshots.value.length === 1 && (
            <a class="button" href={sendAddress(first.id)}>
              {t.sendDeal}
            </a>
          )}
          {hasServer.value && link.snapshots.value.length > 1 && (
            <a class="button" href={`#/f/new/${first.id}`}>
              {home.startFamily}
            </a>
          )}
        </EndActions>
      }
    />
  );
}

/** `#/play/ID`: a game saved in this browser. */
export function PlayScreen({ path: [id = ''] }: ScreenProps): JSX.Element {
  const [link, key] = useSavedLink(id, openSavedGame);
  if (typeof link !== 'string') return <LocalTable key={key} link={link} />;
  const code = noGameCode();
  if (code === undefined) return <Loading />;
  return code ? <code.NoGame id={id} why={link} /> : <DeadEnd title={shell.broken} why={shell.notLoaded} />;
}
