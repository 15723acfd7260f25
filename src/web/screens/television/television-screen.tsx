import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isObject } from '../../../core/is-object.ts';
import type { Joined } from '../../../family/television.ts';
import { type Format, storedSignal } from '../../data/storage.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { t } from '../../messages/television/index.ts';
import { Button } from '../../ui/button.tsx';
import { CodeForm } from './code-form.tsx';
import { FollowedFamily } from './followed-family.tsx';
import { Scaled } from './scaled.tsx';
import { useArrowKeys } from './use-arrow-keys.ts';
import { useWakeLock } from './use-wake-lock.ts';
import { WatchedTable } from './watched-table.tsx';
import '../../table/felt.css';
import '../../table/table.css';
import './television.css';

const JOINED: Format<Joined | null> = {
  version: 1,
  read(data) {
    if (isObject(data) && typeof data.token === 'string') return { token: data.token };
    return isObject(data) && typeof data.table === 'string' ? { table: data.table } : null;
  },
};

const joined = storedSignal('television', JOINED, null);

/** It asks first, since a remote's OK is easily pressed by mistake. */
function LeaveButton({ onLeave }: { readonly onLeave: () => void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <div class={asking ? 'tv-leave asking' : 'tv-leave'}>
      {asking && (
        <>
          <b role="alert">{t.leaveThis}</b>
          <Button kind="danger" onClick={onLeave}>
            {t.leave}
          </Button>
        </>
      )}
      <Button
        key="toggle"
        {...(asking ? { children: shell.cancel } : { kind: 'quiet', icon: 'close', label: t.leave })}
        onClick={() => setAsking(!asking)}
      />
    </div>
  );
}

/** `#/tv`: a screen for the whole room, which is worked with a remote. */
export function TelevisionScreen(): JSX.Element {
  const [dropped, setDropped] = useState(false);
  const shown = joined.value;
  useArrowKeys();
  useWakeLock(shown !== null);

  function show(next: Joined | null): void {
    setDropped(false);
    joined.value = next;
  }
  function drop(): void {
    show(null);
    setDropped(true);
  }

  if (shown === null) return <CodeForm dropped={dropped} onJoined={show} />;
  return (
    <Scaled>
      {'token' in shown ? (
        <FollowedFamily key={shown.token} token={shown.token} onPutOut={drop} />
      ) : (
        <WatchedTable key={shown.table} id={shown.table} onRematch={(table) => show({ table })} onGone={drop} />
      )}
      <LeaveButton onLeave={() => show(null)} />
    </Scaled>
  );
}
