import type { JSX } from 'preact';
import { t } from '../../messages/endings/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { t as table } from '../../messages/table/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { Seating } from '../seat.tsx';
import { withoutHand } from '../shown-round.ts';
import type { Who } from '../table-ui.ts';
import { ScoreSheet } from './score-sheet.tsx';
import './scores-dialog.css';

/** The list goes back about once round the table. */
const LINES_A_TURN = 3;
const FEWEST_LINES = 10;

export interface ScoresDialogProps {
  readonly seating: Seating;
  readonly who: Who;
  readonly onClose: () => void;
}

/** For whoever looked away: the scores, the last few moves, and the keys. */
export function ScoresDialog({ seating, who, onClose }: ScoresDialogProps): JSX.Element {
  const { game } = seating;
  const { view, events } = withoutHand(seating);
  const lines = events.flatMap((event) => game.feedback(event, view, who)?.words ?? []);
  const latest = lines.slice(-Math.max(FEWEST_LINES, LINES_A_TURN * view.players));
  return (
    <Dialog
      title={table.scores}
      closeLabel={shell.close}
      onClose={onClose}
      class={view.players > 4 ? 'scores-dialog-wide' : undefined}
    >
      <div class="stack">
        <ScoreSheet seating={seating} />
        {latest.length > 0 && (
          <section>
            <h3>{t.latest}</h3>
            <ul class="story">
              {latest.reverse().map((words) => (
                <li>{words}</li>
              ))}
            </ul>
          </section>
        )}
        <section>
          <h3>{t.keysTitle}</h3>
          <dl class="keys">
            {Object.entries({ ...game.keys(view), ...t.keys }).map(([key, does]) => (
              <>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{does}</dd>
              </>
            ))}
          </dl>
        </section>
      </div>
    </Dialog>
  );
}
