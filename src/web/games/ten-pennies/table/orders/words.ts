import { RANKS, type RankName } from '../../../../../core/card.ts';
import type { Orders } from '../../../../../room/protocol.ts';
import { t } from '../../../../messages/buying/index.ts';
import { t as cards } from '../../../../messages/cards/index.ts';

export const nameRank = (rank: RankName): string => cards.ranks[RANKS.indexOf(rank)];

/** "Buy any queen or joker, 2 at most". */
export const describeOrders = ({ buy, most }: Orders): string => t.buyAny(buy.map(nameRank), most);
