// Deals the cards that a seat cannot see. Bought cards stay with their buyers, and a new stock holds only old discards.
import { type Card, FACES, rankOf } from '../../core/card.ts';
import { eachSeat } from '../../core/game.ts';
import { listOf } from '../../core/linked-list.ts';
import { type Random, shuffle } from '../../core/random.ts';
import type { TenPenniesBoard, TenPenniesSight, TenPenniesState } from '../../games/ten-pennies/board.ts';
import { addDraws } from '../../games/ten-pennies/offer.ts';
import { fits } from '../../games/ten-pennies/set.ts';
import { pickWeighted } from '../pick.ts';
import { Beliefs } from './beliefs.ts';
import { RANK_COUNT } from './memory.ts';

/** The part of a seat's hand that has not been seen. */
export interface HiddenHand {
  readonly cards: number;
  /** The most of them that can have come from the present stock. */
  readonly drawn: number;
  /** How much likelier than chance the seat is to hold a card. */
  likelihood(card: Card): number;
}

export interface Unseen {
  /** Cards that cannot be in the stock. */
  readonly held: readonly Card[];
  readonly drawable: readonly Card[];
  readonly hidden: readonly HiddenHand[];
}

const EVERY_FACE = [...Array(FACES).keys()];
const LIKELIHOOD_FOR_MISSED_LAYOFF = 0.1;

/** By seat, then count: the ways for that many drawable cards to lie in that hand and the later ones. */
function countWays(hidden: readonly HiddenHand[], total: number): number[][] {
  const ways = [[1, ...eachSeat(total, 0)]];
  for (const part of hidden.toReversed()) {
    const later = ways[0];
    ways.unshift(later.map((_, count) => splits(part, count, later).reduce((sum, more) => sum + more)));
  }
  return ways;
}

/** By how many of `count` drawable cards this hand takes: the ways to do it. */
function splits({ cards, drawn }: HiddenHand, count: number, later: readonly number[]): number[] {
  const ways: number[] = [];
  for (let own = 0, choices = 1; own <= Math.min(cards, drawn, count); own++) {
    ways.push(choices * later[count - own]);
    choices *= (cards - own) / (own + 1);
  }
  return ways;
}

/** With equal likelihoods, every deal that fits is equally likely. What is left of `drawable` is the stock. */
export function hiddenCardSampler(unseen: Unseen): (random: Random) => { hands: Card[][]; stock: Card[] } {
  const fromStock = Math.max(0, unseen.hidden.reduce((total, part) => total + part.cards, 0) - unseen.held.length);
  // A view does not say which of two twins was drawn, so the limits on draws can be too tight. Then they are dropped.
  const limited = countWays(unseen.hidden, fromStock);
  const feasible = limited[0][fromStock] > 0;
  const hidden = feasible ? unseen.hidden : unseen.hidden.map((part) => ({ ...part, drawn: part.cards }));
  const ways = feasible ? limited : countWays(hidden, fromStock);
  const likelihoods = hidden.map(({ likelihood }) => EVERY_FACE.map((card) => likelihood(card)));
  const highest = likelihoods.map((likelihood) => Math.max(...likelihood));
  return (random) => {
    const stock = unseen.drawable.slice();
    let left = fromStock;
    const hands = hidden.map((part, place) => {
      const count = pickWeighted(splits(part, left, ways[place + 1]), random);
      left -= count;
      const hand: Card[] = [];
      while (hand.length < count && stock.length > 0)
        hand.push(takeWeighted(stock, likelihoods[place], highest[place], random));
      return hand;
    });
    for (const card of shuffle(unseen.held.slice(), random)) {
      const pulls = hidden.map((part, place) => (part.cards - hands[place].length) * likelihoods[place][card]);
      hands[pickWeighted(pulls, random)]?.push(card);
    }
    return { hands, stock: shuffle(stock, random) };
  };
}

const FINENESS = 1 << 20;

/** Removes a card, picked in proportion to its likelihood. */
function takeWeighted(cards: Card[], likelihood: readonly number[], highest: number, random: Random): Card {
  let place = random.below(cards.length);
  while (random.below(FINENESS) * highest > FINENESS * likelihood[cards[place]]) place = random.below(cards.length);
  const card = cards[place];
  cards[place] = cards[cards.length - 1];
  cards.pop();
  return card;
}

/** Who took each card that has left a stock this round, in order. */
function drawers({ steps, turn, phase, rules }: TenPenniesBoard): number[] {
  const seats: number[] = [];
  let buyer: number | null = null;
  let taken = false;
  for (const step of listOf(steps)) {
    if (step === 'restock') continue;
    if (step.move.kind === 'buy') buyer = step.seat;
    if (step.move.kind === 'take') taken = true;
    if (step.move.kind !== 'discard') continue;
    if (!taken) addDraws(seats, rules, step.seat, buyer);
    buyer = null;
    taken = false;
  }
  return phase === 'play' && !taken ? addDraws(seats, rules, turn as number, buyer) : seats;
}

/** Each face, `count` times. */
export function listed(count: (card: Card) => number): Card[] {
  const cards: Card[] = [];
  for (const card of EVERY_FACE) for (let left = count(card); left > 0; left--) cards.push(card);
  return cards;
}

export function samplerOf(sight: TenPenniesSight): (random: Random) => TenPenniesState {
  const { board, seat, hand } = sight;
  const { memory, unseen, drawable, unknown, likelihood } = new Beliefs().read(sight);
  const everyDraw = drawers(board);
  const restocked = memory.restock.reduce((total, copies) => total + copies);
  const sinceRestock = everyDraw.slice(everyDraw.length - (restocked - board.stockSize));
  const hidden = board.handSizes.map((_, other): HiddenHand => {
    const passedOver = board.down[other] ? board.sets.slice(0, memory.setsSeen[other]) : [];
    return {
      cards: Math.max(0, unknown[other]),
      drawn: memory.restocked ? sinceRestock.filter((drawer) => drawer === other).length : Math.max(0, unknown[other]),
      likelihood: (card) =>
        passedOver.some((set) => fits(set, card, board.terms))
          ? LIKELIHOOD_FOR_MISSED_LAYOFF
          : likelihood[other * RANK_COUNT + rankOf(card)],
    };
  });
  const deal = hiddenCardSampler({
    held: listed((card) => unseen[card] - drawable[card]),
    drawable: listed((card) => drawable[card]),
    hidden,
  });
  const known = hidden.map((_, other) =>
    other === seat ? hand : listed((card) => memory.bought[other * FACES + card]),
  );
  return (random) => {
    const { hands, stock } = deal(random);
    return { board, hands: hands.map((cards, other) => known[other].concat(cards)), stock };
  };
}
