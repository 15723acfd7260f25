import type { JSX } from 'preact';
import { unreachable } from '../../../../client/request.ts';
import { Refused, refusal } from '../../../../core/refusal.ts';
import { openRecord } from '../../../../games/open-record.ts';
import { messagesLoaded } from '../../../messages/i18n.ts';
import { t as table } from '../../../messages/table/index.ts';
import { FamilyPage } from '../family-page.tsx';
import { useReading } from '../requests.tsx';
import { addressIn, type FamilyPageProps } from '../visit.ts';
import { playersOf } from './game-lines.ts';

/** `replay/ID`. The viewer's code is fetched with the game. */
export function ReplayPage({ visit, path: [id = ''], query }: FamilyPageProps): JSX.Element {
  const { family, me, session } = visit;
  const { answer, note } = useReading(async () => {
    const [game, { Timeline, Viewer }] = await Promise.all([
      session.get(`games/${encodeURIComponent(id)}`),
      import('../../replay/index.ts').catch(() => Promise.reject(unreachable())),
    ]);
    if (!game.record) throw new Refused(refusal('no-such-game', 'A score pad has no replay'));
    await messagesLoaded();
    const timeline = new Timeline({ ...openRecord(game.record), names: playersOf(family, game) });
    return { Viewer, timeline, seat: game.seats.findIndex(({ member }) => member === me.id) };
  }, id);
  const back = addressIn(family, 'game', id);
  if (!answer) {
    return (
      <FamilyPage visit={visit} title={table.replay} back={back}>
        {note}
      </FamilyPage>
    );
  }
  const { Viewer, timeline, seat } = answer;
  const address = addressIn(family, 'replay', id);
  return <Viewer id={id} timeline={timeline} ownSeat={Math.max(0, seat)} query={query} address={address} back={back} />;
}
