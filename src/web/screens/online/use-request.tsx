import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refused } from '../../../core/refusal.ts';
import { t } from '../../messages/online/index.ts';
import { explainRefusal } from '../../messages/room-refusals/explain.ts';
import { useLasted } from './use-lasted.ts';

const SLOW_MS = 1000;

export interface RequestState {
  /** Does the work, unless earlier work is still under way: a double tap asks once. */
  run(work: () => Promise<unknown>): Promise<void>;
  /** That the work is taking a while, or why the last was refused, ready to show. */
  readonly note: JSX.Element | null;
  /** For when the form has changed, and the refusal may no longer be true. */
  clear(): void;
}

/** For the buttons of one form or panel, which ask something of the server. */
export function useRequest(explain = explainRefusal): RequestState {
  const busy = useRef(false);
  const [state, setState] = useState<Refused | 'waiting' | null>(null);
  const slow = useLasted(state === 'waiting', SLOW_MS);
  return {
    async run(work) {
      if (busy.current) return;
      busy.current = true;
      setState('waiting');
      try {
        await work();
        setState(null);
      } catch (error) {
        setState(error instanceof Refused ? error : null);
        if (!(error instanceof Refused)) throw error;
      } finally {
        busy.current = false;
      }
    },
    clear: () => setState((now) => (now === 'waiting' ? now : null)),
    note:
      state instanceof Refused ? (
        <p class="note error" role="alert">
          {explain(state)}
        </p>
      ) : slow ? (
        <p class="note" role="status">
          {t.sending}
        </p>
      ) : null,
  };
}
