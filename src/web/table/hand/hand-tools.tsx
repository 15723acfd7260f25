import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../messages/table/index.ts';
import { Button } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import type { PlayerContext } from '../table-ui.ts';
import { SORTS, type Sort } from './hand-order.ts';

export interface HandToolsProps {
  readonly player: PlayerContext;
  readonly sort: Sort;
  readonly onSort: (sort: Sort) => void;
  readonly onHint: () => void;
  readonly children: ComponentChildren;
}

/** Undo is outermost, so that the others keep their places when it comes and goes. */
export function HandTools({ player, sort, onSort, onHint, children }: HandToolsProps): JSX.Element {
  const { snapshot, asked, playing, shared, send } = player;
  const asksFirst = snapshot.canTakeBack && !shared;
  const canUndo = playing && (snapshot.canUndo || asksFirst);
  return (
    <div class="hand-tools">
      {canUndo && (
        <Button
          icon="undo"
          label={asksFirst ? t.takeBack : t.undo}
          aria-keyshortcuts="U"
          data-act="undo"
          onClick={() => send({ type: asksFirst ? 'take-back' : 'undo' })}
        />
      )}
      {snapshot.settings.hints && (
        <Button
          icon="hint"
          label={t.hint}
          aria-keyshortcuts="H"
          aria-disabled={!asked}
          data-act="hint"
          onClick={() => asked && onHint()}
        />
      )}
      {children}
      <Menu
        icon="sort"
        label={t.sort}
        aria-keyshortcuts="O"
        options={SORTS.map((each) => [each, t.sorts[each]] as const)}
        chosen={sort}
        onChoose={onSort}
      />
    </div>
  );
}
