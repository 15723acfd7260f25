import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { inviteLink } from '../../data/online/tokens.ts';
import { t as deal } from '../../messages/deal/index.ts';
import { t } from '../../messages/online/index.ts';
import { t as days } from '../../messages/over-days/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { fetched } from '../../ui/fetched.ts';
import { CallsButton } from '../calls/calls-button.tsx';
import { MenuButton } from '../game-menu/menu-button.tsx';
import { TableScreen } from '../table-screen.tsx';
import { HandOnly, WholeTableButton } from '../television/hand-only.tsx';
import { TableTelevisionButton } from '../television/table-button.tsx';
import { ChatButton } from './chat/chat-button.tsx';
import { ChatPanel } from './chat/chat-panel.tsx';
import { DealDialog, DealNote } from './deal-note.tsx';
import { FamilyButton } from './family-links.tsx';
import { ChangeDialog } from './lobby/change-dialog.tsx';
import { TableTerms } from './lobby/table-terms.tsx';
import { useNotice } from './notice.tsx';
import { OnlineEndActions } from './rematch.tsx';
import { SeatList } from './seats/seat-list.tsx';
import { Share } from './share.tsx';
import type { TableSession } from './table-session.ts';

const catchUpCode = fetched(() => import('./over-days/catch-up.tsx'));
const catchUpFor = ({ settings, seat }: TableSnapshot) => (settings.overDays && seat !== null ? catchUpCode() : null);

/** What the menu has at an online table, besides what it has at any. */
function OnlineItems({ session }: { readonly session: TableSession }): JSX.Element {
  const { link } = session;
  const [table] = link.snapshots.value;
  const [open, setOpen] = useState<'players' | 'invite' | 'deal' | 'change' | 'since' | null>(null);
  const close = (): void => setOpen(null);
  const catchUp = catchUpFor(table);
  const hosting = table.seat !== null && table.seat === table.host && table.status === 'playing';
  return (
    <>
      {catchUp && (
        <Button icon="undo" onClick={() => setOpen('since')}>
          {days.since}
        </Button>
      )}
      <Button icon="people" onClick={() => setOpen('players')}>
        {t.players}
      </Button>
      <Button icon="eye" onClick={() => setOpen('invite')}>
        {t.inviteToWatch}
      </Button>
      {table.seat !== null && <CallsButton />}
      <TableTelevisionButton table={table} />
      <Button icon="shield" onClick={() => setOpen('deal')}>
        {deal.title}
      </Button>
      {hosting && (
        <Button icon="clock" onClick={() => setOpen('change')}>
          {t.change}
        </Button>
      )}
      <FamilyButton session={session} />
      {open === 'players' && (
        <Dialog title={t.players} closeLabel={shell.close} onClose={close}>
          <SeatList link={link} />
        </Dialog>
      )}
      {open === 'invite' && (
        <Dialog title={t.inviteToWatch} closeLabel={shell.close} onClose={close}>
          <Share link={inviteLink(link.id)} label={t.inviteLink} />
        </Dialog>
      )}
      {open === 'since' && catchUp && <catchUp.CatchUpDialog table={table} onClose={close} />}
      {open === 'deal' && <DealDialog session={session} onClose={close} />}
      {open === 'change' && <ChangeDialog link={link} onClose={close} />}
    </>
  );
}

export function OnlineTable({ session }: { readonly session: TableSession }): JSX.Element {
  const { link } = session;
  const [table] = link.snapshots.value;
  const [chatting, setChatting] = useState(false);
  const notice = useNotice(session);
  const catchUp = catchUpFor(table);
  const tools = (
    <>
      <ChatButton
        session={session}
        open={chatting}
        belowNotice={notice !== null}
        onToggle={() => setChatting(!chatting)}
      />
      <MenuButton link={link} terms={<TableTerms table={table} />}>
        <OnlineItems session={session} />
      </MenuButton>
    </>
  );
  return (
    <HandOnly table={table}>
      <TableScreen
        link={link}
        tools={tools}
        notice={notice}
        panel={
          <>
            <WholeTableButton table={table} />
            {chatting && <ChatPanel session={session} onClose={() => setChatting(false)} />}
          </>
        }
        footnote={<DealNote session={session} />}
        endActions={<OnlineEndActions session={session} />}
      />
      {catchUp && <catchUp.CatchUp link={link} />}
    </HandOnly>
  );
}
