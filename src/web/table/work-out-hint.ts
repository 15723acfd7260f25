// Fetched when a hint is first asked for.
import type { Hint } from '../../bots/hint.ts';
import type { GameView } from '../../games/index.ts';
import { bookmarkOf } from '../data/bookmarks.ts';
import { askBots } from '../data/bots/client.ts';
import { note } from '../data/finished-games.ts';
import { t } from '../messages/hints/index.ts';
import { messagesLoaded } from '../messages/i18n.ts';
import { nameMove } from './moves.ts';
import type { TableUi } from './table-ui.ts';

function inWords(game: TableUi, { move, reason }: Hint, view: GameView): string {
  const details: { keep?: string } = reason.details as object;
  const keep = details.keep ? game.look(view).name(details.keep) : '';
  return `${nameMove(game, move, view)}. ${t.reasons[reason.code]({ count: 0, points: 0, rounds: 0, ...details, keep })}`;
}

/** The same position always gets the same hint. `id` is the table's, whose game then counts as played with help. */
export async function workOutHint(
  game: TableUi,
  id: string,
  view: GameView,
  signal: AbortSignal,
): Promise<{ move: string; words: string }> {
  const [hint] = await Promise.all([askBots('hint', [{ view }], signal), messagesLoaded()]);
  if (bookmarkOf(id)) note(id, 'hinted');
  return { move: hint.move, words: inWords(game, hint, view) };
}
