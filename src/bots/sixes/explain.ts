import { makeCard, nameCard } from '../../core/card.ts';
import type { SixesSight } from '../../games/sixes/board.ts';
import { playableCards } from '../../games/sixes/check.ts';
import { PASS, type SixesMove } from '../../games/sixes/move.ts';
import { type CommonReason, counted, EXPERT_CHOICE, GOES_OUT, type ReasonOf, reason } from '../reason.ts';
import { beyond } from './columns.ts';
import { waitsForPot } from './waiting.ts';

export type SixesReason =
  | CommonReason
  /** No card can be played. */
  | ReasonOf<'must-pass'>
  /** The seat will go out first even after a pass, and others are paying into the pot. */
  | ReasonOf<'fills-pot'>
  /** A pass by choice: `count` of other people's cards cannot be played until `keep` is. */
  | ReasonOf<'holds-all-back', { keep: string; count: number }>
  /** No other card can be played. */
  | ReasonOf<'only-card', { card: string }>
  /** `count` of the seat's own cards cannot be played until this one is. */
  | ReasonOf<'opens-way', { card: string; count: number }>
  /** `keep` could be played too, but `count` of other people's cards cannot be played until it is. */
  | ReasonOf<'holds-back', { card: string; keep: string; count: number }>
  /** It lets nobody else play a card that they could not before. */
  | ReasonOf<'frees-nothing', { card: string }>;

function explainPass(sight: SixesSight): SixesReason {
  const cards = playableCards(sight).map((card) => beyond(sight, card));
  if (cards.length === 0) return reason('must-pass', 'You have no card to play', {});
  if (waitsForPot(sight)) {
    return reason('fills-pot', 'Pass: you will still go out first, and the others are filling the pot', {});
  }
  // Whatever the seat played would free cards. This one would free the fewest.
  const [{ card, others }] = cards.sort((a, b) => a.others - b.others);
  if (others === 0) return EXPERT_CHOICE;
  const message = `Pass, and keep the ${nameCard(card)}: it holds up ${counted(others, 'card')} you don't have`;
  return reason('holds-all-back', message, { keep: makeCard(card), count: others });
}

export function explain(sight: SixesSight, move: SixesMove): SixesReason {
  if (move === PASS) return explainPass(sight);
  if (sight.board.handSizes[sight.seat] === 1) return GOES_OUT;
  const card = makeCard(move);
  const name = nameCard(move);
  const rest = playableCards(sight).flatMap((other) => (other === move ? [] : [beyond(sight, other)]));
  if (rest.length === 0) return reason('only-card', `The ${name} is the only card you can play`, { card });
  const played = beyond(sight, move);
  const count = played.own.length;
  const opensWay = (): SixesReason =>
    reason('opens-way', `Play the ${name}: it leads toward ${count} of your cards`, { card, count });
  if (count > 0 && played.freed > 0) return opensWay();
  const [kept] = rest
    .filter(({ others }) => others > played.others)
    .sort((a, b) => a.own.length - b.own.length || b.others - a.others);
  if (kept) {
    const message = `Keep the ${nameCard(kept.card)}: it holds up ${counted(kept.others, 'card')} you don't have`;
    return reason('holds-back', message, { card, keep: makeCard(kept.card), count: kept.others });
  }
  if (count > 0) return opensWay();
  if (played.freed === 0) return reason('frees-nothing', `The ${name} frees no card for anyone else`, { card });
  return EXPERT_CHOICE;
}
