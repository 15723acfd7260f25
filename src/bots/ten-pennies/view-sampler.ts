import * as v from 'valibot';
import { type Card, firstMissing } from '../../core/card.ts';
import { seededRandom } from '../../core/random.ts';
import type { TenPennies, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { tenPennies } from '../../games/ten-pennies/index.ts';
import { type Deals, dealsOutsideRound, refuseField, refuseView, type ViewSampler } from '../view-sampler.ts';
import { Origins } from './origins.ts';
import { hiddenCardSampler, listed } from './sampler.ts';
import { readShuffles, type Shown, type Shuffles } from './shuffles.ts';

/** A view is refused if the first many find no origins. A deal that its few do not mend takes the origins found then. */
const FIRST_REPAIRS = 100_000;
const REPAIRS_A_DEAL = 1000;

/** The seat sees the cards that it got face down and still holds, as if it showed them now. */
function seenInHand({ seat, hand }: TenPenniesSight, { shuffles, known }: Shuffles): Shown[] {
  if (seat < 0) return [];
  if (firstMissing(known[seat], hand) !== undefined) refuseField('hand');
  const cards = hand.slice();
  for (const card of known[seat]) cards.splice(cards.indexOf(card), 1);
  const shuffle = shuffles.length - 1;
  return cards.map((card) => ({ seat, card, shuffle, drawn: shuffles[shuffle].drawn[seat] }));
}

/** Deals what is left of each shuffle to the seats that drew from it. What is left of the last is the stock. */
function dealsAfter(
  sight: TenPenniesSight,
  round: Shuffles,
  seen: readonly Shown[],
  origins: number[],
): Deals<TenPennies> {
  const left = round.shuffles.map(({ copies, drawn }) => ({ copies: copies.slice(), drawn: drawn.slice() }));
  for (const [place, { seat, card }] of seen.entries()) {
    left[origins[place]].copies[card]--;
    left[origins[place]].drawn[seat]--;
  }
  const samplers = left.map(({ copies, drawn }) =>
    hiddenCardSampler({
      held: [],
      drawable: listed((card) => copies[card]),
      hidden: drawn.map((cards) => ({ cards, drawn: cards, likelihood: () => 1 })),
    }),
  );
  return (random) => {
    const parts = samplers.map((deal) => deal(random));
    const hands = round.known.map((known, seat): Card[] =>
      seat === sight.seat ? sight.hand : known.concat(...parts.map((part) => part.hands[seat])),
    );
    return { board: sight.board, hands, stock: parts[parts.length - 1].stock };
  };
}

function dealsFor(sight: TenPenniesSight): Deals<TenPennies> {
  const { board } = sight;
  if (board.over !== (board.rounds === board.rules.contracts.length)) refuseField('over');
  const outside = dealsOutsideRound(tenPennies, sight);
  if (outside) return outside;
  const round = readShuffles(board);
  const own = seenInHand(sight, round);
  const seen = [...round.shown, ...own];
  // A hand is in the order that its cards came, but that says nothing of a card whose twin was bought.
  const inOrder = own.flatMap(({ seat, card }, place) =>
    round.gotOpenly[seat].has(card) ? [] : [round.shown.length + place],
  );
  const origins = new Origins(round.shuffles, seen, inOrder);
  const first =
    origins.guess(seededRandom('origins'), FIRST_REPAIRS) ??
    refuseView('the pack cannot have given its "hand", in that order, and the cards in its "moves"', 'hand');
  if (round.shuffles.length === 1) return dealsAfter(sight, round, seen, first);
  return (random) => dealsAfter(sight, round, seen, origins.guess(random, REPAIRS_A_DEAL) ?? first)(random);
}

export const viewSampler: ViewSampler<TenPennies> = {
  fields: ({ whole, count, round, seat, cards, bySeat }, rules) => ({
    round: v.pipe(round, v.maxValue(rules.contracts.length)),
    turn: v.nullable(seat),
    phase: v.picklist(['offer', 'play']),
    cuts: v.array(bySeat(v.nullable(v.string()))),
    upcard: v.nullable(v.string()),
    discards: cards,
    discarder: v.nullable(seat),
    draws: v.array(seat),
    stockSize: count,
    restocksLeft: count,
    sets: v.array(cards),
    setOwners: v.array(seat),
    down: bySeat(v.boolean()),
    buysLeft: bySeat(rules.buys === null ? v.null() : count),
    pennies: bySeat(whole),
    won: bySeat(count),
    contract: v.array(count),
    wildLimit: count,
    wildRanks: v.array(v.string()),
  }),
  dealsFor,
};
