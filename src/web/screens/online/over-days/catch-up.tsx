import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TableSnapshot } from '../../../../room/protocol.ts';
import type { RemoteLink } from '../../../data/online/remote-link.ts';
import { t } from '../../../messages/over-days/index.ts';
import { recall, remember } from '../../../table/memory.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useVisible } from '../../../ui/use-visible.ts';
import { tableUiOf } from '../../game-parts.ts';
import { sinceLastTurn } from './since-last-turn.ts';
import './catch-up.css';

export function CatchUpDialog({
  table,
  onClose,
}: {
  readonly table: TableSnapshot;
  readonly onClose: () => void;
}): JSX.Element | null {
  const game = tableUiOf(table.game);
  if (!game) return null;
  const { rounds, more } = sinceLastTurn(game, table);
  const actions = (
    <Button kind="primary" autofocus onClick={onClose}>
      {t.carryOn}
    </Button>
  );
  return (
    <Dialog title={t.since} onClose={onClose} actions={actions} class="catch-up">
      {more && <p class="muted">{t.earlierRounds}</p>}
      {rounds.map(({ title, lines }) => (
        <section key={title}>
          {rounds.length > 1 && lines.length > 0 && <h3>{title}</h3>}
          <ol>
            {lines.map((line, place) => (
              <li key={place}>{line}</li>
            ))}
          </ol>
        </section>
      ))}
      {rounds.every(({ lines }) => lines.length === 0) && <p>{t.nothingSince}</p>}
    </Dialog>
  );
}

/** Opens by itself for someone who comes back to a table that has moved on since they last looked. */
export function CatchUp({ link }: { readonly link: RemoteLink }): JSX.Element | null {
  const [table] = link.snapshots.value;
  const game = tableUiOf(table.game);
  const [open, setOpen] = useState(false);
  const looking = useVisible() && link.live.value && game;
  const wasLooking = useRef(false);
  const point = `${table.view?.round} ${table.events.length}`;
  useEffect(() => {
    const arrives = !wasLooking.current;
    wasLooking.current = Boolean(looking);
    if (!looking || open || recall(table.id, 'seen') === point) return;
    if (arrives && sinceLastTurn(looking, table).isNews) setOpen(true);
    else remember(table.id, 'seen', point);
  }, [looking, open, point]);
  return open ? <CatchUpDialog table={table} onClose={() => setOpen(false)} /> : null;
}
