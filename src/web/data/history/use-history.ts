import { useEffect, useState } from 'preact/hooks';
import { historyChanges } from './database.ts';

/** What `read` finds, read again whenever the history changes. Undefined until it has answered for this `key`. */
export function useHistory<Found>(read: () => Promise<Found>, key: string | number = ''): Found | undefined {
  const [latest, setLatest] = useState<{ readonly key: string | number; readonly found: Found }>();
  useEffect(() => {
    let current = true;
    void read().then((found) => current && setLatest({ key, found }));
    return () => {
      current = false;
    };
  }, [key, historyChanges.value]);
  return latest?.key === key ? latest.found : undefined;
}
