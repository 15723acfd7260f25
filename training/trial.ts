// Tries a seat's choices for one more turn on the same cards, taking as much luck as possible out of their differences.
import type { Bot } from '../src/bots/bot.ts';
import type { Breadth, Choice, Evaluator } from '../src/bots/ten-pennies/evaluator.ts';
import { pointScale } from '../src/bots/ten-pennies/point-scale.ts';
import { marginOf } from '../src/bots/ten-pennies/win-chance.ts';
import { type Card, rankOf } from '../src/core/card.ts';
import { drawChance } from '../src/core/entry.ts';
import { sightOf } from '../src/core/game.ts';
import { type Random, seededRandom, shuffle } from '../src/core/random.ts';
import {
  copyBoard,
  type TenPennies,
  type TenPenniesBoard,
  type TenPenniesState,
} from '../src/games/ten-pennies/board.ts';
import { tenPennies as game } from '../src/games/ten-pennies/index.ts';
import { leftoverOf } from '../src/games/ten-pennies/ledger.ts';
import { BUY, DECLINE, discard, type TenPenniesMove } from '../src/games/ten-pennies/move.ts';
import { addDraws } from '../src/games/ten-pennies/offer.ts';

const DRAWS_AFTER_AN_OFFER = 4;
/** The most cards that a seat can draw before its next discard. */
const MOST_DRAWN = 5;
const NARROW: Breadth = { plans: 4, poorDiscards: [] };
const DISCARDS_IN_A_TRIAL = 3;

export const standardMargin = (board: TenPenniesBoard, seat: number): number =>
  marginOf(board, seat) / pointScale(board.rules);

/** What a seat gains in later rounds when another spends a buy now. */
export const gainFromBuy = (evaluator: Evaluator, board: TenPenniesBoard, buyer: number): number =>
  evaluator.priceOfBuy(board, buyer) / (board.players - 1);

export const movesOf = ({ move, plan, thrown }: Choice): TenPenniesMove[] =>
  plan ? [...plan.moves, discard(plan.kept[thrown])] : [move];

/** Cards for the seat to draw, and the share of all draws that they stand for. */
interface Draw {
  readonly cards: readonly Card[];
  readonly share: number;
}

/** Two discards differ mostly when a card of either rank comes next, so each of those ranks gets a draw of its own. */
function drawsFor(
  { board, hands }: TenPenniesState,
  stock: Card[],
  choices: readonly Choice[],
  random: Random,
): Draw[] {
  if (board.phase === 'offer') {
    return Array.from({ length: DRAWS_AFTER_AN_OFFER }, () => ({
      cards: shuffle(stock, random).slice(0, MOST_DRAWN),
      share: 1 / DRAWS_AFTER_AN_OFFER,
    }));
  }
  const ranks = choices.map(({ plan, thrown }) => rankOf((plan?.kept ?? hands[board.turn as number])[thrown]));
  const strata: Card[][] = [[], ...ranks.map(() => [])];
  for (const card of stock) strata[ranks.indexOf(rankOf(card)) + 1].push(card);
  return strata
    .filter((cards) => cards.length > 0)
    .map((cards) => ({ cards: [cards[random.below(cards.length)]], share: cards.length / stock.length }));
}

const poorDiscards = (hand: readonly Card[], choices: readonly Choice[]): Card[] =>
  choices
    .filter(({ plan }) => plan === null)
    .slice(DISCARDS_IN_A_TRIAL)
    .map(({ thrown }) => hand[thrown]);

/** A buy's extra cards come from the bottom of the stock, so that it changes nobody's usual draw. */
function applyInStep(state: TenPenniesState, move: TenPenniesMove): void {
  const { board, stock } = state;
  if (move === BUY) {
    const draws = addDraws([], board.rules, board.turn as number, board.toMove).length;
    stock.push(...stock.splice(0, Math.max(0, draws - board.rules.turnDraws)));
  }
  game.apply(state, move);
}

/** The game as it would be had the seat kept one card and thrown another, and the others played just the same. */
function exchanged(state: TenPenniesState, seat: number, kept: Card, thrown: Card): TenPenniesState {
  if (kept === thrown) return state;
  const board = copyBoard(state.board);
  const place = board.discards.lastIndexOf(kept, board.phase === 'offer' ? -2 : -1);
  if (place >= 0) board.discards[place] = thrown;
  const hand = state.hands[seat];
  return { board, hands: state.hands.with(seat, hand.with(hand.indexOf(thrown), kept)), stock: state.stock };
}

