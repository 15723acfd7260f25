import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../messages/table/index.ts';
import type { Controls, TableUi } from './table-ui.ts';
import type { TableState } from './use-table-state.ts';

export interface ShownHint {
  readonly words: string;
  /** Missing while it is worked out. */
  readonly move?: string;
}

/** A hint lasts as long as the decision that it is for. The function asks for one, or puts it away. */
export function useHint(
  { player, decision }: TableState,
  id: string,
  game: TableUi,
  controls: Controls,
): [ShownHint | null, () => void] {
  const [given, setGiven] = useState<{ readonly decision: string; readonly hint: ShownHint } | null>(null);
  const work = useRef<AbortController | null>(null);
  useEffect(() => () => work.current?.abort(), [decision]);
  const hint = given?.decision === decision ? given.hint : null;

  async function ask(): Promise<void> {
    work.current?.abort();
    setGiven(hint ? null : { decision, hint: { words: t.thinking } });
    if (hint) return;
    work.current = new AbortController();
    const { signal } = work.current;
    const found: ShownHint = await import('./work-out-hint.ts')
      .then(({ workOutHint }) => workOutHint(game, id, player.view, signal))
      .catch(() => ({ words: t.noHint }));
    if (signal.aborted) return;
    setGiven({ decision, hint: found });
    if (found.move) controls.prepare?.(found.move);
  }

  return [hint, ask];
}
