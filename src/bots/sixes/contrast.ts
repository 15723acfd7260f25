import { type Card, makeCard, rankOf, suitOf } from '../../core/card.ts';
import { listOf } from '../../core/linked-list.ts';
import type { SixesSight } from '../../games/sixes/board.ts';
import { playableCards } from '../../games/sixes/check.ts';
import { cardsIn, has } from '../../games/sixes/masks.ts';
import { PASS, type SixesMove } from '../../games/sixes/move.ts';
import { ALIKE, fact, NO_SIMPLE_REASON } from '../wording.ts';
import { type Beyond, beyond, ranksBehind } from './columns.ts';
import type { SixesFact } from './sentences.ts';
import { waitsForPot } from './waiting.ts';

/** A player with no more than this could run out in one round. */
const FEW_CHIPS = 3;

const named = (better: Beyond, other: Beyond) => ({ card: makeCard(better.card), other: makeCard(other.card) });

/** What the two columns hold. The facts are in the order in which they usually matter. */
function byColumns(better: Beyond, other: Beyond): SixesFact | undefined {
  const both = named(better, other);
  const counts = (key: 'awaited' | 'freed' | 'others' | 'gap') => ({
    ...both,
    count: better[key],
    otherCount: other[key],
  });
  const cards = better.own.map(makeCard);
  if (cards.length > 0 && other.own.length === 0 && other.freed > 0) {
    return fact('opens-way', { ...both, cards, count: other.freed });
  }
  if (better.awaited > 0 && other.awaited === 0) {
    return fact('needs-others', { ...both, cards: better.waiting.map(makeCard) });
  }
  if (better.freed === 0 && other.freed > 0) return fact('frees-none', { ...both, count: other.freed });
  if (better.awaited > other.awaited) return fact('longer-way', counts('awaited'));
  const moreOfYours = cards.length > other.own.length;
  const toMore = fact('more-of-yours', { ...both, cards, otherCount: other.own.length });
  // Cards that the seat can reach alone are in no hurry, so they count last.
  if (moreOfYours && better.awaited > 0) return toMore;
  if (better.freed < other.freed) return fact('frees-fewer', counts('freed'));
  if (better.others < other.others) return fact('holds-up-more', counts('others'));
  if (moreOfYours) return toMore;
  return better.gap < other.gap && other.own.length > 0 ? fact('comes-sooner', counts('gap')) : undefined;
}

/** The other seats, in the order in which they play next. */
const othersInTurn = ({ board: { players }, seat }: SixesSight): number[] =>
  Array.from({ length: players - 1 }, (_, place) => (seat + 1 + place) % players);

const nearestToGoingOut = (sight: SixesSight): number =>
  othersInTurn(sight).sort((a, b) => sight.board.handSizes[a] - sight.board.handSizes[b])[0];

function byRival(sight: SixesSight, better: Beyond, other: Beyond): SixesFact | undefined {
  const rival = nearestToGoingOut(sight);
  const played = listOf(sight.board.steps).flatMap((step) =>
    step !== 'restock' && step.seat === rival && step.move !== PASS ? suitOf(step.move) : [],
  );
  const [count, otherCount] = [better, other].map(({ card }) => played.filter((suit) => suit === suitOf(card)).length);
  if (other.others === 0 || otherCount <= count) return undefined;
  return fact('holds-up-rival', { ...named(better, other), count, otherCount });
}

/** Of the cards on the way to `card`, the one that the nearest rival could have played for most turns before they did. */
function heldBackBefore(sight: SixesSight, card: Card): { card: Card; turns: number } | undefined {
  const { layout, steps } = sight.board;
  const rival = nearestToGoingOut(sight);
  let longest: { card: Card; turns: number } | undefined;
  let turns = 0;
  for (const [place, step] of listOf(steps).entries()) {
    if (step === 'restock') continue;
    const { seat, move } = step;
    if (move !== PASS && suitOf(move) === suitOf(card) && ranksBehind(rankOf(move), layout) & (1 << rankOf(card))) {
      if (seat === rival && turns > (longest?.turns ?? 0)) longest = { card: move, turns };
      turns = 0;
      // The round's first card is forced, so nothing was held back for it.
    } else if (seat === rival && place > 0) turns++;
  }
  return longest;
}

