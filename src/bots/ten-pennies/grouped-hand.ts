// A hand as its groups: the cards of one rank that could share a set.
import { type Card, cardOf, JOKER_RANK, rankOf, suitOf } from '../../core/card.ts';
import type { TenPenniesBoard } from '../../games/ten-pennies/board.ts';
import { fits, type LaidSet } from '../../games/ten-pennies/set.ts';
import { isWild, naturalsNeeded, spaceForWilds, type Terms } from '../../games/ten-pennies/terms.ts';
import type { Beliefs } from './beliefs.ts';
import { HandCounts } from './hand-counts.ts';

/** Where the table's sets have space. */
export class LayoffSpace {
  /** By rank: a bit for each suit that some set would take. */
  readonly suits = new Uint8Array(JOKER_RANK);
  /** By rank: the place of its latest set, where it has one. */
  readonly newest = new Int16Array(JOKER_RANK);
  wilds = 0;

  read(sets: readonly LaidSet[], terms: Terms): this {
    this.suits.fill(0);
    this.wilds = 0;
    for (let place = 0; place < sets.length; place++) {
      const set = sets[place];
      this.newest[set.rank] = place;
      for (let suit = 0; suit < 4; suit++)
        if (fits(set, cardOf(set.rank, suit), terms)) this.suits[set.rank] |= 1 << suit;
      this.wilds += spaceForWilds(set.wilds, terms);
    }
    return this;
  }

  takes(natural: Card): boolean {
    return ((this.suits[rankOf(natural)] >> suitOf(natural)) & 1) === 1;
  }
}

const MOST_GROUPS = 6 * JOKER_RANK;

export class Group {
  rank = 0;
  length = 0;
  /** False for a group of twins left over from the rank's first group. */
  first = true;
  /** Its cards that could be laid off. */
  layable = 0;
  /** The points of each of its cards. */
  points = 0;
  /** The chance that a draw lengthens it. */
  odds = 0;
  /** The part of `odds` from cards that could not be laid off instead. */
  oddsOffTable = 0;
  /** A bit for each suit that would lengthen it. */
  suitsWanted = 0;
  /** The most cards it could still gain. */
  space = 0;
  /** How well it would do as a set of the contract; groups are sorted by it. */
  rating = 0;
}

const HOPELESS = 3;

/** One instance is refilled for each hand, so that a bot allocates little. */
export class GroupedHand {
  readonly counts = new HandCounts();
  /** The first `count` are in use, the most promising first. */
  readonly groups = Array.from({ length: MOST_GROUPS }, () => new Group());
  count = 0;
  size = 0;
  points = 0;
  wildPoints = 0;
  dearest = 0;

  /** `without` is the place of a card to leave out, or -1. */
  read(
    hand: readonly Card[],
    without: number,
    board: TenPenniesBoard,
    beliefs: Beliefs,
    layoffSpace: LayoffSpace,
  ): this {
    const { terms } = board;
    const { counts } = this;
    counts.read(hand, terms, without);
    this.count = this.size = this.points = this.wildPoints = this.dearest = 0;
    for (let place = 0; place < hand.length; place++) {
      if (place === without) continue;
      const points = beliefs.points[rankOf(hand[place])];
      this.size++;
      this.points += points;
      if (isWild(hand[place], terms)) this.wildPoints += points;
      else if (points > this.dearest) this.dearest = points;
    }
    for (let rank = 0; rank < JOKER_RANK; rank++) {
      if (counts.lengths[rank] === 0) continue;
      for (let copy = 1; this.addGroup(rank, copy, terms, beliefs, layoffSpace); ) copy++;
    }
    return this;
  }

  /** The group of every face of which the hand has this many copies. Returns whether there is another after it. */
  private addGroup(
    rank: number,
    copy: number,
    terms: Terms,
    { odds, live, points }: Beliefs,
    layoffSpace: LayoffSpace,
  ): boolean {
    const { groups } = this;
    const group = groups[this.count];
    let more = false;
    group.rank = rank;
    group.first = copy === 1;
    group.points = points[rank];
    group.length = group.layable = group.odds = group.oddsOffTable = group.suitsWanted = group.space = 0;
    for (let card = cardOf(rank, 0); card < cardOf(rank + 1, 0); card++) {
      const held = this.counts.faces[card];
      const own = terms.duplicates ? held : held >= copy ? 1 : 0;
      const open = layoffSpace.takes(card);
      group.length += own;
      if (open && copy === 1) group.layable += own;
      if (!terms.duplicates && held > copy) more = true;
      if (!terms.duplicates && held !== copy - 1) continue;
      group.suitsWanted |= 1 << suitOf(card);
      group.odds += odds[card];
      if (!open) group.oddsOffTable += odds[card];
      group.space += terms.duplicates ? live[card] : live[card] > 0 ? 1 : 0;
    }
    const hopeless = group.length + group.space < naturalsNeeded(terms.sizes[terms.sizes.length - 1], terms);
    group.rating = group.length + 8 * group.odds + group.points / 1e4 - (hopeless ? HOPELESS : 0);
    let place = this.count++;
    for (; place > 0 && groups[place - 1].rating < group.rating; place--) groups[place] = groups[place - 1];
    groups[place] = group;
    return more;
  }

  /** The cards that the contract still lacks if the leading groups make it, with `wilds` wilds to help. */
  missing(terms: Terms, wilds: number, lengthened = -1): number {
    const { sizes } = terms;
    let naturals = 0;
    let either = 0;
    for (let set = 0; set < sizes.length; set++) {
      let length = set < this.count ? this.groups[set].length : 0;
      if (set === lengthened) length++;
      else if (set === sizes.length - 1 && lengthened > set)
        length = Math.max(length, this.groups[lengthened].length + 1);
      const needed = naturalsNeeded(sizes[set], terms);
      naturals += Math.max(0, needed - length);
      either += Math.max(0, sizes[set] - Math.max(needed, length));
    }
    return naturals + Math.max(0, either - wilds);
  }
}
