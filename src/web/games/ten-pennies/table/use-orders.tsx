import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TenPenniesSight } from '../../../../games/ten-pennies/board.ts';
import { mayBuy } from '../../../../games/ten-pennies/offer.ts';
import { preferences } from '../../../data/preferences.ts';
import type { PlayerContext } from '../../../table/table-ui.ts';
import { fetched } from '../../../ui/fetched.ts';
import { AskingNote, OrderNews } from './orders/notes.ts';
import type { View } from './words.ts';

const orders = fetched(() => import('./orders/index.ts'));

const BUTTON_SHOWN_MS = 7000;

export interface OrderControls {
  /** Whether the hand in sight can give orders. */
  readonly possible: boolean;
  /** Opens the dialog, or for a card of the hand, shows a button that orders its rank. */
  open(face?: string): void;
  readonly button: JSX.Element | false;
  /** The dialog, and the notes about buying. */
  readonly parts: JSX.Element;
}

export function useOrders(player: PlayerContext<View>, sight: TenPenniesSight, passing: boolean): OrderControls {
  const { view, snapshot, playing } = player;
  // What is open belongs to one hand in one round, so the next person at a shared device never sees it.
  const [opened, setOpened] = useState<{ readonly owner: string; readonly face?: string } | null>(null);
  const owner = `${view.seat} ${view.round}`;
  const possible = playing && !player.link.onePosition && view.seat !== null && mayBuy(sight.board, view.seat, null);
  const shown = possible && opened?.owner === owner ? opened : null;
  const close = (): void => setOpened(null);
  const explains = passing && !preferences.value.askExplained;
  // A server of an earlier version sends no list.
  const { boughtByOrder = [] } = snapshot;
  const hasNews = view.seat !== null && boughtByOrder.length > 0;
  const code = shown && orders();
  useEffect(() => {
    if (opened && !shown) close();
    if (!shown?.face) return;
    const timer = setTimeout(close, BUTTON_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return {
    possible,
    open: (face) => setOpened({ owner, face }),
    button: !!code && !!shown?.face && <code.OrderButton player={player} face={shown.face} onClose={close} />,
    parts: (
      <>
        {code && shown && !shown.face && <code.OrdersDialog player={player} sight={sight} onClose={close} />}
        {hasNews && <OrderNews player={player} />}
        {explains && <AskingNote player={player} />}
      </>
    ),
  };
}
