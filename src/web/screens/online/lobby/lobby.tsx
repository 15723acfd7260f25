import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type BotLevel, botOfLevel } from '../../../../bots/levels.ts';
import { familyAddress } from '../../../../family/wire.ts';
import { inviteLink } from '../../../data/online/tokens.ts';
import { t } from '../../../messages/online/index.ts';
import { t as days } from '../../../messages/over-days/index.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Button } from '../../../ui/button.tsx';
import { CallOffer } from '../../calls/call-offer.tsx';
import { RulesButton } from '../../game-menu/rules-button.tsx';
import { RulesSummary } from '../../house-rules/rules-summary.tsx';
import { Page } from '../../page.tsx';
import { LevelField } from '../../set-up/fields.tsx';
import { TableTelevisionButton } from '../../television/table-button.tsx';
import { Chat } from '../chat/chat.tsx';
import { DealNote } from '../deal-note.tsx';
import { Offline } from '../notice.tsx';
import { describeLength, explainLength } from '../over-days/length.ts';
import { SeatList } from '../seats/seat-list.tsx';
import { Share } from '../share.tsx';
import type { TableSession } from '../table-session.ts';
import { useRequest } from '../use-request.tsx';
import { ChangeDialog } from './change-dialog.tsx';
import { JoinForm } from './join-form.tsx';
import { TableTerms } from './table-terms.tsx';
import './lobby.css';

export function Lobby({
  session,
  onSeated,
}: {
  readonly session: TableSession;
  readonly onSeated: (token: string) => void;
}): JSX.Element {
  const { link } = session;
  const family = session.family.value;
  const [table] = link.snapshots.value;
  const { id, game, players, rules, seats, seat, host } = table;
  const [level, setLevel] = useState<BotLevel>('casual');
  const [changing, setChanging] = useState(false);
  const { run, note } = useRequest();
  const hosting = seat !== null && seat === host;
  const empty = seats.filter((sitter) => sitter === null).length;
  const people = seats.filter((sitter) => !sitter?.bot && !sitter?.program).length;
  // Until somebody has joined, the thing to do is to send the link, not to start.
  const alone = people - empty === 1 && empty > 0;
  const { overDays } = table.settings;
  const planned = { game, players, rules: { ...rules }, people, overDays };
  // Over days nobody need be here, but each should have had the chance to take part in the fair deal.
  const absent = seats.flatMap((sitter, at) => {
    const ready = sitter?.connected || (overDays && table.commitments[0].contributions[at] !== null);
    return sitter && !ready ? [sitter.name] : [];
  });
  // A guest, or anyone at a rematch, wants to see who is here. Decided once, so that nothing moves under a finger.
  const [inviteFirst] = useState(hosting && empty > 0);
  const addBot = (): Promise<unknown> => link.send({ type: 'add-bot', bot: botOfLevel(level) });

  async function start(): Promise<void> {
    // Someone may sit down meanwhile, so the seats are counted afresh each time.
    while (link.snapshots.peek()[0].seats.includes(null)) await addBot();
    await link.send({ type: 'start' });
  }

  const invite = (
    <section class="panel stack" aria-labelledby="lobby-invite">
      <h2 id="lobby-invite">{t.invite}</h2>
      <Share link={inviteLink(id)} label={t.inviteLink} />
    </section>
  );

  return (
    <Page
      title={shell.games[game]}
      back={family?.link ? familyAddress(family.link) : undefined}
      width="wide"
      class="set-up lobby"
    >
      <div class="stack">
        {seat === null
          ? family !== undefined && <JoinForm table={table} member={family?.member} onSeated={onSeated} />
          : inviteFirst && invite}
        <section class="panel stack" aria-labelledby="lobby-seats">
          <h2 id="lobby-seats" aria-live="polite">
            {t.seats(players - empty, players)}
          </h2>
          <SeatList link={link} onAddBot={hosting ? () => run(addBot) : undefined} />
          {hosting && empty > 0 && <LevelField value={level} onChange={setLevel} />}
        </section>
        {seat !== null && <CallOffer />}
        {seat !== null && !inviteFirst && invite}
      </div>
      <div class="stack">
        <section class="panel stack" aria-labelledby="lobby-game">
          <h2 id="lobby-game">
            {setUp.game} <small class="badge">{describeLength(planned)}</small>
          </h2>
          {overDays && <p class="small muted">{explainLength(planned)}</p>}
          <RulesSummary game={game} players={players} rules={rules} />
          <TableTerms table={table} />
          <div class="row">
            {hosting && (
              <Button icon="pencil" onClick={() => setChanging(true)}>
                {t.change}
              </Button>
            )}
            <RulesButton table={table} />
            <TableTelevisionButton table={table} />
          </div>
          <DealNote session={session} />
        </section>
        <section class="panel stack" aria-labelledby="lobby-chat">
          <h2 id="lobby-chat">{t.chat}</h2>
          <Chat session={session} />
        </section>
      </div>
      <div class="set-up-go">
        <Offline link={link} />
        {link.live.value && note}
        {link.live.value && hosting && absent.length > 0 && (
          <p class="note">{(overDays ? days.notOpened : t.notHere)(absent.join(', '))}</p>
        )}
        {link.live.value && hosting && (
          <Button
            kind={alone || absent.length > 0 ? undefined : 'primary'}
            size="large"
            icon="play"
            onClick={() => run(start)}
          >
            {empty === 0 ? t.start : t.startWithBots(empty)}
          </Button>
        )}
        {link.live.value && !hosting && seat !== null && (
          <p class="note">
            {t.waitingFor(seats[host ?? seat]?.name ?? '')} {overDays && days.mayLeave}
          </p>
        )}
      </div>
      {changing && hosting && <ChangeDialog link={link} onClose={() => setChanging(false)} />}
    </Page>
  );
}
