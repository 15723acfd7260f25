// Tries a seat's choices for one more turn on the same cards, taking as much luck as possible out of their differences.
import type { Bot } from '../src/bots/bot.ts';
import type { Breadth, Choice, Evaluator } from '../src/bots/ten-pennies/evaluator.ts';
import { pointScale } from '../src/bots/ten-pennies/point-scale.ts';
import { marginOf } from '../src/bots/ten-pennies/win-chance.ts';
import { type Card, rankOf } from '../src/core/card.ts';
import { drawChance } from '../src/core/entry.ts';
import { sightOf } from '../src/core/game.ts';
import { type Random, seededRandom, shuffle } from '../src/core/random.ts';
import type { TenPennies, TenPenniesBoard, TenPenniesState } from '../src/games/ten-pennies/board.ts';
import { tenPennies as game } from '../src/games/ten-pennies/index.ts';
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

/** What each choice turns out to be worth, in the evaluator's terms but without the price of the choice itself. */
export function tryChoices(
  from: TenPenniesState,
  choices: readonly Choice[],
  evaluator: Evaluator,
  opponents: readonly Bot<TenPennies>[],
  random: Random,
): number[] {
  const seat = from.board.toMove as number;
  const luck = random.below(2 ** 30);
  // The others draw from the top, and buy from the bottom, which leaves the middle of the stock for this seat.
  const middle = from.stock.slice(MOST_DRAWN, -from.board.players * from.board.rules.turnDraws);
  const draws = middle.length >= MOST_DRAWN ? drawsFor(from, middle, choices, random) : [{ cards: [], share: 1 }];

  // The turns of one trial are much alike, so the first shows which discards the rest can skip.
  let breadth: Breadth | undefined;

  /** Plain moves, which swap or go out, are played on a copy. */
  function valueOfTurn(state: TenPenniesState, hand: Card[]): number {
    let { best, choices } = evaluator.judge({ board: state.board, seat, hand }, breadth ?? NARROW);
    if (choices.length > 0) {
      breadth ??= { ...NARROW, poorDiscards: poorDiscards(hand, choices) };
      return choices[0].value;
    }
    const copy = game.clone({ ...state, hands: state.hands.with(seat, hand) });
    while (choices.length === 0) {
      game.apply(copy, best);
      if (copy.board.rounds > from.board.rounds) return standardMargin(copy.board, seat);
      ({ best, choices } = evaluator.judge(sightOf(copy, seat), NARROW));
    }
    return choices[0].value;
  }

  return choices.map((choice) => {
    const state = game.clone(from);
    const { board } = state;
    const chance = seededRandom(luck);
    const known =
      choice.thrown < 0
        ? from.hands[seat].length + (choice.move === DECLINE ? 0 : 1)
        : (choice.plan?.kept ?? from.hands[seat]).length - 1;
    let gained = 0;
    for (const move of movesOf(choice)) applyInStep(state, move);
    while (board.rounds === from.board.rounds && (board.toMove !== seat || board.phase === 'offer')) {
      if (board.toMove === null) game.applyChance(state, drawChance(game, board, chance).cards);
      else if (board.toMove !== seat) {
        const move = opponents[board.toMove](sightOf(state, board.toMove), chance);
        if (move === BUY) gained += gainFromBuy(evaluator, board, board.toMove);
        applyInStep(state, move);
      } else {
        // The seat declines, and is credited with what a better answer would have gained on average.
        const answers = evaluator.judge(sightOf(state, seat)).choices;
        const declining = answers.find(({ move }) => move === DECLINE);
        if (declining) gained += answers[0].value - declining.value;
        game.apply(state, DECLINE);
      }
    }
    if (board.rounds > from.board.rounds) return gained + standardMargin(board, seat);
    if (state.hands[seat].length === known) return gained + valueOfTurn(state, state.hands[seat]);
    return draws.reduce((total, { cards, share }) => {
      const hand = state.hands[seat].map((card, place) => cards[place - known] ?? card);
      return total + share * valueOfTurn(state, hand);
    }, gained);
  });
}

/** A buy's extra cards come from the bottom of the stock, so that it changes nobody's usual draw. */
function applyInStep(state: TenPenniesState, move: TenPenniesMove): void {
  const { board, stock } = state;
  if (move === BUY) {
    const draws = addDraws([], board.rules, board.turn as number, board.toMove).length;
    stock.push(...stock.splice(0, Math.max(0, draws - board.rules.turnDraws)));
  }
  game.apply(state, move);
}
