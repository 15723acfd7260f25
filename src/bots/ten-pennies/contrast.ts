import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { makeMove, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { ALIKE } from '../wording.ts';
import { contrastDiscards } from './contrast-discards.ts';
import { contrastLays } from './contrast-lays.ts';
import { type Answer, contrastAnswers } from './contrast-offers.ts';
import type { TenPenniesFact } from './sentences.ts';

export function contrast(sight: TenPenniesSight, better: TenPenniesMove, other: TenPenniesMove): TenPenniesFact {
  if (makeMove(better) === makeMove(other)) return ALIKE;
  if (sight.board.phase === 'offer') return contrastAnswers(sight, better.kind as Answer, other.kind as Answer);
  if (better.kind === 'discard' && other.kind === 'discard') return contrastDiscards(sight, better.card, other.card);
  return contrastLays(sight, better, other);
}
