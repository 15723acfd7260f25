import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type ContrastQuestion, contrast } from '../../../bots/contrast.ts';
import { sayReason } from '../../table/say-reason.ts';
import { tableUiOf } from '../game-parts.ts';

/** Why one move is better than another. */
export function Reason({ view, better, other }: ContrastQuestion): JSX.Element | null {
  const reason = useMemo(() => contrast({ view, better, other }), [view, better, other]);
  const game = tableUiOf(view.game);
  return game ? <p class="reason">{sayReason(game, reason, view)}</p> : null;
}
