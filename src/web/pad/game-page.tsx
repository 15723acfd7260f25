import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../messages/pad/index.ts';
import { t as shell } from '../messages/shell/index.ts';
import { Page } from '../page.tsx';
import { Button } from '../widgets/button.tsx';
import { CardsLeftDialog } from './cards-left-dialog.tsx';
import { Ending } from './ending.tsx';
import { GameMenu } from './game-menu.tsx';
import { HandsDialog } from './hands-dialog.tsx';
import type { PadGame } from './model/pad-game.ts';
import { lastRoundOf, type SixesSheet, type TenPenniesSheet } from './model/sheet.ts';
import { PrintedSheet } from './printed-sheet.tsx';
import { RoundDialog } from './round-dialog.tsx';
import { ScoreTable } from './score-table.tsx';
import { SetAsideNote } from './set-aside-note.tsx';
import { SixesRound } from './sixes-round.tsx';
import { TenPenniesRound } from './ten-pennies-round.tsx';
import { type Pad, usePad } from './use-pad.ts';
import './game-page.css';
import './dialogs.css';

type Open = { readonly dialog: 'menu' } | { readonly dialog: 'round' | 'end'; readonly round: number } | null;

export function GamePage({ saved }: { readonly saved: PadGame }): JSX.Element {
  const pad = usePad(saved);
  const [open, setOpen] = useState<Open>(null);
  const { sheet } = pad;
  const { over } = sheet.ledger;
  const { round } = lastRoundOf(sheet);
  const close = (): void => setOpen(null);
  const enterEnd = (of: number): void => setOpen({ dialog: 'end', round: of });
  // Another tab may have taken back the round that a dialog is about.
  const shown = open && 'round' in open && open.round <= round ? open : null;
  const EndDialog = sheet.game === 'sixes' ? CardsLeftDialog : HandsDialog;

  function redo({ currentTarget }: Event): void {
    // After the last redo its button goes, so the focus waits on Undo.
    (currentTarget as HTMLElement).parentElement?.querySelector('button')?.focus();
    pad.redo();
  }

  return (
    <Page
      title={shell.games[saved.game]}
      back="#/pad"
      width="wide"
      tools={<Button kind="quiet" icon="menu" label={t.menu} onClick={() => setOpen({ dialog: 'menu' })} />}
    >
      <div class="pad-game pad-screen-only">
        <div class="stack pad-now">
          <SetAsideNote pad={pad} />
          {over ? (
            <Ending pad={pad} />
          ) : sheet.game === 'sixes' ? (
            <SixesRound pad={pad as Pad<SixesSheet>} onCountCards={() => enterEnd(round)} />
          ) : (
            <TenPenniesRound pad={pad as Pad<TenPenniesSheet>} />
          )}
          <div class="pad-bar">
            <p role="status">{pad.news}</p>
            <Button icon="undo" aria-disabled={!pad.canUndo} onClick={() => pad.canUndo && pad.undo()}>
              {t.undo}
            </Button>
            {pad.canRedo && <Button icon="undo" class="pad-redo" label={t.redo} onClick={redo} />}
            {!over && sheet.game === 'ten-pennies' && (
              <Button kind="primary" onClick={() => enterEnd(round)}>
                {pad.endOf(round) ? t.goOnCounting : t.endRound}
              </Button>
            )}
          </div>
        </div>
        <ScoreTable pad={pad} onCorrect={(of) => setOpen({ dialog: 'round', round: of })} />
        {open?.dialog === 'menu' && <GameMenu pad={pad} onClose={close} />}
        {shown?.dialog === 'round' && (
          <RoundDialog pad={pad} round={shown.round} onEnd={() => enterEnd(shown.round)} onClose={close} />
        )}
        {shown?.dialog === 'end' && <EndDialog pad={pad} round={shown.round} onClose={close} />}
      </div>
      <PrintedSheet pad={saved} />
    </Page>
  );
}
