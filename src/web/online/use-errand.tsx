import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refused } from '../../core/refusal.ts';
import { explainRefusal } from './refusals.ts';

export interface Errand {
  /** Does the work, unless earlier work is still under way: a double tap asks once. */
  run(work: () => Promise<unknown>): Promise<void>;
  /** Why the last one was refused, ready to show. */
  readonly fault: JSX.Element | null;
  /** For when the form has changed, and the fault may no longer be true. */
  clear(): void;
}

/** For the buttons of one form or panel, which ask something of the server. */
export function useErrand(): Errand {
  const busy = useRef(false);
  const [refused, setRefused] = useState<Refused | null>(null);
  return {
    async run(work) {
      if (busy.current) return;
      busy.current = true;
      setRefused(null);
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        setRefused(error);
      } finally {
        busy.current = false;
      }
    },
    clear: () => setRefused(null),
    fault: refused && (
      <p class="note error" role="alert">
        {explainRefusal(refused)}
      </p>
    ),
  };
}
