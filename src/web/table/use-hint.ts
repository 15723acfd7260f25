import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../messages/table/index.ts';
import type { GameTable, Play } from './game-table.ts';
import type { TableState } from './use-sitting.ts';

export interface Advice {
  readonly words: string;
  /** Missing while it is worked out. */
  readonly move?: string;
}

/** A hint lasts as long as the decision that it is for. The function asks for one, or puts it away. */
export function useHint({ sitting, decision }: TableState, game: GameTable, play: Play): [Advice | null, () => void] {
  const [given, setGiven] = useState<{ readonly decision: string; readonly advice: Advice } | null>(null);
  const work = useRef<AbortController | null>(null);
  useEffect(() => () => work.current?.abort(), [decision]);
  const advice = given?.decision === decision ? given.advice : null;

  async function ask(): Promise<void> {
    work.current?.abort();
    setGiven(advice ? null : { decision, advice: { words: t.thinking } });
    if (advice) return;
    work.current = new AbortController();
    const { signal } = work.current;
    const found: Advice = await import('./work-out-hint.ts')
      .then(({ workOutHint }) => workOutHint(sitting.view, game.look(sitting.view), signal))
      .catch(() => ({ words: t.noHint }));
    if (signal.aborted) return;
    setGiven({ decision, advice: found });
    if (found.move) play.prepare?.(found.move);
  }

  return [advice, ask];
}
