import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { dropSetAside, endRound } from '../../../pad/changes.ts';
import { beginCorrection, type Correction } from '../../../pad/correction.ts';
import { copiesAmong } from '../../../pad/merge.ts';
import type { Draft } from '../../../pad/pad-game.ts';
import type { SavedPad } from '../../../pad/saved-pad.ts';
import { draftInPlay, lastRoundOf } from '../../../pad/sheet.ts';
import { isFamilyPad } from '../../../pad/versions.ts';
import { t } from '../../messages/pad/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Page } from '../page.tsx';
import { Correcting, UnconfirmedNote } from './correcting.tsx';
import { Ending } from './ending.tsx';
import { addressInFamily, FamilyNote } from './family-note.tsx';
import { GameMenu } from './game-menu.tsx';
import { allPads } from './pad-store.ts';
import { ScoreSheet } from './score-sheet.tsx';
import { SetAsideNote } from './set-aside-note.tsx';
import { usePad } from './use-pad.ts';
import { nameAct } from './words.ts';
import './game-page.css';
import './dialogs.css';

type Open =
  | { readonly dialog: 'menu' }
  | { readonly dialog: 'end'; readonly round: number }
  | { readonly dialog: 'correction'; readonly begun: Correction }
  | null;

export function GamePage({ stored }: { readonly stored: SavedPad }): JSX.Element {
  const pad = usePad(stored);
  const [open, setOpen] = useState<Open>(null);
  const { saved, names, sheet, parts, undoes, redoes } = pad;
  const copy = useMemo(() => copiesAmong(allPads()).get(saved.id), [saved.id]);
  const { over } = sheet;
  const { round } = lastRoundOf(sheet);
  const blankEnd = parts.blankEnd?.(names.length);
  const canEnd = !over && blankEnd;
  const close = (): void => setOpen(null);
  const count = (): void => setOpen({ dialog: 'end', round });
  const correct = (begun: Correction): void => setOpen({ dialog: 'correction', begun });
  // It changes height, so while the game goes on it is kept below the buttons.
  const familyNote = isFamilyPad(saved) && <FamilyNote pad={saved} />;
  const counted = draftInPlay(saved);
  const draft = counted ?? (blankEnd && { round, entry: blankEnd });

  // Another tab may score the round whose cards are being counted, or take back an earlier one.
  const outdated = open?.dialog === 'end' && (over || open.round !== round);
  useLayoutEffect(() => {
    if (!outdated) return;
    pad.say(t.changedElsewhere(open.round));
    close();
  }, [outdated]);

  function score({ entry }: Draft): void {
    close();
    pad.change({ kind: 'score', round }, endRound(round, entry), t.scored(round));
  }

  function redo({ currentTarget }: Event): void {
    // The Redo button goes after the last redo, so the focus moves to Undo.
    (currentTarget as HTMLElement).parentElement?.querySelector('button')?.focus();
    pad.redo();
  }

  return (
    <Page
      title={copy ? `${shell.games[saved.game]} · ${t.copy(copy.number)}` : shell.games[saved.game]}
      back={(isFamilyPad(saved) && addressInFamily(saved)) || '#/pad'}
      width="wide"
      tools={<Button kind="quiet" icon="menu" label={t.menu} onClick={() => setOpen({ dialog: 'menu' })} />}
    >
      <div class="pad-game pad-screen-only">
        <div class="stack pad-now">
          {over && familyNote}
          <SetAsideNote pad={pad} onDrop={() => pad.change({ kind: 'dropAside' }, dropSetAside, t.droppedAside)} />
          {over ? <Ending pad={pad} /> : <parts.Round pad={pad} onCountCards={count} />}
          <div class={classes('pad-bar', !canEnd && 'undo-only')}>
            <p role="status">{pad.status}</p>
            <Button
              icon="undo"
              title={undoes && `${t.undo}: ${nameAct(undoes, pad)}`}
              aria-disabled={!undoes}
              onClick={pad.undo}
            >
              {t.undo}
            </Button>
            {redoes && (
              <Button
                icon="undo"
                class="pad-redo"
                label={t.redo}
                title={`${t.redo}: ${nameAct(redoes, pad)}`}
                onClick={redo}
              />
            )}
            {canEnd && (
              <Button kind="primary" onClick={count}>
                {counted ? t.goOnCounting : t.endRound}
              </Button>
            )}
          </div>
        </div>
        <ScoreSheet pad={pad} onCorrect={(of) => correct(beginCorrection(saved, of))}>
          {!over && familyNote}
          {open?.dialog !== 'correction' && <UnconfirmedNote pad={pad} onResume={correct} />}
        </ScoreSheet>
        {open?.dialog === 'menu' && <GameMenu pad={pad} onClose={close} />}
        {open?.dialog === 'correction' && <Correcting pad={pad} begun={open.begun} onClose={close} />}
        {open?.dialog === 'end' && !outdated && draft && (
          <parts.EndDialog
            pad={pad}
            draft={draft}
            action={t.scoreRound}
            onChange={pad.keepDraft}
            onConfirm={() => score(draft)}
            onClose={close}
          />
        )}
      </div>
      <parts.Printed pad={pad} />
    </Page>
  );
}
