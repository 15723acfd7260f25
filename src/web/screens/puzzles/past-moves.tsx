import type { JSX } from 'preact';
import type { GameView } from '../../../games/index.ts';
import { t } from '../../messages/puzzles/index.ts';
import { t as replay } from '../../messages/replay/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { CardFan } from '../../ui/card-fan.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SeatName } from '../../ui/seat-name.tsx';
import { tableUiOf } from '../game-parts.ts';
import type { PastMove } from './game-puzzles.ts';

/** The moves that say something of what a seat still holds. The table shows where the others went. */
const TELLING = ['pass', 'play', 'buy', 'take', 'swap', 'discard', 'decline'] as const;

function cardsOf(moves: readonly PastMove[], seat: number, kind: PastMove['kind']): string[] {
  const cards = moves.flatMap((move) => (move.seat === seat && move.kind === kind ? move.cards : []));
  if (kind !== 'pass') return cards;
  // A pass tells only of the cards that are still to be played.
  const played = moves.flatMap((move) => (move.kind === 'play' ? move.cards : []));
  return [...new Set(cards)].filter((card) => !played.includes(card));
}

export interface PastMovesProps {
  readonly view: GameView;
  readonly moves: readonly PastMove[];
  readonly names: readonly string[];
  readonly onClose: () => void;
}

/** What someone who had watched the round would know: by seat, and move by move. */
export function PastMoves({ view, moves, names, onClose }: PastMovesProps): JSX.Element {
  const look = tableUiOf(view.game)?.look(view);
  const seats = names.map((_, place) => ((view.seat as number) + 1 + place) % view.players);
  return (
    <Dialog title={t.pastMoves} onClose={onClose} closeLabel={shell.close} class="past-moves">
      {moves.length === 0 && <p>{t.noMoves}</p>}
      {look && moves.length > 0 && (
        <div class="stack">
          {seats.map((seat) => {
            const rows = TELLING.map((kind) => [kind, cardsOf(moves, seat, kind)] as const).filter(
              ([, cards]) => cards.length > 0,
            );
            return (
              rows.length > 0 && (
                <section>
                  <h3>
                    <SeatName names={names} seat={seat} />
                  </h3>
                  <dl>
                    {rows.map(([kind, cards]) => (
                      <div>
                        <dt>{t.past[kind]}</dt>
                        <dd>
                          <CardFan cards={cards} look={look} />
                        </dd>
                      </div>
                    ))}
                  </dl>
                </section>
              )
            );
          })}
          <details>
            <summary>{t.moveByMove}</summary>
            <ol>
              {moves.map(({ seat, kind, cards }) => (
                <li>
                  <span class="move-line">
                    {replay.did[kind](names[seat])} {kind !== 'pass' && <CardFan cards={cards} look={look} />}
                  </span>
                </li>
              ))}
            </ol>
          </details>
        </div>
      )}
    </Dialog>
  );
}
