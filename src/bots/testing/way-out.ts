// Whether a hand of Ten Pennies can go out, by brute force. It uses the engine, and nothing of the bots' planner.
import { inPackOrder, rankOf } from '../../core/card.ts';
import { checkSet } from '../../games/ten-pennies/check.ts';
import { tenPennies as game } from '../../games/ten-pennies/index.ts';
import { layoff, meld } from '../../games/ten-pennies/move.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import { after } from '../ten-pennies/swaps.ts';

const subsets = (cards) => cards.reduce((all, card) => all.concat(all.map((some) => [...some, card])), [[]]);
const without = (hand, cards) => cards.reduce((left, card) => left.toSpliced(left.indexOf(card), 1), hand);

function* everyMeld(hand, terms, most) {
  for (const rank of new Set(hand.filter((card) => !isWild(card, terms)).map(rankOf))) {
    for (const cards of subsets(hand.filter((card) => isWild(card, terms) || rankOf(card) === rank))) {
      if (cards.length < 3 || checkSet(cards, terms)) continue;
      yield [cards];
      if (most > 1) for (const more of everyMeld(without(hand, cards), terms, most - 1)) yield [cards, ...more];
    }
  }
}

/** Tries every meld and lay-off that the engine allows. */
export function hasWayOut(sight, tried = new Set()) {
  const { board, seat, hand } = sight;
  if (hand.length <= 1) return true;
  // Any wild does what another would.
  const naturals = inPackOrder(hand.filter((card) => !isWild(card, board.terms)));
  const sets = board.sets.map(({ rank, suits, wilds }) => `${rank} ${suits} ${wilds}`).sort();
  const key = `${hand.length}/${naturals}/${sets}`;
  if (tried.has(key)) return false;
  tried.add(key);
  const melds = [...everyMeld(hand, board.terms, board.down[seat] ? 1 : board.terms.sizes.length)].map(meld);
  const layoffs = board.sets.flatMap((_, set) => hand.map((card) => layoff(set, card)));
  return [...melds, ...layoffs].some((move) => !game.check(sight, move) && hasWayOut(after(sight, move), tried));
}
