import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DAILY_SEAT } from '../../../daily/games.ts';
import { type Day, resultOf } from '../../data/daily/results.ts';
import { t } from '../../messages/daily/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Viewer } from '../replay/viewer.tsx';
import { dayAddress } from './addresses.ts';
import { roundOf } from './round-of.ts';
import { ToDay } from './to-day.tsx';
import '../replay/replay.css';

interface DailyReplayProps {
  readonly day: Day;
  readonly part: 'replay' | 'expert';
  readonly query: URLSearchParams;
}

/** The player's first try, or `expert`'s round. There is neither until that try is finished. */
export function DailyReplay({ day, part, query }: DailyReplayProps): JSX.Element {
  const timeline = useMemo(() => {
    const result = resultOf(day);
    const [round, name] = part === 'expert' ? [result?.expert, t.expert] : [result, shell.you];
    return round && roundOf(day, round.moves, name);
  }, []);
  if (!timeline) return <ToDay day={day} />;
  return (
    <Viewer
      id={`daily-${day.date}-${part}`}
      timeline={timeline}
      ownSeat={DAILY_SEAT}
      query={query}
      address={dayAddress(day, part)}
      back={dayAddress(day)}
    />
  );
}
