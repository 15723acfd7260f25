import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TableSnapshot } from '../../room/protocol.ts';
import { t } from '../messages/table/index.ts';
import { classes } from '../ui/classes.ts';
import { fetched } from '../ui/fetched.ts';
import { Measure } from '../ui/measure.tsx';
import { Announcer } from './announcer.tsx';
import { Bar } from './bar.tsx';
import { Callout } from './callout.tsx';
import { Countdown } from './countdown.tsx';
import { Dock } from './dock.tsx';
import { Felt } from './felt.tsx';
import { pressShortcut, useFocusKeeper } from './input/keyboard.ts';
import { useDrag } from './input/use-drag.ts';
import { usePressMark } from './input/use-press-mark.ts';
import { useTapGuard } from './input/use-tap-guard.ts';
import { useTurnAlert } from './motion/alerts.ts';
import { useFeedback } from './motion/use-feedback.ts';
import { movesIn, nameMove } from './moves.ts';
import { NotLoaded } from './not-loaded.tsx';
import { ReadAloud } from './read-aloud.tsx';
import { absence, type Seating } from './seat.tsx';
import { statusOf } from './status.ts';
import type { TableScreenProps } from './table-props.ts';
import { tableShape } from './table-shape.ts';
import type { TableUi } from './table-ui.ts';
import { useHint } from './use-hint.ts';
import { useTableState } from './use-table-state.ts';
import { useTimeLeft } from './use-time-left.ts';
import './table.css';

const endings = fetched(() => import('./endings/index.ts'));

interface TableProps extends TableScreenProps {
  readonly game: TableUi;
  readonly snapshots: readonly TableSnapshot[];
}

export function Table({ link, game, snapshots, tools, notice, panel, ...ending }: TableProps): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const state = useTableState(link, game, snapshots);
  const { player, stage, hand, callout, decision, sending } = state;
  const { view, events, snapshot, names, who, playing } = player;
  const controls = game.useControls(player);
  const [hint, askHint] = useHint(state, snapshot.id, game, controls);
  // Where the table scrolls, play opens on the hand, unless a notice must be read first. Cards fly after this.
  useLayoutEffect(() => {
    const first = stage === 'play' && !notice ? '.dock-cards' : '.bar';
    if (stage !== 'finishing') root.current?.querySelector(first)?.scrollIntoView({ block: 'nearest' });
  }, [stage]);
  const { news, bubbles } = useFeedback(root, game, stage === 'opening' ? null : { view, events }, who);
  const [scoresOpen, setScoresOpen] = useState(false);
  const [read, setRead] = useState<{ words: string } | null>(null);

  const heading = game.heading(view);
  const status = sending?.slow ? t.sending(nameMove(game, sending.moves[0], view)) : statusOf(state, game, controls);
  const asked = playing
    ? snapshots.filter(({ prompt, declining, ordering }) => prompt !== null && !declining && !ordering)
    : [];
  const myTurn = asked.some(({ seat }) => seat === game.turn(view));
  // While a summary is shown, the room has dealt the next round and may be waiting for this seat.
  const awaited = asked.length > 0 || (stage === 'summary' && snapshot.prompt !== null);
  useTurnAlert(myTurn ? 'turn' : awaited ? 'answer' : null, heading.round);

  useFocusKeeper(root);
  usePressMark(root);
  useTapGuard(root, decision);
  useDrag(
    root,
    state.positionKey,
    (dragged, target, stale) => {
      const inHand = (id: string): boolean => hand.cards.some((card) => card.id === id && !controls.marks(card).away);
      if (inHand(dragged) && inHand(target)) return hand.move(dragged, target);
      return stale || controls.drop(dragged, inHand(target) ? 'hand' : target);
    },
    state.setDragged,
  );

  // Fetched once the round is under way: not before the first card, and well before the connection might go.
  const ended = stage === 'summary' || stage === 'end';
  const played = useMemo(() => movesIn(game, events).filter(({ groups }) => groups.length > 0), [events]);
  const hasPlayed = snapshot.seat === null || played.some(({ seat }) => seat === snapshot.seat);
  const underWay = hasPlayed && played.length > view.players;
  const later = ended || scoresOpen || underWay ? endings() : undefined;
  useEffect(() => setScoresOpen(false), [stage]);

  const closeCallout = (): unknown => callout && state.setCallout(null);
  const { turnDeadline } = snapshot;
  const clock = playing && turnDeadline !== null && <Countdown until={turnDeadline} now={link.now} />;
  const ownDeadline = asked.some(({ seat }) => seat === view.toMove) ? turnDeadline : null;
  const timeLeft = useTimeLeft(ownDeadline, link.now);
  const tagged = snapshot.settings.turnSeconds !== null || snapshot.seats.some(absence);
  const seating: Seating = { game, view, events, names, seats: snapshot.seats, bubbles, clock };

  return (
    <main
      class={classes(
        'table',
        `table-${view.game}`,
        !link.live.value && 'stale',
        snapshot.seat === null && 'watching',
        Boolean(notice) && 'has-notice',
        tagged && 'tagged',
      )}
      ref={root}
      // A click on the cloth keeps the focus inside the table, so that its shortcuts still work.
      tabIndex={-1}
      data-table={snapshot.id}
      data-stage={stage}
      data-decision={decision}
      onKeyDown={pressShortcut}
      onKeyDownCapture={closeCallout}
      onPointerDown={closeCallout}
    >
      <Measure name="table" shapeOf={tableShape} />
      <div class="table-grid">
        <Bar heading={heading} onScores={() => setScoresOpen(true)}>
          {tools}
        </Bar>
        {panel}
        <div class="table-far">
          <div class="table-notice">{notice}</div>
          <Felt seating={seating} bottom={snapshot.seat ?? 0} inert={ended}>
            {stage === 'opening' ? game.opening?.(view, names, who).shown : controls.centre}
          </Felt>
        </div>
        <Dock
          state={state}
          seating={seating}
          controls={controls}
          status={status}
          urgent={asked.length > 0}
          inert={ended}
          hint={sending?.slow ? null : hint}
          onHint={askHint}
        />
        {ended && later && <later.Ending state={state} seating={seating} {...ending} />}
        {(ended || scoresOpen) && later === null && <NotLoaded />}
      </div>
      {scoresOpen && later && <later.ScoresDialog seating={seating} who={who} onClose={() => setScoresOpen(false)} />}
      <ReadAloud
        seating={seating}
        hand={hand.cards}
        status={status}
        deadline={ownDeadline}
        now={link.now}
        onRead={(words) => setRead({ words })}
      />
      <Announcer
        news={news}
        messages={[callout, hint, read, timeLeft]}
        status={status}
        decision={asked.length > 0 ? decision : ''}
        seat={view.seat}
      />
      {callout && <Callout callout={callout} />}
      <div class="flights" aria-hidden="true" />
    </main>
  );
}
