import { makeCard } from '../../core/card.ts';
import type { SixesSight } from '../../games/sixes/board.ts';
import { PASS, type SixesMove } from '../../games/sixes/move.ts';
import { ALIKE, fact, NO_SIMPLE_REASON } from '../wording.ts';
import { type Beyond, beyond } from './columns.ts';
import type { SixesFact } from './sentences.ts';
import { waitsForPot } from './waiting.ts';

/** The facts are in the order in which they usually matter. */
function cardAgainstCard(better: Beyond, other: Beyond): SixesFact {
  const both = { card: makeCard(better.card), other: makeCard(other.card) };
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
  if (better.gap < other.gap && other.own.length > 0) return fact('comes-sooner', counts('gap'));
  const alike =
    better.others === 0 || (['awaited', 'freed', 'others'] as const).every((key) => better[key] === other[key]);
  return alike ? ALIKE : NO_SIMPLE_REASON;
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
  return kept.others > 0 ? fact('pass-holds-up', { other, count: kept.others }) : NO_SIMPLE_REASON;
}

export function contrast(sight: SixesSight, better: SixesMove, other: SixesMove): SixesFact {
  if (better === other) return ALIKE;
  if (better === PASS) return passAgainstCard(sight, beyond(sight, other));
  if (other === PASS) return cardAgainstPass(sight, beyond(sight, better));
  return cardAgainstCard(beyond(sight, better), beyond(sight, other));
}
