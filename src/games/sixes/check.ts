import { type Card, cardOf, makeCard, nameCard, rankOf, suitOf } from '../../core/card.ts';
import { type Refusal, refusal } from '../../core/refusal.ts';
import type { SixesBoard, SixesSight } from './board.ts';
import { isLed } from './layout.ts';
import { has, pushSuit } from './masks.ts';
import { PASS, type SixesMove } from './move.ts';

export type SixesRefusalCode = 'must-play' | 'not-in-hand' | 'must-lead' | 'column-not-open' | 'not-next';

/** Whether a seat may pass although it can play. */
export const mayChoosePass = ({ rules, scores, played, layout }: SixesBoard, seat: number): boolean =>
  rules.mayPass && scores[seat] > 0 && isLed(played, layout);

export function playableCards({ board, hand }: SixesSight): Card[] {
  const cards: Card[] = [];
  for (let suit = 0; suit < 4; suit++) pushSuit(cards, suit, hand[suit] & board.playable[suit]);
  return cards;
}

export function legalMoves(sight: SixesSight): SixesMove[] {
  const moves = playableCards(sight);
  if (moves.length === 0 || mayChoosePass(sight.board, sight.seat)) moves.push(PASS);
  return moves;
}

/** `needs` is the card that must be played before this one can be. */
function whyNotYet({ layout, played, playable }: SixesBoard, card: Card): Refusal<SixesRefusalCode> {
  const refuse = (code: SixesRefusalCode, needs: Card, message: string): Refusal<SixesRefusalCode> =>
    refusal(code, message, { card: makeCard(card), needs: makeCard(needs) });
  if (!isLed(played, layout))
    return refuse('must-lead', layout.lead, `The round starts with the ${nameCard(layout.lead)}`);
  const suit = suitOf(card);
  if (played[suit] === 0) {
    const opener = cardOf(layout.opener, suit);
    return refuse('column-not-open', opener, `The ${nameCard(opener)} must open that column first`);
  }
  const ends = pushSuit([], suit, playable[suit]);
  const next = ends[rankOf(card) < layout.opener ? 0 : ends.length - 1];
  return refuse('not-next', next, `The ${nameCard(next)} must be played before the ${nameCard(card)}`);
}

export function check(sight: SixesSight, move: SixesMove): Refusal<SixesRefusalCode> | null {
  if (move === PASS) {
    const moves = legalMoves(sight);
    if (moves.includes(PASS)) return null;
    const [first] = moves;
    return refusal('must-play', `You cannot pass while you can play the ${nameCard(first)}`, { card: makeCard(first) });
  }
  if (!has(sight.hand, move)) {
    return refusal('not-in-hand', `You don't have the ${nameCard(move)}`, { card: makeCard(move) });
  }
  return has(sight.board.playable, move) ? null : whyNotYet(sight.board, move);
}
