import type { JSX } from 'preact';
import type { SeatEntry } from '../../../pad/pad-game.ts';
import { lastRoundOf } from '../../../pad/sheet.ts';
import { t } from '../../messages/pad/index.ts';
import { Button } from '../../ui/button.tsx';
import type { ScoredPad } from './game-pad.ts';

function reasons({ saved, sheet, names, parts }: ScoredPad): string[] {
  const said = new Set<string>();
  let late = 0;
  for (const [place, reason] of sheet.setAside) {
    if (reason === 'game-over') late++;
    else if (parts.explainRefused) {
      const { round } = sheet.rounds.findLast(({ from }) => from <= place) ?? sheet.rounds[0];
      said.add(parts.explainRefused(names[(saved.entries[place] as SeatEntry).seat], round));
    }
  }
  return [...said, ...(late > 0 ? [t.lateAside(lastRoundOf(sheet).round, late)] : [])];
}

/** Says which entries a correction has made impossible. */
export function SetAsideNote({
  pad,
  onDrop,
}: {
  readonly pad: ScoredPad;
  readonly onDrop?: () => void;
}): JSX.Element | null {
  if (pad.sheet.setAside.size === 0) return null;
  return (
    <div class="note pad-aside" role="alert">
      <p>
        {reasons(pad).join(' ')} {onDrop && t.keptAside}
      </p>
      {onDrop && (
        <Button size="small" onClick={onDrop}>
          {t.dropAside}
        </Button>
      )}
    </div>
  );
}
