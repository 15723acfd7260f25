// Where the cards that one seat cannot see are likely to be.

import { cardOf, FACES, JOKER, rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { PLAYERS } from '../../games/ten-pennies/house-rules.ts';
import { pointsOf } from '../../games/ten-pennies/ledger.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import { Memory, RANK_COUNT } from './memory.ts';

/** How many of a seat's own draws `odds` looks ahead, which matters when a restock is near. */
const DRAWS_AHEAD = 3;
const WILD_HOARDING_A_TURN = 0.09;
const WILD_LIKELIHOOD_WHEN_DOWN = 0.3;
const NEVER_SURE = 0.9;

/** One instance is refilled for each decision, so that a bot allocates little. */
export class Beliefs {
  readonly memory = new Memory();
  /** By face: copies that are neither in this hand nor in a set, so may yet be had. */
  readonly live = new Int8Array(FACES);
  /** By face: copies in the stock or among the others' unknown cards. */
  readonly unseen = new Int8Array(FACES);
  /** By face: those of `unseen` that may be in the stock. After a restock, the rest must be in hands. */
  readonly drawable = new Int8Array(FACES);
  /** By face: how many copies the stock probably holds. */
  readonly inStock = new Float64Array(FACES);
  /** By face: the chance that one of the next few draws is this card. */
  readonly odds = new Float64Array(FACES);
  wildOdds = 0;
  /** By seat: its cards that were never seen. None for this seat. */
  readonly unknown = new Int16Array(PLAYERS.max);
  /** By seat, then rank: `memory.likelihood`, adjusted because people tend to keep their wilds. */
  readonly likelihood = new Float64Array(PLAYERS.max * RANK_COUNT);
  /** By seat, then rank: how many such cards the seat probably holds. Zero for this seat. */
  readonly expected = new Float64Array(PLAYERS.max * RANK_COUNT);
  /** By rank: its points, which are slow to look up in the rules. */
  readonly points = new Float64Array(RANK_COUNT);
  private rules: object | null = null;
  private readonly drawableOfRank = new Float64Array(RANK_COUNT);
  private readonly heldOfRank = new Float64Array(RANK_COUNT);
  private readonly takenOfRank = new Float64Array(RANK_COUNT);

  read(sight: TenPenniesSight): this {
    const { rules } = sight.board;
    if (this.rules !== rules)
      for (let rank = 0; rank < RANK_COUNT; rank++) this.points[rank] = pointsOf(cardOf(rank, 0), rules);
    this.rules = rules;
    this.memory.recall(sight.board);
    this.countUnseen(sight);
    this.guessHands(sight);
    this.findOdds(sight);
    return this;
  }

  private countUnseen({ board, seat, hand }: TenPenniesSight): void {
    const { live, unseen, drawable, expected, memory } = this;
    live.fill(board.rules.decks);
    live[JOKER] *= 2;
    for (const card of hand) live[card]--;
    for (const set of board.sets) for (const card of set.cards) live[card]--;
    unseen.set(live);
    for (const card of board.discards) unseen[card]--;
    expected.fill(0);
    for (let other = 0; other < board.players; other++) {
      this.unknown[other] = other === seat ? 0 : board.handSizes[other];
      if (other === seat) continue;
      for (let card = 0; card < FACES; card++) {
        const known = memory.bought[other * FACES + card];
        if (known === 0) continue;
        unseen[card] -= known;
        this.unknown[other] -= known;
        expected[other * RANK_COUNT + rankOf(card)] += known;
      }
    }
    this.drawableOfRank.fill(0);
    this.heldOfRank.fill(0);
    for (let card = 0; card < FACES; card++) {
      if (unseen[card] < 0) unseen[card] = 0;
      drawable[card] = memory.restocked ? Math.min(unseen[card], memory.restock[card]) : unseen[card];
      this.drawableOfRank[rankOf(card)] += drawable[card];
      this.heldOfRank[rankOf(card)] += unseen[card] - drawable[card];
    }
  }

  private guessHands({ board }: TenPenniesSight): void {
    const { unknown, likelihood, expected, drawableOfRank, heldOfRank, takenOfRank, memory } = this;
    const { players, terms } = board;
    const hoarding = 1 + (WILD_HOARDING_A_TURN * memory.turns) / players;
    let allUnknown = 0;
    for (let other = 0; other < players; other++) {
      allUnknown += unknown[other];
      const wildLikelihood = board.down[other] ? WILD_LIKELIHOOD_WHEN_DOWN : hoarding;
      for (let rank = 0, at = other * RANK_COUNT; rank < RANK_COUNT; rank++, at++) {
        likelihood[at] = isWild(cardOf(rank, 0), terms) ? wildLikelihood : memory.likelihood[at];
      }
    }
    let allHeld = 0;
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      if (heldOfRank[rank] === 0) continue;
      allHeld += heldOfRank[rank];
      let pull = Number.EPSILON;
      for (let other = 0; other < players; other++) pull += unknown[other] * likelihood[other * RANK_COUNT + rank];
      for (let other = 0, at = rank; other < players; other++, at += RANK_COUNT) {
        expected[at] += (heldOfRank[rank] * unknown[other] * likelihood[at]) / pull;
      }
    }
    takenOfRank.fill(0);
    if (allUnknown <= allHeld) return;
    for (let other = 0; other < players; other++) {
      const row = other * RANK_COUNT;
      let pull = Number.EPSILON;
      for (let rank = 0; rank < RANK_COUNT; rank++) pull += drawableOfRank[rank] * likelihood[row + rank];
      const scale = (unknown[other] * (1 - allHeld / allUnknown)) / pull;
      for (let rank = 0; rank < RANK_COUNT; rank++) {
        const share = Math.min(scale * likelihood[row + rank], 1);
        expected[row + rank] += share * drawableOfRank[rank];
        takenOfRank[rank] += share;
      }
    }
  }

  private findOdds({ board }: TenPenniesSight): void {
    const { odds, drawable, takenOfRank } = this;
    const { discards, stockSize, terms } = board;
    let total = Number.EPSILON;
    for (let card = 0; card < FACES; card++) {
      odds[card] = drawable[card] * (1 - Math.min(takenOfRank[rankOf(card)], NEVER_SURE));
      total += odds[card];
    }
    for (let card = 0; card < FACES; card++) this.inStock[card] = (odds[card] * stockSize) / total;
    const fromStock = board.restocksLeft === 0 ? 1 : Math.min(1, stockSize / (DRAWS_AHEAD * board.players));
    if (fromStock < 1) {
      for (let card = 0; card < FACES; card++) odds[card] *= fromStock;
      for (const card of discards) odds[card] += (total * (1 - fromStock)) / discards.length;
    }
    this.wildOdds = 0;
    for (let card = 0; card < FACES; card++) {
      odds[card] /= total;
      if (isWild(card, terms)) this.wildOdds += odds[card];
    }
  }
}
