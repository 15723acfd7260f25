// Its words are many, so only screens that are fetched on demand import it.
import type { Contrast } from '../../bots/contrast.ts';
import { inWords } from '../../bots/wording.ts';
import type { GameView } from '../../games/index.ts';
import { nameRank } from '../messages/cards/index.ts';
import { t } from '../messages/reasons/index.ts';
import type { TableUi } from './table-ui.ts';

/** Why one move is better than another, in the page's language and the player's deck. Call it while drawing. */
export function sayReason(game: TableUi, reason: Contrast, view: GameView): string {
  const { name, deck } = game.look(view);
  return inWords(t, reason, { card: name, rank: (card) => nameRank(card, deck !== undefined) });
}