export class Trial {
  private readonly from: TenPenniesState;
  private readonly seat: number;
  private readonly evaluator: Evaluator;
  private readonly opponents: readonly Bot<TenPennies>[];
  private readonly luck: number;
  private readonly draws: readonly Draw[];
  /** The turns of one trial are much alike, so the first shows which discards the rest can skip. */
  private breadth: Breadth | undefined;

  /** `choices` are all those that will be tried. */
  constructor(
    from: TenPenniesState,
    choices: readonly Choice[],
    evaluator: Evaluator,
    opponents: readonly Bot<TenPennies>[],
    random: Random,
  ) {
    this.from = from;
    this.seat = from.board.toMove as number;
    this.evaluator = evaluator;
    this.opponents = opponents;
    this.luck = random.below(2 ** 30);
    // The others draw from the top, and buy from the bottom, which leaves the middle of the stock for this seat.
    const middle = from.stock.slice(MOST_DRAWN, -from.board.players * from.board.rules.turnDraws);
    this.draws = middle.length >= MOST_DRAWN ? drawsFor(from, middle, choices, random) : [{ cards: [], share: 1 }];
  }

  /**
   * What the choice turns out to be worth, in the evaluator's terms but without its own price; and then the same for
   * each of `alike`. Those differ from it only in the discard, and the others are made to play as if they did not.
   */
  values(choice: Choice, alike: readonly Choice[] = []): number[] {
    const { from, seat, evaluator } = this;
    const state = game.clone(from);
    const { board } = state;
    const chance = seededRandom(this.luck);
    const held = choice.plan?.kept ?? from.hands[seat];
    const known = held.length + (choice.thrown >= 0 ? -1 : choice.move === DECLINE ? 0 : 1);
    const versions = (): TenPenniesState[] =>
      [choice, ...alike].map(({ thrown }) => exchanged(state, seat, held[choice.thrown], held[thrown]));
    let fromBuys = 0;
    const fromOffers = [choice, ...alike].map(() => 0);
    for (const move of movesOf(choice)) applyInStep(state, move);
    while (board.rounds === from.board.rounds && (board.toMove !== seat || board.phase === 'offer')) {
      if (board.toMove === null) game.applyChance(state, drawChance(game, board, chance).cards);
      else if (board.toMove === seat) {
        for (const [place, version] of versions().entries()) fromOffers[place] += this.forgone(version);
        game.apply(state, DECLINE);
      } else {
        const move = this.opponents[board.toMove](sightOf(state, board.toMove), chance);
        if (move === BUY) fromBuys += gainFromBuy(evaluator, board, board.toMove);
        applyInStep(state, move);
      }
    }
    return versions().map((version, place) => fromBuys + fromOffers[place] + this.valueOf(version, known));
  }

  /** The seat declines every offer, and is credited with what a better answer would have gained on average. */
  private forgone(state: TenPenniesState): number {
    const { choices } = this.evaluator.judge(sightOf(state, this.seat));
    const declining = choices.find(({ move }) => move === DECLINE);
    return declining ? choices[0].value - declining.value : 0;
  }

  /** At the round's end or the seat's next turn. The cards of its hand after the first `known` were drawn. */
  private valueOf(state: TenPenniesState, known: number): number {
    const { board, hands } = state;
    const hand = hands[this.seat];
    if (board.rounds > this.from.board.rounds) return this.marginWith(state);
    if (hand.length === known) return this.valueOfTurn(state, hand);
    return this.draws.reduce((total, { cards, share }) => {
      const drawn = hand.map((card, place) => cards[place - known] ?? card);
      return total + share * this.valueOfTurn(state, drawn);
    }, 0);
  }

  /** The board has scored the hand that was really held, which may not be this version's. */
  private marginWith({ board, hands }: TenPenniesState): number {
    const more = leftoverOf(hands[this.seat], board.rules).points - (board.lastRound?.scored[this.seat] ?? 0);
    return standardMargin(board, this.seat) - more / pointScale(board.rules);
  }

  private valueOfTurn(state: TenPenniesState, hand: Card[]): number {
    const { seat, evaluator } = this;
    let { best, choices } = evaluator.judge({ board: state.board, seat, hand }, this.breadth ?? NARROW);
    if (choices.length > 0) {
      this.breadth ??= { ...NARROW, poorDiscards: poorDiscards(hand, choices) };
      return choices[0].value;
    }
    // Plain moves, which swap or go out, are played on a copy.
    const copy = game.clone({ ...state, hands: state.hands.with(seat, hand) });
    while (choices.length === 0) {
      game.apply(copy, best);
      if (copy.board.rounds > this.from.board.rounds) return standardMargin(copy.board, seat);
      ({ best, choices } = evaluator.judge(sightOf(copy, seat), NARROW));
    }
    return choices[0].value;
  }
}
