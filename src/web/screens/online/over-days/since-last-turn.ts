// What a person missed, in words.
import type { GameEvent } from '../../../../games/index.ts';
import type { TableSnapshot } from '../../../../room/protocol.ts';
import { namesAt } from '../../../messages/shown-names.ts';
import { t } from '../../../messages/table/index.ts';
import { currentRound, finishedRound, type ShownRound } from '../../../table/shown-round.ts';
import type { TableUi, Who } from '../../../table/table-ui.ts';

export interface Missed {
  /** Oldest first. A round in which there is nothing to tell yet has no lines. */
  readonly rounds: readonly { readonly title: string; readonly lines: readonly string[] }[];
  /** Whether whole rounds came before these, of which the table sends no events. */
  readonly more: boolean;
  /** Whether any of it is more than what the person's own last move brought. */
  readonly isNews: boolean;
}

export function sinceLastTurn(game: TableUi, table: TableSnapshot): Missed {
  const { seat: own, lastTurn } = table;
  const names = namesAt(table);
  const who: Who = (seat) => (seat === own ? null : names[seat]);
  const from = lastTurn ?? { round: 1, events: 0 };
  const current = currentRound(table);
  const shown = [finishedRound(table), current].filter(
    ({ view }, place) => view.round >= from.round && (place > 0 || view.round < current.view.round),
  );

  function wordsFor(event: GameEvent, { view }: ShownRound): string | undefined {
    if (event.type === 'round-ended') return event.out === null ? t.nobodyOut : t.wentOut(who(event.out));
    const action = game.actionIn(event);
    // Everyone draws at every turn, so only one's own cards are worth a line.
    return action?.kind === 'draw' && action.seat !== own ? undefined : game.feedback(event, view, who)?.words;
  }

  const told = shown.map((round) =>
    round.events.slice(round.view.round === from.round ? from.events : 0).flatMap((event) => {
      const words = wordsFor(event, round);
      return words ? { words, own: 'seat' in event && event.seat === own } : [];
    }),
  );
  return {
    rounds: shown.map(({ view }, place) => ({
      title: game.heading(view).round,
      lines: told[place].map(({ words }) => words),
    })),
    more: shown[0].view.round > from.round,
    isNews: told.flat().some(({ own }) => !own),
  };
}
