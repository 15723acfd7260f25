import { useEffect, useState } from 'preact/hooks';

/** A finger that is on its way to a button lands within this. */
const ARMING_MS = 450;

/**
 * Whether a costly control has been in its place long enough that a tap is meant for it, and not for what was there
 * before. The wait starts again whenever `shown` changes, and null means that there is no such control.
 */
export function useArmed(shown: string | null): boolean {
  const [armed, setArmed] = useState<string | null>(null);
  useEffect(() => {
    setArmed(null);
    if (shown === null) return;
    const timer = setTimeout(setArmed, ARMING_MS, shown);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown !== null && armed === shown;
}
