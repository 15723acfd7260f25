import { useEffect } from 'preact/hooks';
import { prefer } from '../../../../data/preferences.ts';
import { nameCard } from '../../../../messages/cards/index.ts';
import { t } from '../../../../messages/ten-pennies/index.ts';
import { recall, remember } from '../../../../table/memory.ts';
import type { PlayerContext } from '../../../../table/table-ui.ts';
import { toast } from '../../../../ui/toast.ts';
import { useVisible } from '../../../../ui/use-visible.ts';

interface Props {
  readonly player: PlayerContext;
}

/** Tells the person whose hand is in sight. A toast would still be there when a shared device is passed on. */
export const tell = (player: PlayerContext, words: string): void => (player.shared ? player.explain : toast)(words);

/** Says what a seat's orders have bought since it was last told, once its person is looking. */
export function OrderNews({ player }: Props): null {
  const { id, seat, boughtByOrder } = player.snapshot;
  const visible = useVisible();
  useEffect(() => {
    if (!visible) return;
    const key = `orders-told-${seat}`;
    const untold = boughtByOrder.slice(Number(recall(id, key) ?? 0));
    remember(id, key, boughtByOrder.length);
    if (untold.length > 0) tell(player, t.ordersBought(untold.map(({ card }) => nameCard(card))));
  }, [visible, seat, boughtByOrder.length]);
  return null;
}

/** Explains why a card is passing without a question, once on this device. */
export function AskingNote({ player }: Props): null {
  const visible = useVisible();
  useEffect(() => {
    if (!visible) return;
    toast(player.shared ? t.fewerStops : t.fewerQuestions);
    prefer({ askExplained: true });
  }, [visible]);
  return null;
}
