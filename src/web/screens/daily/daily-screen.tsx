import type { JSX } from 'preact';
import { GAME_IDS } from '../../../games/index.ts';
import { isDate, today } from '../../data/daily/dates.ts';
import type { ScreenProps } from '../../data/router.ts';
import { t } from '../../messages/daily/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { fetched } from '../../ui/fetched.ts';
import { DeadEnd, Loading, NotFound } from '../dead-end.tsx';
import { FirstTry, Practice } from './daily-table.tsx';
import { BothGames, DayPage } from './day-page.tsx';
import './daily.css';

const replayCode = fetched(() => import('./daily-replay.tsx'));

/** `#/daily`, `#/daily/GAME`, and `#/daily/GAME/DATE` with `play`, `practice/ID`, `replay` or `expert` after it. */
export function DailyScreen({ path: [id, date = today.value, part, practice = ''], query }: ScreenProps): JSX.Element {
  if (id === undefined) return <BothGames />;
  const game = GAME_IDS.find((known) => known === id);
  if (!game || !isDate(date)) return <NotFound />;
  const day = { game, date };
  const key = [game, date, part, practice].join();
  if (part === undefined) return <DayPage key={key} day={day} />;
  if (part === 'play') return <FirstTry key={key} day={day} />;
  if (part === 'practice') return <Practice key={key} day={day} id={practice} />;
  if (part !== 'replay' && part !== 'expert') return <NotFound />;
  const code = replayCode();
  if (code === undefined) return <Loading />;
  if (code === null) return <DeadEnd title={t.title} why={shell.notLoaded} />;
  return <code.DailyReplay key={key} day={day} part={part} query={query} />;
}