/** When the two columns count the same, only earlier play can tell which one the rival is waiting for. */
function byHeldBack(sight: SixesSight, better: Beyond, other: Beyond): SixesFact | undefined {
  const held = heldBackBefore(sight, better.card);
  if (!held || other.others === 0 || heldBackBefore(sight, other.card)) return undefined;
  return fact('rival-held-back', { ...named(better, other), third: makeCard(held.card), count: held.turns });
}

/** Of the cards that lead only to other people's, the one that holds up most. */
const holdingUpMost = (sight: SixesSight, cards: readonly Card[]): Beyond | undefined =>
  cards
    .map((card) => beyond(sight, card))
    .filter(({ own, others }) => own.length === 0 && others > 0)
    .sort((a, b) => b.others - a.others)[0];

/** When it pays to let the others play. */
function forFreeingMore(sight: SixesSight, better: Beyond, other: Beyond): SixesFact | undefined {
  if (better.freed <= other.freed) return undefined;
  const { board, seat, hand } = sight;
  const { scores, handSizes } = board;
  const freed = { ...named(better, other), count: better.freed, otherCount: other.freed };
  const others = othersInTurn(sight);
  const chips = Math.min(...others.map((each) => scores[each]));
  const behind = scores[seat] < Math.max(...scores);
  if (behind && chips > 0 && chips <= FEW_CHIPS && board.round !== board.rules.maxRounds) {
    return fact('keeps-game-going', { ...freed, chips });
  }
  const held = Math.min(...others.map((each) => handSizes[each]));
  if (held < handSizes[seat] && others.some((each) => scores[each] > 0))
    return fact('keeps-pot-small', { ...freed, held });
  const theirs = holdingUpMost(
    sight,
    cardsIn(board.playable).filter((card) => !has(hand, card)),
  );
  if (theirs) return fact('keeps-others-busy', { ...freed, third: makeCard(theirs.card) });
  return other.freed === 0 ? fact('saves-safe-card', named(better, other)) : undefined;
}

function cardAgainstCard(sight: SixesSight, better: Beyond, other: Beyond): SixesFact {
  const found = byColumns(better, other) ?? byRival(sight, better, other) ?? forFreeingMore(sight, better, other);
  const alike = (['awaited', 'freed', 'others'] as const).every((key) => better[key] === other[key]);
  return found ?? (alike ? (byHeldBack(sight, better, other) ?? ALIKE) : NO_SIMPLE_REASON);
}

function cardAgainstPass({ board, seat }: SixesSight, played: Beyond): SixesFact {
  const card = makeCard(played.card);
  const count = board.handSizes[seat];
  if (count === 1) return fact('last-card', { card });
  if (board.scores[seat] === 1) return fact('last-chip', { card });
  if (played.own.length > 0) return fact('pass-opens-nothing', { card, cards: played.own.map(makeCard) });
  return fact('pass-costs', { card, count });
}

function passAgainstCard(sight: SixesSight, kept: Beyond): SixesFact {
  const other = makeCard(kept.card);
  if (waitsForPot(sight)) return fact('pass-fills-pot', { other });
  if (kept.others > 0) return fact('pass-holds-up', { other, count: kept.others });
  const held = holdingUpMost(sight, playableCards(sight));
  return held ? fact('pass-saves-safe-card', { other, third: makeCard(held.card) }) : NO_SIMPLE_REASON;
}

export function contrast(sight: SixesSight, better: SixesMove, other: SixesMove): SixesFact {
  if (better === other) return ALIKE;
  if (better === PASS) return passAgainstCard(sight, beyond(sight, other));
  if (other === PASS) return cardAgainstPass(sight, beyond(sight, better));
  return cardAgainstCard(sight, beyond(sight, better), beyond(sight, other));
}
