import { useEffect } from 'preact/hooks';

/** Keeps the screen on, where the browser allows it. A hidden page loses its lock, and so must ask again. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    function hold(): void {
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => null);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
