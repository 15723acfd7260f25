import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { outcomeOf } from '../../../daily/result.ts';
import { forgetGame } from '../../data/bookmarks.ts';
import { visitFamilies } from '../../data/daily/families.ts';
import { type Day, resultOf } from '../../data/daily/results.ts';
import { openSavedRoom } from '../../data/local/saved-room.ts';
import { navigate } from '../../data/router.ts';
import { t } from '../../messages/daily/index.ts';
import { Button } from '../../ui/button.tsx';
import { DeadEnd } from '../dead-end.tsx';
import { MenuButton } from '../game-menu/menu-button.tsx';
import { useSavedLink } from '../play/use-saved-link.ts';
import { TableScreen } from '../table-screen.tsx';
import { dayAddress } from './addresses.ts';
import { ToDay } from './to-day.tsx';
import { firstTryId, isPracticeOf, keepIfOver, startPractice } from './tries.ts';
import { scoreOf } from './words.ts';

export const practise = (day: Day, options?: { replace: boolean }): void =>
  navigate(dayAddress(day, 'practice', startPractice(day)), options);

const toResult = (day: Day): void => navigate(dayAddress(day), { replace: true });

export function FirstTry({ day }: { readonly day: Day }): JSX.Element {
  const [wasOver] = useState(() => resultOf(day) !== undefined);
  const [link, key] = useSavedLink(firstTryId(day), (id, onDiverged) =>
    wasOver ? null : openSavedRoom(id, onDiverged, (changed) => keepIfOver(day, changed)),
  );
  const over = resultOf(day) !== undefined;
  useEffect(() => void (over && !wasOver && visitFamilies()), [over]);

  if (link === 'missing') return <ToDay day={day} />;
  if (link === 'damaged') {
    const startAgain = (): void => {
      forgetGame(firstTryId(day));
      toResult(day);
    };
    return (
      <DeadEnd title={t.title} why={t.damaged}>
        <Button onClick={startAgain}>{t.startAgain}</Button>
      </DeadEnd>
    );
  }
  return (
    <TableScreen
      key={key}
      link={link}
      tools={<MenuButton link={link} canEnd={false} terms={<p class="note">{t.firstCounts}</p>} />}
      endActions={
        <Button kind="primary" icon="bot" onClick={() => toResult(day)}>
          {t.seeExpert}
        </Button>
      }
    />
  );
}

export function Practice({ day, id }: { readonly day: Day; readonly id: string }): JSX.Element {
  const [link, key] = useSavedLink(id, (_, onDiverged) =>
    isPracticeOf(day, id) ? openSavedRoom(id, onDiverged, () => {}) : null,
  );
  if (typeof link === 'string') return <ToDay day={day} />;
  const view = link.snapshots.value.at(0)?.view;
  const first = resultOf(day);
  const compared =
    first && view?.over && t.practiceScore(scoreOf(day.game, outcomeOf(day.game, view)), scoreOf(day.game, first));
  return (
    <TableScreen
      key={key}
      link={link}
      tools={<MenuButton link={link} canEnd={false} />}
      notice={<p class="daily-practice">{t.isPractice}</p>}
      endNote={<p class="note">{compared || t.isPractice}</p>}
      endActions={
        <>
          <Button kind="primary" icon="refresh" onClick={() => practise(day, { replace: true })}>
            {t.practiseAgain}
          </Button>
          <Button onClick={() => toResult(day)}>{t.title}</Button>
        </>
      }
    />
  );
}
