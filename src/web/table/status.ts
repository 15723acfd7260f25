import { t } from '../messages/table/index.ts';
import type { GameTable, Play } from './game-table.ts';
import type { TableState } from './use-sitting.ts';

/** One line that says what the table is waiting for. */
export function statusOf({ sitting, stage, holder }: TableState, game: GameTable, play: Play): string {
  const { view, names, who, link } = sitting;
  if (!link.live.value) return t.notLive;
  if (stage === 'opening') return game.opening?.(view, names, who).words ?? '';
  if (stage === 'end' || (view.over && view.lastRound?.round !== view.round)) return t.gameOver;
  if (stage !== 'play') {
    const out = view.lastRound?.out ?? null;
    return out === null ? t.nobodyOut : t.wentOut(who(out));
  }
  if (!holder.uncovered && holder.wanted !== null) return t.passTo(names[holder.wanted]);
  const turn = game.turn(view);
  return play.status || (turn === null ? '' : t.turnOf(who(turn)));
}
