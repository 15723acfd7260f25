import type { ComponentChildren, JSX } from 'preact';
import type { RoundView } from '../../../core/board.ts';
import { t } from '../../messages/endings/index.ts';
import { t as table } from '../../messages/table/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Seating } from '../seat.tsx';
import type { TableScreenProps } from '../table-props.ts';
import type { TableState } from '../use-table-state.ts';
import { Chart } from './chart.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { CoinShower } from './shower.tsx';
import { RoundSummary, Standings } from './standings.tsx';
import './ending.css';

export interface EndingProps extends Pick<TableScreenProps, 'footnote' | 'nextLabel' | 'endNote' | 'endActions'> {
  readonly state: TableState;
  readonly seating: Seating;
}

interface SheetProps {
  readonly over: string;
  readonly title: string;
  /** Why the game ended, on the last screen. */
  readonly why?: string;
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

/** It covers the table but not the bar, so the menu and the chat stay in reach. */
function Sheet({ over, title, why, actions, children }: SheetProps): JSX.Element {
  return (
    <div class="ending">
      <section class={why ? 'ending-sheet final' : 'ending-sheet'} aria-labelledby="ending-title">
        <div class="gingham" />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
        <div class="ending-body" tabIndex={0}>
          <div class="ending-head">
            <p>{over}</p>
            <h2 id="ending-title" tabIndex={-1} aria-describedby={why && 'ending-why'}>
              {why && <Icon name="crown" />} {title}
            </h2>
            {why && <p id="ending-why">{why}</p>}
          </div>
          {children}
        </div>
        <div class="dialog-actions" data-guard>
          {actions}
        </div>
      </section>
    </div>
  );
}

/** A round's summary, or the end of the game. */
export function Ending({ state, seating, footnote, nextLabel, endNote, endActions }: EndingProps): JSX.Element {
  const { view, names } = seating;
  const { who, snapshot } = state.player;
  if (state.stage === 'summary') {
    const round = view.lastRound as RoundView;
    const next = (
      <Button kind="primary" size="large" aria-keyshortcuts="Enter" data-act="next" onClick={state.nextStage}>
        {nextLabel ?? (view.over ? t.seeResult : t.nextRound)}
      </Button>
    );
    return (
      <Sheet
        key={round.round}
        over={t.roundOver(round.round)}
        title={round.out === null ? table.nobodyOut : table.wentOut(who(round.out))}
        actions={next}
      >
        <RoundSummary seating={seating} />
        {footnote}
      </Sheet>
    );
  }
  const { winners } = snapshot;
  const title = winners.length === 1 ? t.wins(who(winners[0])) : t.shareWin(winners.map((seat) => names[seat]));
  const why = view.over ? seating.game.whyOver(view, names) : t.stoppedIn(view.round);
  const wonHere = state.player.link.snapshots.value.some(({ seat }) => seat !== null && winners.includes(seat));
  return (
    <>
      <Sheet key="end" over={view.over ? table.gameOver : t.endedEarly} title={title} why={why} actions={endActions}>
        {endNote}
        <div class="ending-columns">
          <Standings seating={seating} winners={winners} />
          {view.roundScores.length > 0 && (
            <Chart
              label={t.chart}
              names={names}
              rows={[names.map(() => seating.game.firstScore(view)), ...view.roundScores]}
              winners={winners}
              numbered
            />
          )}
        </div>
        {view.roundScores.length > 0 && <ScoreSheet seating={seating} />}
        {footnote}
      </Sheet>
      {wonHere && view.over && <CoinShower coin={seating.game.coin} />}
    </>
  );
}
