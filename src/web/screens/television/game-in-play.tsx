import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { t as endings } from '../../messages/endings/index.ts';
import { namesAt } from '../../messages/shown-names.ts';
import { t } from '../../messages/table/index.ts';
import { Announcer } from '../../table/announcer.tsx';
import { Countdown } from '../../table/countdown.tsx';
import { useFeedback } from '../../table/motion/use-feedback.ts';
import { Seat, type Seating } from '../../table/seat.tsx';
import { currentRound, finishedRound } from '../../table/shown-round.ts';
import type { TableUi } from '../../table/table-ui.ts';
import { Measure } from '../../ui/measure.tsx';
import { Layout } from './layout.tsx';
import { ScoreList } from './score-list.tsx';

const LEAST_SUMMARY_MS = 6000;

/** Nobody dismisses a round's summary here. It stays for a moment, and for as long as any player is reading theirs. */
function useSummary(table: TableSnapshot): boolean {
  const finished = table.view?.lastRound?.round ?? 0;
  const [seen, setSeen] = useState(finished);
  useEffect(() => {
    const timer = setTimeout(setSeen, LEAST_SUMMARY_MS, finished);
    return () => clearTimeout(timer);
  }, [finished]);
  return finished > seen || (finished > 0 && table.reading.length > 0);
}

export interface GameInPlayProps {
  readonly table: TableSnapshot;
  readonly game: TableUi;
  readonly now: () => number;
}

export function GameInPlay({ table, game, now }: GameInPlayProps): JSX.Element {
  const summary = useSummary(table);
  const { view, events } = summary ? finishedRound(table) : currentRound(table);
  const ended = summary ? view.lastRound : null;
  const names = namesAt(table);
  const root = useRef(document.body);
  const { news, bubbles } = useFeedback(root, game, { view, events }, (seat) => names[seat]);
  const clock = table.turnDeadline !== null && <Countdown until={table.turnDeadline} now={now} />;
  const seating: Seating = { game, view, events, names, seats: table.seats, bubbles, clock };
  const { round, terms } = game.heading(view);
  const turn = game.turn(view);
  const offer = !ended && game.offer?.(view);

  let status = turn === null ? '' : t.turnOf(names[turn]);
  if (ended) status = ended.out === null ? t.nobodyOut : t.wentOut(names[ended.out]);
  return (
    <Layout
      title={ended ? endings.roundOver(ended.round) : round}
      terms={ended ? undefined : terms}
      status={
        <>
          <span>{status}</span>
          {offer && <mark>{offer}</mark>}
        </>
      }
    >
      {ended ? (
        <ScoreList
          seating={seating}
          best={[ended.out]}
          changeOf={(seat) => game.explainScore(seating, ended, seat).change}
        />
      ) : (
        <ul class={view.players > 5 ? 'tv-seats many' : 'tv-seats'}>
          {names.map((_, seat) => (
            <li key={seat}>
              <Seat seating={seating} seat={seat} />
            </li>
          ))}
        </ul>
      )}
      <div class="tv-cloth cloth">
        <div class="centre">
          <Measure name="centre" />
          <game.Centre view={view} events={events} names={names} />
        </div>
      </div>
      <Announcer news={news} messages={[]} status="" decision="" seat={null} />
    </Layout>
  );
}
