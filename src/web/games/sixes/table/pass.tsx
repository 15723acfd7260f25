import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView } from '../../../../games/index.ts';
import { makeMove, PASS } from '../../../../games/sixes/move.ts';
import { t } from '../../../messages/sixes/index.ts';
import { MoveDialog } from '../../../table/move-dialog.tsx';
import type { PlayerContext } from '../../../table/table-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { Coin } from '../../../ui/coin.tsx';

interface Props {
  readonly player: PlayerContext<GameView<'sixes'>>;
  readonly canPlay: boolean;
}

/** The pass that a player makes for themselves. It asks first if they could play instead. */
export function Pass({ player: { view, play }, canPlay }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const pass = (): unknown => play([makeMove(PASS)]);
  const endsGame = view.rules.endAtOnce && view.scores[view.seat as number] === 1;
  return (
    <>
      <Button aria-keyshortcuts="P" data-act="pass" data-guard onClick={canPlay ? () => setAsking(true) : pass}>
        <Coin kind="chip" />
        {t.pass}
      </Button>
      {asking && (
        <MoveDialog title={t.reallyPass} choices={[[t.payToPass, pass]]} onClose={() => setAsking(false)}>
          {endsGame && <p>{t.lastChip}</p>}
        </MoveDialog>
      )}
    </>
  );
}
