import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { levelOfBot } from '../../../../bots/levels.ts';
import { isPerson } from '../../../../room/is-person.ts';
import type { SeatInfo, TableSnapshot } from '../../../../room/protocol.ts';
import type { RemoteLink } from '../../../data/online/remote-link.ts';
import { t } from '../../../messages/online/index.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { namesAt } from '../../../messages/shown-names.ts';
import { Avatar } from '../../../ui/avatar.tsx';
import { Button } from '../../../ui/button.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { actionsFor } from './seat-actions.ts';
import './seats.css';

const SeatDialog = onDemand(async () => (await import('./seat-dialog.tsx')).SeatDialog);

function describe(
  { bot, program, standIn, connected, replaced }: SeatInfo,
  seat: number,
  table: TableSnapshot,
): string {
  const level = bot && levelOfBot(bot);
  return [
    seat === table.seat && shell.you,
    seat === table.host && t.host,
    bot !== null && t.bot(level ? setUp.levels[level] : bot),
    program && t.program,
    replaced !== undefined && t.replaced(replaced),
    !connected && t.away,
    standIn && t.standIn,
  ]
    .filter(Boolean)
    .join(' · ');
}

const personOf = (sitter: SeatInfo | null): string => sitter?.replaced ?? sitter?.name ?? '';

export interface SeatListProps {
  readonly link: RemoteLink;
  readonly onAddBot?: () => void;
}

/** Who sits where, each with whatever this person may do about them. */
export function SeatList({ link, onAddBot }: SeatListProps): JSX.Element {
  const [table] = link.snapshots.value;
  const names = namesAt(table);
  const [chosen, setChosen] = useState<{ seat: number; name: string } | null>(null);
  // Seats move when a table is resized, and the dialog must never come to mean somebody else.
  const stillThere = chosen && personOf(table.seats[chosen.seat]) === chosen.name;
  return (
    <>
      <ol class="seat-list">
        {table.seats.map((sitter, seat) => (
          <li key={seat}>
            {sitter ? <Avatar seat={seat} names={names} bot={!isPerson(sitter)} /> : <span class="seat-empty" />}
            {sitter ? (
              <p>
                <bdi translate={false}>{names[seat]}</bdi> <small>{describe(sitter, seat, table)}</small>
              </p>
            ) : (
              <p class="muted">{t.emptySeat}</p>
            )}
            {sitter && actionsFor(table, seat).length > 0 && (
              <Button
                kind="quiet"
                icon="menu"
                label={t.optionsFor(names[seat])}
                aria-haspopup="dialog"
                onClick={() => setChosen({ seat, name: personOf(sitter) })}
              />
            )}
            {onAddBot && seat === table.seats.indexOf(null) && (
              <Button size="small" icon="bot" onClick={onAddBot}>
                {t.addBot}
              </Button>
            )}
          </li>
        ))}
      </ol>
      {stillThere && (
        <SeatDialog
          link={link}
          seat={chosen.seat}
          name={table.seats[chosen.seat]?.replaced ?? names[chosen.seat]}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  );
}
