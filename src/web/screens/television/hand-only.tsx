// A phone beside a television can leave the table to it.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { type Format, storedSignal } from '../../data/storage.ts';
import { t } from '../../messages/television/index.ts';
import { Button } from '../../ui/button.tsx';
import './hand-only.css';

const TABLES_KEPT = 10;
const IDS: Format<readonly string[]> = { version: 1, read: (data) => (data as unknown[]).map(String) };
const tables = storedSignal('hand-only', IDS, []);

export const isHandOnly = ({ id, seat }: TableSnapshot): boolean => seat !== null && tables.value.includes(id);

export function setHandOnly(id: string, only: boolean): void {
  const others = tables.peek().filter((each) => each !== id);
  tables.value = only ? [id, ...others].slice(0, TABLES_KEPT) : others;
}

interface Props {
  readonly table: TableSnapshot;
}

/** Goes round the card table. The choice carries over to a rematch. */
export function HandOnly({ table, children }: Props & { readonly children: ComponentChildren }): JSX.Element {
  const only = isHandOnly(table);
  useEffect(() => {
    if (only && table.rematch !== null) setHandOnly(table.rematch, true);
  }, [table.rematch]);
  return <div class={only ? 'hand-only' : undefined}>{children}</div>;
}

export function WholeTableButton({ table }: Props): JSX.Element | null {
  if (!isHandOnly(table)) return null;
  return (
    <Button class="whole-table" kind="quiet" size="small" icon="eye" onClick={() => setHandOnly(table.id, false)}>
      {t.wholeTable}
    </Button>
  );
}
