import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { RoomLink } from '../../data/local/room-link.ts';

/** Keeps a saved room open, and opens it again if another tab changes its past. The key differs for each opening. */
export function useSavedLink(
  id: string,
  open: (id: string, onDiverged: () => void) => RoomLink | null,
): [link: RoomLink | 'missing' | 'damaged', key: string] {
  const [opening, setOpening] = useState(0);
  const link = useMemo(() => {
    try {
      return open(id, () => setOpening(opening + 1)) ?? 'missing';
    } catch {
      return 'damaged';
    }
  }, [id, opening]);
  useLayoutEffect(() => (typeof link === 'string' ? undefined : link.close), [link]);
  return [link, `${id} ${opening}`];
}
