import type { RankName } from '../../../../../core/card.ts';
import type { Orders } from '../../../../../room/protocol.ts';
import { t } from '../../../../messages/buying/index.ts';
import type { PlayerContext } from '../../../../table/table-ui.ts';
import { tell } from './notes.ts';
import { describeOrders } from './words.ts';

/** Orders start with a limit, so that two taps cannot spend a whole game's buys. */
export const USUAL_MOST = 2;

export const toggled = (ranks: readonly RankName[], rank: RankName): RankName[] =>
  ranks.includes(rank) ? ranks.filter((other) => other !== rank) : [...ranks, rank];

export async function giveOrders(player: PlayerContext, orders: Orders): Promise<void> {
  if (!(await player.send({ type: 'orders', ...orders }))) return;
  tell(player, orders.buy.length === 0 ? t.stopped : t.given(describeOrders(orders)));
}
