// Rules of thumb that count cards. The weights are in points, and were tuned by play: see docs/programmers/bots.md.
import { type Card, rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { discard, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { mayBuy } from '../../games/ten-pennies/offer.ts';
import { FEWEST_NATURALS, isWild, SMALLEST_SET, type Terms } from '../../games/ten-pennies/terms.ts';
import { answerOffer, cardsGained } from './answers.ts';
import { Beliefs } from './beliefs.ts';
import { buyPrice } from './buy-price.ts';
import { type Group, GroupedHand, LayoffSpace } from './grouped-hand.ts';
import { RANK_COUNT } from './memory.ts';
import { findPlans, goesOut, type Plan } from './plans.ts';
import { mayThrowWild } from './spare-wilds.ts';
import { usefulSwap } from './swaps.ts';

const WEIGHTS = {
  /** For each card that the contract lacks, for holding all of it, and for being one card short. */
  missing: 8.4,
  ready: 57,
  nearlyReady: 9.4,
  /** How much more those count with aces and 2s wild, when rounds are short and hands score high. */
  urgency: 2.3,

  /** Each group, and the chance that a draw lengthens it. */
  oddOdds: 4.5,
  pair: 2.1,
  pairOdds: 68,
  pairWhenDown: 3.8,
  pairOddsWhenDown: 45,
  set: 16,
  setOdds: 42,
  /** Added to the weight of that chance when the contract needs the group. */
  contractOdds: 36,
  wild: 3,
  /** A card that can be laid off once the contract is down. */
  layable: 1.8,

  /** The share of a hand's points that counts against it: always, before the contract, and as someone nears going out. */
  risk: 0.2,
  waitingRisk: 0.21,
  lateRisk: 0.7,
  /** The cost of throwing a rank that someone else collects. */
  feeding: 0.5,

  /** The two unseen cards that come with a buy. They are worth more when wilds are likely, or the contract is far off. */
  buying: -12,
  buyingWildOdds: 78,
  buyingMissing: 0.3,
  blindPoints: 15,
  /** Multiplies the price of a buy. */
  buyPriceScale: 1.1,
};

const beliefs = new Beliefs();
const layoffSpace = new LayoffSpace();
const grouped = new GroupedHand();

function riskOf({ board, seat }: TenPenniesSight): number {
  let turnsLeft = board.restocksLeft === 0 ? 1 + board.stockSize / board.players : Number.POSITIVE_INFINITY;
  for (let other = 0; other < board.players; other++) {
    if (other !== seat && board.down[other]) turnsLeft = Math.min(turnsLeft, board.handSizes[other]);
  }
  return WEIGHTS.risk + WEIGHTS.lateRisk / (1 + turnsLeft);
}

/** The value of how near the hand in `grouped` is to the contract. */
function progress(terms: Terms): number {
  const missing = grouped.missing(terms, grouped.counts.wilds);
  const nearness = missing === 0 ? WEIGHTS.ready : missing === 1 ? WEIGHTS.nearlyReady : 0;
  return (nearness - WEIGHTS.missing * missing) * (terms.acesWild ? WEIGHTS.urgency : 1);
}

function worth(
  { board }: TenPenniesSight,
  hand: readonly Card[],
  without: number,
  down: boolean,
  risk: number,
): number {
  const { terms } = board;
  const { groups, count, counts, size, points, wildPoints } = grouped.read(hand, without, board, beliefs, layoffSpace);
  // A wild is likely to be laid, so only the risk of a sudden end counts against it.
  let total = (WEIGHTS.risk - risk) * wildPoints - (down ? risk : risk + WEIGHTS.waitingRisk) * (points - wildPoints);
  total += WEIGHTS.wild * (down ? Math.min(counts.wilds, size - FEWEST_NATURALS) : counts.wilds);
  if (!down) total += progress(terms);
  for (let place = 0; place < count; place++) {
    total += down ? groupWhenDown(groups[place]) : groupWhenWaiting(groups[place], place < terms.sizes.length);
  }
  return total;
}

function groupWhenDown({ length, odds }: Group): number {
  return length === 1 ? WEIGHTS.oddOdds * odds : WEIGHTS.pairWhenDown + WEIGHTS.pairOddsWhenDown * odds;
}

function groupWhenWaiting({ length, odds, layable, rating }: Group, inContract: boolean): number {
  const total = (inContract ? WEIGHTS.contractOdds * odds : 0) - (rating < 0 ? WEIGHTS.pair * (length - 1) : 0);
  if (length >= SMALLEST_SET) return total + (WEIGHTS.set * length) / SMALLEST_SET + WEIGHTS.setOdds * odds;
  return (
    total + WEIGHTS.layable * layable + (length === 1 ? WEIGHTS.oddOdds * odds : WEIGHTS.pair + WEIGHTS.pairOdds * odds)
  );
}

function feeding({ board, seat }: TenPenniesSight, card: Card): number {
  let total = 0;
  for (let other = 0; other < board.players; other++) {
    if (board.down[other] || !mayBuy(board, other, seat)) continue;
    total += beliefs.expected[other * RANK_COUNT + rankOf(card)] ** 2;
  }
  return WEIGHTS.feeding * total;
}

function bestDiscard(sight: TenPenniesSight, plan: Plan | null, risk: number): { card: Card; value: number } {
  const { board, seat } = sight;
  const kept = plan?.kept ?? sight.hand;
  const down = plan !== null || board.down[seat];
  const wildsMayGo = mayThrowWild(sight, kept, down, layoffSpace.read(plan?.sets ?? board.sets, board.terms));
  const best = { card: kept[0], value: Number.NEGATIVE_INFINITY };
  for (let place = 0; place < kept.length; place++) {
    const card = kept[place];
    if (kept.indexOf(card) < place || (!wildsMayGo && isWild(card, board.terms))) continue;
    const value = worth(sight, kept, place, down, risk) - feeding(sight, card);
    if (value <= best.value) continue;
    best.card = card;
    best.value = value;
  }
  return best;
}

function wantsDiscard(sight: TenPenniesSight): boolean {
  const { board, seat, hand } = sight;
  const { terms } = board;
  const down = board.down[seat];
  const card = board.discards[board.discards.length - 1];
  const price = WEIGHTS.buyPriceScale * buyPrice(board, board.buysLeft[seat]);
  const useful = isWild(card, terms) || hand.some((held) => rankOf(held) === rankOf(card));
  if (!useful && (down || price > 0)) return false;
  const risk = riskOf(sight);
  beliefs.read(sight);
  layoffSpace.read(board.sets, terms);
  const before = worth(sight, hand, -1, down, risk);
  const missing = grouped.missing(terms, grouped.counts.wilds);
  const gain = worth(sight, hand.concat(card), -1, down, risk) - before;
  const blindCards = down
    ? WEIGHTS.buying
    : WEIGHTS.buying + WEIGHTS.buyingWildOdds * beliefs.wildOdds + WEIGHTS.buyingMissing * missing;
  // The weights are for the standard buy, which gains three cards, or two on the seat's own turn.
  const share = Math.max(0, cardsGained(sight) - (seat === board.turn ? 0 : 1)) / 2;
  return gain + share * blindCards - share * risk * WEIGHTS.blindPoints > price;
}

export function strong(sight: TenPenniesSight): TenPenniesMove {
  if (sight.board.phase === 'offer') return answerOffer(sight, wantsDiscard);
  const swap = usefulSwap(sight);
  if (swap) return swap;
  const plans = findPlans(sight, 6);
  if (plans.length > 0 && goesOut(plans[0])) return plans[0].moves[0];
  beliefs.read(sight);
  const risk = riskOf(sight);
  if (plans.length === 0) return discard(bestDiscard(sight, null, risk).card);
  let best = plans[0];
  let most = Number.NEGATIVE_INFINITY;
  const fewest = Math.min(...plans.map((plan) => plan.kept.length));
  for (const plan of plans) {
    if (plan.kept.length > fewest) continue;
    const { value } = bestDiscard(sight, plan, risk);
    if (value <= most) continue;
    best = plan;
    most = value;
  }
  return best.moves[0];
}
