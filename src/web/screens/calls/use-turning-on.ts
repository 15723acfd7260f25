import { useEffect, useState } from 'preact/hooks';
import { Refused } from '../../../core/refusal.ts';
import { askIfServerPushes, callsAreOn, obstacle, turnCallsOn } from '../../data/push/calls.ts';
import { t } from '../../messages/calls/index.ts';
import { explainRefusal } from '../../messages/room-refusals/explain.ts';

export interface TurningOn {
  readonly busy: boolean;
  /** Why the last try failed. */
  readonly failure: string | null;
  turnOn(): Promise<void>;
}

export function useTurningOn(): TurningOn {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(askIfServerPushes, []);
  async function turnOn(): Promise<void> {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    try {
      await turnCallsOn();
      if (!callsAreOn.peek() && !obstacle.peek()) setFailure(t.notAllowed);
    } catch (error) {
      setFailure(error instanceof Refused ? explainRefusal(error) : t.failed);
    }
    setBusy(false);
  }
  return { busy, failure, turnOn };
}
