import type { JSX } from 'preact';
import { parseCard, RANKS, rankOf } from '../../../../../core/card.ts';
import { t } from '../../../../messages/buying/index.ts';
import type { PlayerContext } from '../../../../table/table-ui.ts';
import { Button } from '../../../../ui/button.tsx';
import { giveOrders, toggled, USUAL_MOST } from './give.ts';
import { describeOrders, nameRank } from './words.ts';

interface Props {
  readonly player: PlayerContext;
  /** The card of the hand that was tapped. */
  readonly face: string;
  readonly onClose: () => void;
}

/** Adds a card's rank to the standing orders, or takes it out. */
export function OrderButton({ player, face, onClose }: Props): JSX.Element {
  const rank = RANKS[rankOf(parseCard(face))];
  const { buy, most } = player.snapshot.orders ?? { buy: [], most: USUAL_MOST };
  const orders = { buy: toggled(buy, rank), most };
  const give = (): void => {
    onClose();
    void giveOrders(player, orders);
  };
  return (
    <Button class="order-rank" data-act="order" data-guard onClick={give}>
      {buy.includes(rank) ? t.stopRank(nameRank(rank)) : describeOrders(orders)}
    </Button>
  );
}
