import { type Card, firstMissing, makeCard, nameCard, nameRank, RANKS, rankOf } from '../../core/card.ts';
import { type Details, type Refusal, refusal } from '../../core/refusal.ts';
import type { TenPenniesSight } from './board.ts';
import { canBuy } from './ledger.ts';
import type { TenPenniesMove } from './move.ts';
import { mayBuy, mayTake } from './offer.ts';
import { fits } from './set.ts';
import { FEWEST_NATURALS, isWild, largestFirst, nameContract, nameNumber, SMALLEST_SET, type Terms } from './terms.ts';

export type TenPenniesRefusalCode =
  | 'answer-offer'
  | 'no-offer'
  | 'not-in-hand'
  | 'set-too-small'
  | 'too-few-naturals'
  | 'mixed-ranks'
  | 'twins'
  | 'too-many-wilds'
  | 'contract-not-met'
  | 'contract-first'
  | 'no-such-set'
  | 'wrong-rank'
  | 'twin-in-set'
  | 'no-buys-left'
  | 'no-buy-after-contract'
  | 'no-free-discard'
  | 'take-out-of-turn'
  | 'no-swaps'
  | 'swap-needs-natural'
  | 'no-such-wild';

type Verdict = Refusal<TenPenniesRefusalCode> | null;

const about = (card: Card, more?: Details): Details => ({ card: makeCard(card), ...more });

function checkHolds(hand: readonly Card[], cards: readonly Card[]): Verdict {
  const card = firstMissing(cards, hand);
  if (card === undefined) return null;
  return refusal(
    'not-in-hand',
    `You don't have ${hand.includes(card) ? 'another' : 'the'} ${nameCard(card)}`,
    about(card),
  );
}

function tooManyWilds(card: Card, { round, wildLimit }: Terms): Verdict {
  const most = wildLimit === 0 ? 'no wilds' : `at most ${nameNumber(wildLimit)} wild${wildLimit === 1 ? '' : 's'}`;
  return refusal(
    'too-many-wilds',
    `In round ${round} a set may hold ${most}`,
    about(card, { round, limit: wildLimit }),
  );
}

/** Why these cards could not be melded as one set. */
export function checkSet(cards: readonly Card[], terms: Terms): Verdict {
  const naturals = cards.filter((card) => !isWild(card, terms));
  const stranger = naturals.find((card) => rankOf(card) !== rankOf(naturals[0]));
  if (stranger !== undefined) {
    const message = `A set is all one rank: the ${nameCard(stranger)} does not go with the ${nameCard(naturals[0])}`;
    return refusal('mixed-ranks', message, about(stranger, { other: makeCard(naturals[0]) }));
  }
  const twin = terms.duplicates ? undefined : naturals.find((card, place) => naturals.indexOf(card) < place);
  if (twin !== undefined) return refusal('twins', `A set cannot hold the ${nameCard(twin)} twice`, about(twin));
  if (cards.length < SMALLEST_SET) return refusal('set-too-small', 'A set needs at least three cards');
  const wilds = cards.filter((card) => isWild(card, terms));
  if (wilds.length > terms.wildLimit) return tooManyWilds(wilds[wilds.length - 1], terms);
  if (naturals.length < FEWEST_NATURALS) {
    return refusal('too-few-naturals', 'A set needs at least two cards that are not wild');
  }
  return null;
}

function needsContract(code: 'contract-not-met' | 'contract-first', { round, contract }: Terms): Verdict {
  const when = code === 'contract-first' ? 'first' : 'in your first meld';
  return refusal(code, `Round ${round} needs ${nameContract(contract)} ${when}`, { round, contract });
}

function checkMeld({ board, seat, hand }: TenPenniesSight, sets: readonly (readonly Card[])[]): Verdict {
  const { terms } = board;
  let refused = checkHolds(hand, sets.flat());
  for (const cards of sets) refused ??= checkSet(cards, terms);
  if (refused) return refused;
  if (board.down[seat]) return sets.length > 0 ? null : checkSet([], terms);
  const sizes = sets.map((cards) => cards.length).sort(largestFirst);
  return terms.sizes.every((size, place) => sizes[place] >= size) ? null : needsContract('contract-not-met', terms);
}

function checkLayoff({ board, seat }: TenPenniesSight, place: number, card: Card): Verdict {
  const { terms, sets } = board;
  if (!board.down[seat]) return needsContract('contract-first', terms);
  const set = sets[place];
  const number = { set: place + 1 };
  if (!set) return refusal('no-such-set', `There is no set ${place + 1}: sets are 1 to ${sets.length}`, number);
  if (fits(set, card, terms)) return null;
  if (isWild(card, terms)) return tooManyWilds(card, terms);
  if (rankOf(card) === set.rank) {
    return refusal('twin-in-set', `That set already has the ${nameCard(card)}`, about(card, number));
  }
  const message = `The ${nameCard(card)} does not go on a set of ${nameRank(set.rank)}s`;
  return refusal('wrong-rank', message, about(card, { ...number, rank: RANKS[set.rank] }));
}

function checkSwap(sight: TenPenniesSight, place: number, card: Card, wild: Card): Verdict {
  const { terms, sets } = sight.board;
  if (isWild(card, terms)) {
    return refusal('swap-needs-natural', `The ${nameCard(card)} is wild: only a natural can free a wild`, about(card));
  }
  const refused = checkLayoff(sight, place, card);
  if (refused || (isWild(wild, terms) && sets[place].cards.includes(wild))) return refused;
  return refusal('no-such-wild', `Set ${place + 1} has no wild ${nameCard(wild)}`, about(wild, { set: place + 1 }));
}

function checkAnswer({ board, seat }: TenPenniesSight, answer: 'buy' | 'take' | 'decline'): Verdict {
  if (answer === 'take' && !board.rules.freeDiscard) {
    return refusal('no-free-discard', 'Under these rules a discard cannot be taken for nothing, only bought');
  }
  if (board.phase !== 'offer') return refusal('no-offer', 'Nothing is on offer now: meld, lay off or discard');
  if (answer === 'take' && !mayTake(board, seat)) {
    return refusal('take-out-of-turn', 'Only the player whose turn it is may take the discard for nothing');
  }
  if (answer !== 'buy' || mayBuy(board, seat)) return null;
  // Only the player on turn is asked without being able to buy, and the discard is never theirs.
  return canBuy(board, seat)
    ? refusal('no-buy-after-contract', 'You cannot buy once your contract is laid')
    : refusal('no-buys-left', 'You have no buys left');
}

export function check(sight: TenPenniesSight, move: TenPenniesMove): Verdict {
  const { board, seat, hand } = sight;
  if (move.kind === 'buy' || move.kind === 'take' || move.kind === 'decline') return checkAnswer(sight, move.kind);
  if (move.kind === 'swap' && !board.rules.swapWilds) {
    return refusal('no-swaps', 'Under these rules a wild on the table stays there');
  }
  if (board.phase === 'offer') {
    const offered = board.discards[board.discards.length - 1];
    const answers = [mayBuy(board, seat) && 'buy', mayTake(board, seat) && 'take'].filter(Boolean).join(', ');
    return refusal('answer-offer', `First ${answers} or decline the ${nameCard(offered)}`, about(offered));
  }
  if (move.kind === 'meld') return checkMeld(sight, move.sets);
  if (!hand.includes(move.card)) return checkHolds(hand, [move.card]);
  if (move.kind === 'swap') return checkSwap(sight, move.set, move.card, move.wild);
  return move.kind === 'layoff' ? checkLayoff(sight, move.set, move.card) : null;
}
