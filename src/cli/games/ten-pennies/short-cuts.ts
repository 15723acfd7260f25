// Expands short cuts into Ten Pennies notation.
import { type Card, JOKER, makeCard, nameCard, parseCard, parseCards, rankOf } from '../../../core/card.ts';
import type { TenPenniesSight } from '../../../games/ten-pennies/board.ts';
import { check } from '../../../games/ten-pennies/check.ts';
import { legalMoves } from '../../../games/ten-pennies/legal-moves.ts';
import { discard, layoff, makeMove, meld, swap, type TenPenniesMove } from '../../../games/ten-pennies/move.ts';
import { mayTake } from '../../../games/ten-pennies/offer.ts';
import { isWild, nameContract } from '../../../games/ten-pennies/terms.ts';
import { looksLikeCard, refuse } from '../../terminal/input.ts';

type Layoff = Extract<TenPenniesMove, { kind: 'layoff' }>;

export const layoffsOf = (sight: TenPenniesSight): Layoff[] =>
  legalMoves(sight).filter((move) => move.kind === 'layoff');

export const swapsOf = (sight: TenPenniesSight): Extract<TenPenniesMove, { kind: 'swap' }>[] =>
  legalMoves(sight).filter((move) => move.kind === 'swap');

/** The meld that `m` lays, if there is one. */
export const suggestedMeld = (sight: TenPenniesSight): readonly (readonly Card[])[] | undefined =>
  legalMoves(sight).find((move) => move.kind === 'meld')?.sets;

/** Without slashes, a new set starts wherever the rank changes. */
function splitByRank(cards: readonly Card[], { board }: TenPenniesSight): Card[][] {
  const sets: Card[][] = [[]];
  for (const card of cards) {
    const natural = sets[sets.length - 1].find((held) => !isWild(held, board.terms));
    if (natural !== undefined && !isWild(card, board.terms) && rankOf(card) !== rankOf(natural)) sets.push([]);
    sets[sets.length - 1].push(card);
  }
  return sets;
}

function expandMeld(rest: readonly string[], sight: TenPenniesSight): string {
  const text = rest.join(' ');
  if (text.includes('/')) return `meld ${text}`;
  if (rest.length > 0) return makeMove(meld(splitByRank(parseCards(text), sight)));
  const { board, seat } = sight;
  const sets = suggestedMeld(sight);
  if (sets || board.phase === 'offer') return makeMove(meld(sets ?? [sight.hand]));
  refuse(
    board.down[seat] ? 'Your hand holds no further set' : `You do not hold ${nameContract(board.terms.contract)} yet`,
  );
}

function expandLayoff(rest: readonly string[], sight: TenPenniesSight): string {
  if (rest.length === 2 && /^\d+$/.test(rest[1])) return `layoff ${rest[1]} ${rest[0]}`;
  if (rest.length > 1) return `layoff ${rest.join(' ')}`;
  const { board, seat, hand } = sight;
  const card = rest.length === 0 ? undefined : parseCard(rest[0]);
  const fitting = layoffsOf(sight).filter((move) => card === undefined || move.card === card);
  const chosen = fitting.find((move) => !isWild(move.card, board.terms)) ?? fitting[0];
  if (chosen) return makeMove(chosen);
  // Where the engine can say why nothing fits, pass it a lay-off on the set of the same rank, to be refused.
  const sameRank = board.sets.findIndex((set) => card !== undefined && set.rank === rankOf(card));
  const engineExplains =
    board.phase === 'offer' || !board.down[seat] || sameRank >= 0 || (card !== undefined && !hand.includes(card));
  if (engineExplains) return makeMove(layoff(Math.max(0, sameRank), card ?? hand[0]));
  refuse(card === undefined ? 'None of your cards fits a set' : `The ${nameCard(card)} fits no set`);
}

function expandSwap(rest: readonly string[], sight: TenPenniesSight): string {
  const card = rest.length === 0 ? undefined : parseCard(rest[0]);
  const chosen = swapsOf(sight).find((move) => card === undefined || move.card === card);
  if (chosen) return makeMove(chosen);
  const { board, seat, hand } = sight;
  // The engine says why, where no swap could be made with any card.
  if (!board.rules.swapWilds || board.phase === 'offer' || !board.down[seat]) return makeMove(swap(0, hand[0], JOKER));
  refuse(card === undefined ? 'None of your cards can free a wild' : `The ${nameCard(card)} can free no wild`);
}

/** A card alone is a discard, unless that would throw away something of use. */
function expandCard(card: Card, sight: TenPenniesSight): string {
  const typed = makeCard(card).toLowerCase();
  if (sight.hand.length > 1 && check(sight, discard(card)) === null) {
    const fitting = layoffsOf(sight).find((move) => move.card === card);
    const anyway = `"d ${typed}" to discard it anyway`;
    if (fitting)
      refuse(`The ${nameCard(card)} fits set ${fitting.set + 1}. Type "l ${typed}" to lay it off, or ${anyway}`);
    if (isWild(card, sight.board.terms)) refuse(`The ${nameCard(card)} is wild. Type ${anyway}`);
  }
  return makeMove(discard(card));
}

export function expand(words: readonly string[], sight: TenPenniesSight): string {
  const [first, ...rest] = words;
  const offer = sight.board.phase === 'offer';
  if (first === undefined) {
    if (offer) return 'decline';
    refuse(`Type a card to discard it, like ${makeCard(sight.hand[0]).toLowerCase()}, or "help"`);
  }
  if (rest.length === 0) {
    if (['y', 'yes'].includes(first)) return mayTake(sight.board, sight.seat) ? 'take' : 'buy';
    if (first === 'b') return 'buy';
    if (['n', 'no'].includes(first) || (offer && ['d', 'pass', 'draw'].includes(first))) return 'decline';
    if (looksLikeCard(first)) return expandCard(parseCard(first), sight);
  }
  if (first === 'm' || first === 'meld') return expandMeld(rest, sight);
  if (first === 'swap' && rest.length < 2) return expandSwap(rest, sight);
  if (first === 'lay' && rest[0] === 'off') return expandLayoff(rest.slice(1), sight);
  if (['l', 'lay', 'layoff', 'lay-off'].includes(first)) return expandLayoff(rest, sight);
  return [first === 'd' ? 'discard' : first, ...rest].join(' ');
}
