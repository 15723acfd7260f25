import type { JSX } from 'preact';
import { t } from '../../messages/endings/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { t as table } from '../../messages/table/index.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Company } from '../seat.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import './scores-dialog.css';

export interface ScoresDialogProps {
  readonly company: Company;
  /** Oldest first. */
  readonly story: readonly string[];
  readonly onClose: () => void;
}

/** For whoever looked away: the scores, the last few moves, and the keys. */
export function ScoresDialog({ company, story, onClose }: ScoresDialogProps): JSX.Element {
  return (
    <Dialog title={table.scores} closeLabel={shell.close} onClose={onClose}>
      <div class="stack">
        <ScoreSheet company={company} />
        {story.length > 0 && (
          <section>
            <h3>{t.latest}</h3>
            <ul class="story">
              {story.toReversed().map((words) => (
                <li>{words}</li>
              ))}
            </ul>
          </section>
        )}
        <section>
          <h3>{t.keysTitle}</h3>
          <dl class="keys">
            {Object.entries({ ...company.game.keys(), ...t.keys }).map(([key, does]) => (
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
