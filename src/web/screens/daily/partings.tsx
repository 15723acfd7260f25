import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { contrast } from '../../../bots/contrast.ts';
import type { Comparison, Parting } from '../../../daily/compare.ts';
import { DAILY_SEAT } from '../../../daily/games.ts';
import { t } from '../../messages/daily/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { sayReason } from '../../table/say-reason.ts';
import { StaticBoard } from '../../table/static-board.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../family/section.tsx';
import { tableUiOf } from '../game-parts.ts';
import { MoveLine } from '../replay/move-line.tsx';
import { namesIn } from '../replay/names.ts';
import type { Timeline } from '../replay/timeline.ts';
import '../replay/comparison.css';

function Position({ timeline, parting }: { readonly timeline: Timeline; readonly parting: Parting }): JSX.Element {
  const { index, move, expert } = parting;
  const { view, events } = useMemo(() => timeline.at(index, DAILY_SEAT), [index]);
  const reason = useMemo(() => contrast({ view, better: expert, other: move }), [view]);
  const game = tableUiOf(view.game);
  return (
    <>
      <div class="stack daily-compact" role="status">
        <p class="comparison">
          <span>
            <small>{shell.you}</small> <MoveLine move={move} before={view} />
          </span>{' '}
          <span class="better">
            <small>{t.expert}</small> <MoveLine move={expert} before={view} />
          </span>
        </p>
        <p>
          <b>{t.why}</b> {game && sayReason(game, reason, view)}
        </p>
      </div>
      <div class="daily-board">
        <StaticBoard game={game} view={view} events={events} names={namesIn(timeline.record)} />
      </div>
    </>
  );
}

/** The places in the player's round where `expert` would have moved otherwise, one at a time. */
export function Partings(props: { readonly timeline: Timeline; readonly comparison: Comparison }): JSX.Element {
  const { choices, partings } = props.comparison;
  const [at, setAt] = useState(0);
  const { length } = partings;
  return (
    <Section title={t.parted}>
      <p>{length === 0 ? t.neverParted : t.agreed(choices - length, choices)}</p>
      {length > 1 && (
        <div class="daily-steps">
          <Button icon="back" label={t.previous} onClick={() => setAt((at + length - 1) % length)} />
          <b>{t.parting(at + 1, length)}</b>
          <Button icon="forward" label={t.next} onClick={() => setAt((at + 1) % length)} />
        </div>
      )}
      {length > 0 && <Position timeline={props.timeline} parting={partings[at]} />}
    </Section>
  );
}
