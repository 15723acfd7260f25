import type { ComponentChildren, JSX } from 'preact';
import { t as shell } from '../../messages/shell/index.ts';
import { t } from '../../messages/table/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { replayAddress } from './addresses.ts';

export interface EndActionsProps {
  /** Of the finished game; null until its record is kept. */
  readonly id: string | null;
  /** Left out where this device cannot ask for one. */
  readonly onRematch?: () => void;
  readonly rematchLabel?: string;
  /** More buttons, before Home. */
  readonly children?: ComponentChildren;
}

export function EndActions({ id, onRematch, rematchLabel = t.rematch, children }: EndActionsProps): JSX.Element {
  return (
    <>
      {onRematch && (
        <Button kind="primary" icon="refresh" onClick={onRematch}>
          {rematchLabel}
        </Button>
      )}
      {id !== null && (
        <a class="button" href={replayAddress(id)}>
          <Icon name="chart" />
          {t.replay}
        </a>
      )}
      {children}
      <a class="button" href="#/">
        {shell.home}
      </a>
    </>
  );
}
