import { eventFor } from '../../../core/events.ts';
import type { GameEvent } from '../../../games/index.ts';
import { t } from '../../messages/table/index.ts';
import { movesIn } from '../moves.ts';
import type { ShownRound } from '../shown-round.ts';
import type { TableUi, Who } from '../table-ui.ts';
import { commonFeedback, dealFlights, type Feedback } from './feedback.ts';

/** Secrets are left out, since the hand in sight may have changed. */
const publicText = (event: GameEvent): string => JSON.stringify(eventFor(event, null));

/** Whether events of one round have been taken back. */
export const wasUndone = ({ events: before }: ShownRound, { events: after }: ShownRound): boolean =>
  after.length < before.length ||
  before.some((event, place) => event !== after[place] && publicText(event) !== publicText(after[place]));

/** How to present all that has happened since `before`, which is null when the table is first shown. */
export function feedbackSince(game: TableUi, before: ShownRound | null, after: ShownRound, who: Who): Feedback[] {
  const { view, events } = after;
  const present = (news: readonly GameEvent[]): Feedback[] =>
    news.flatMap((event) => commonFeedback(event, game.coin) ?? game.feedback(event, view, who) ?? []);

  if (before?.view.round === view.round) {
    return wasUndone(before, after)
      ? [{ words: t.undone, sound: 'card' }]
      : present(events.slice(before.events.length));
  }
  const { round, terms } = game.heading(view);
  const words = `${round}. ${terms}.`;
  const underWay = movesIn(game, events).length > 0;
  if (view.toMove === null || (underWay && before === null)) return [{ words }];
  // What comes with the deal, such as an ante, is shown even if quick bots have moved since.
  const opening = underWay ? events.slice(0, events.findIndex(game.actionIn)) : events;
  return [{ words, flights: dealFlights(events), sound: 'deal' }, ...present(opening)];
}
