import type { JSX } from 'preact';
import { findGame } from '../../../../games/index.ts';
import { DAY_SECONDS, type TableSnapshot } from '../../../../room/protocol.ts';
import { t } from '../../../messages/online/index.ts';
import { t as days } from '../../../messages/over-days/index.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';

export function showSeconds(seconds: number | null): string {
  if (seconds === null) return setUp.noLimit;
  if (seconds % DAY_SECONDS === 0) return setUp.days(seconds / DAY_SECONDS);
  if (seconds % 3600 === 0) return days.hours(seconds / 3600);
  return seconds % 60 === 0 ? setUp.minutes(seconds / 60) : setUp.seconds(seconds);
}

/** A table's pace, clocks and hints, for everyone to see. */
export function TableTerms({ table: { game, settings } }: { readonly table: TableSnapshot }): JSX.Element {
  const { pace, offerSeconds, turnSeconds, hints, overDays } = settings;
  const terms = [
    ...(overDays ? [[days.when, days.overDays]] : []),
    [setUp.pace, setUp.paces[pace]],
    ...(findGame(game).offers && !overDays
      ? [[setUp.offerClock, showSeconds(pace === 'slow' ? null : offerSeconds)]]
      : []),
    [setUp.turnClock, showSeconds(turnSeconds)],
    [t.hints, hints ? t.allowed : t.notAllowed],
  ];
  return (
    <dl class="table-terms">
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
