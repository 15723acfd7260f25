import { useEffect, useRef } from 'preact/hooks';
import type { TableSnapshot } from '../../../../room/protocol.ts';
import { preferences } from '../../../data/preferences.ts';
import type { PlayerContext } from '../../../table/table-ui.ts';

/** Whether a seat is still asked in the room's default way, which the page is about to replace. */
export const isUndecided = ({ ask, askChosen }: TableSnapshot): boolean => !askChosen && ask === 'always';

/** Gives this device's way of being asked to its seats that have chosen none, and to all when Settings change it. */
export function useAsking({ link, send }: PlayerContext): void {
  const { ask } = preferences.value;
  const applied = useRef(ask);
  const seats = link.snapshots.value.filter(({ seat, status }) => seat !== null && status === 'playing');
  const undecided = seats.filter(isUndecided);
  const live = link.live.value;
  useEffect(() => {
    if (!live) return;
    for (const { seat } of applied.current === ask ? undecided : seats) void send({ type: 'ask', ask }, seat as number);
    applied.current = ask;
  }, [ask, live, undecided.length > 0]);
}
