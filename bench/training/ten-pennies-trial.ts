// Tries a seat's choices for one more turn on the same cards, taking as much luck as possible out of their differences.
import type { Bot } from '../../src/bots/bot.ts';
import type { Choice, Evaluator } from '../../src/bots/ten-pennies/evaluator.ts';
import { findPlans, goesOut } from '../../src/bots/ten-pennies/plans.ts';
import { marginOf } from '../../src/bots/ten-pennies/win-chance.ts';
import { type Card, rankOf } from '../../src/core/card.ts';
import { drawChance } from '../../src/core/entry.ts';
import { sightOf } from '../../src/core/game.ts';
import { type Random, seededRandom, shuffle } from '../../src/core/random.ts';
import type { TenPennies, TenPenniesState } from '../../src/games/ten-pennies/board.ts';
import { tenPennies as game } from '../../src/games/ten-pennies/index.ts';
import { leftoverOf } from '../../src/games/ten-pennies/ledger.ts';
import { BUY, DECLINE, discard, type TenPenniesMove } from '../../src/games/ten-pennies/move.ts';
import { addDraws } from '../../src/games/ten-pennies/offer.ts';

const DRAWS_AFTER_AN_OFFER = 4;
/** The most cards that a seat can draw before its next turn. */
const MOST_DRAWN = 3;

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
  const middle = from.stock.slice(2 * MOST_DRAWN, -from.board.players);
  const draws = middle.length >= MOST_DRAWN ? drawsFor(from, middle, choices, random) : [{ cards: [], share: 1 }];

  function valueOfTurn({ board, hands }: TenPenniesState, hand: Card[]): number {
    const sight = { board, seat, hand };
    const plans = findPlans(sight);
    if (plans.length === 0 || !goesOut(plans[0])) return evaluator.choices(sight, plans)[0].value;
    return leftoverOf(hands.filter((_, other) => other !== seat).flat(), board.rules).points / (board.players - 1);
  }

  return choices.map((choice) => {
    const state = game.clone(from);
    const { board } = state;
    const chance = seededRandom(luck);
    const known =
      choice.thrown < 0
        ? from.hands[seat].length + (choice.move === BUY ? 1 : 0)
        : (choice.plan?.kept ?? from.hands[seat]).length - 1;
    let forgone = 0;
    for (const move of movesOf(choice)) applyInStep(state, move);
    while (board.rounds === from.board.rounds && (board.toMove !== seat || board.phase === 'offer')) {
      if (board.toMove === null) game.applyChance(state, drawChance(game, board, chance).cards);
      else if (board.toMove !== seat) applyInStep(state, opponents[board.toMove](sightOf(state, board.toMove), chance));
      else {
        // The seat declines, and is credited with what a buy would have gained on average.
        const sight = sightOf(state, seat);
        const [best, worst] = evaluator.mightBuy(sight) ? evaluator.choices(sight, []) : [];
        if (best?.move === BUY) forgone += best.value - worst.value;
        game.apply(state, DECLINE);
      }
    }
    if (board.rounds > from.board.rounds) return forgone + marginOf(board, seat);
    return draws.reduce((total, { cards, share }) => {
      const hand = state.hands[seat].map((card, place) => cards[place - known] ?? card);
      return total + share * valueOfTurn(state, hand);
    }, forgone);
  });
}

/** A buy's extra cards come from the bottom of the stock, so that it changes nobody's usual draw. */
function applyInStep(state: TenPenniesState, move: TenPenniesMove): void {
  const { board, stock } = state;
  if (move === BUY)
    stock.push(...stock.splice(0, addDraws([], board.rules, board.turn as number, board.toMove).length - 1));
  game.apply(state, move);
}
