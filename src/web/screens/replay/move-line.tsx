// Moves in a few words and their cards.
import type { JSX } from 'preact';
import type { GameView } from '../../../games/index.ts';
import { t } from '../../messages/replay/index.ts';
import type { MoveSummary, TableUi } from '../../table/table-ui.ts';
import { CardFan, type CardLook } from '../../ui/card-fan.tsx';
import { classes } from '../../ui/classes.ts';
import { tableUiOf } from '../game-parts.ts';
import type { Position } from './timeline.ts';
import './move-line.css';

function cardsOf({ kind, groups, offered, beside }: MoveSummary, look: CardLook): (string | JSX.Element)[] {
  const fan = (cards: readonly string[]): JSX.Element => <CardFan cards={cards} look={look} />;
  const fans = (offered ? [[offered]] : groups).map(fan);
  return beside ? [...fans, kind === 'swap' ? '⇄' : '→', fan([beside])] : fans;
}

/** A move that could be made in the view `before`: "Discard", and the card. */
export function MoveLine({ move, before }: { readonly move: string; readonly before: GameView }): JSX.Element | null {
  const game = tableUiOf(before.game);
  if (!game) return null;
  const summary = game.summarise(move, before);
  return (
    <span class="move-line">
      {t.moves[summary.kind]} {cardsOf(summary, game.look(before))}
    </span>
  );
}

/** What the entry that led to this position did. */
function describeEntry(game: TableUi, { view, latest }: Position, names: readonly string[]): (string | JSX.Element)[] {
  const began = latest.find((event) => event.type === 'round-began');
  if (began) return [t.deals(names[began.dealer], began.round)];
  const [action, next] = latest.flatMap((event) => game.actionIn(event) ?? []);
  if (!action || action.kind === 'draw') return [];
  if (action.kind === 'restock') return [t.restocked];
  if (action.kind === 'decline' && next?.kind === 'draw') return [t.nobodyBuys(names[next.seat], next.count)];
  return [t.did[action.kind](names[action.seat]), ...cardsOf(action, game.look(view))];
}

/** How the round or the game ends at this position, if either does. */
function describeEnding(game: TableUi, { view, latest, end, winners }: Position, names: readonly string[]): string {
  const ended = latest.find((event) => event.type === 'round-ended');
  const won = latest.reduce((sum, event) => sum + (event.type === 'won' ? event.amount : 0), 0);
  return classes(
    ended && (ended.out === null ? t.nobodyOut : t.wentOut(names[ended.out])),
    end === 'unfinished' && t.unfinished,
    end === 'ended-early' && t.endedEarly,
    end === 'over' && game.whyOver(view, names),
    winners.length > 0 && t.wonBy(winners.map((seat) => names[seat])),
    // Only a pot that is kept until the end of the game is worth a sentence.
    won > 0 && game.potShare && t.potWon(game.coins(won)),
  );
}

export interface CaptionProps {
  readonly position: Position;
  readonly names: readonly string[];
}

/** What has just happened. */
export function Caption({ position, names }: CaptionProps): JSX.Element | null {
  const game = tableUiOf(position.view.game);
  if (!game) return null;
  const ending = describeEnding(game, position, names);
  return (
    <span class="move-line">
      {describeEntry(game, position, names)} {ending && <strong>{ending}</strong>}
    </span>
  );
}
