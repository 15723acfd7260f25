// All that the pad's screen needs from a game, and what the screen hands to the game's components.
import type { ComponentChildren, JSX } from 'preact';
import type { Change } from '../../../pad/changes.ts';
import type { Correction } from '../../../pad/correction.ts';
import type { Act } from '../../../pad/history.ts';
import type { Draft, PadEntry, PadGame } from '../../../pad/pad-game.ts';
import type { AnyLedger, Scoring, Sheet, SheetRound } from '../../../pad/scoring.ts';
import type { CoinKind } from '../../ui/coin.tsx';

/** A game with its score sheet worked out. */
export interface ScoredPad<L = AnyLedger> {
  readonly saved: PadGame;
  /** All different, even where an imported game's are not. */
  readonly names: readonly string[];
  readonly sheet: Sheet<L>;
  readonly parts: GamePad;
}

/** The game on the screen, and what can be done to it. */
export interface OpenPad<L = AnyLedger> extends ScoredPad<L> {
  /** What the latest change did, in words. */
  readonly status: string;
  /** What Undo would take back, if anything. */
  readonly undoes: Act | undefined;
  readonly redoes: Act | undefined;
  /** A correction that has not been confirmed, and still could be. */
  readonly correction: Correction | undefined;
  say(status: string): void;
  change(act: Act, change: Change, status: string): void;
  keepDraft(draft: Draft): void;
  keepCorrection(correction: Correction | undefined): void;
  undo(): void;
  redo(): void;
}

export interface PadProps<L = AnyLedger> {
  readonly pad: ScoredPad<L>;
}

export interface RoundProps<L> {
  readonly pad: OpenPad<L>;
  /** Opens the game's `EndDialog` on the round's draft. */
  readonly onCountCards: () => void;
}

export interface EndDialogProps<L, End, Typed = unknown> extends PadProps<L> {
  readonly draft: Draft<End, Typed>;
  /** The words of the button that confirms. */
  readonly action: string;
  /** A correction's Cancel button. */
  readonly cancel?: ComponentChildren;
  onChange(draft: Draft<End, Typed>): void;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** `pad` is the game as it would be with the correction. */
export interface CorrectionProps extends PadProps {
  readonly round: SheetRound;
  readonly onChange: (change: Change) => void;
}

export interface CellProps {
  readonly round: SheetRound;
  readonly seat: number;
  /** The mark of the player who went out. Null for the others. */
  readonly crown: JSX.Element | null;
}

/** Words are functions, so that they follow the page's language. */
export interface GamePad<L extends AnyLedger = AnyLedger, End extends PadEntry = PadEntry, Typed = unknown> {
  readonly scoring: Scoring<L, End>;
  readonly coin: CoinKind;

  /** How to choose the first dealer, if the rules say. */
  dealerHelp?(): string;
  /** The cards and counters that the players need. */
  describeEquipment(rules: L['rules']): string;
  /** Names a seat entry, for Undo and Redo. */
  nameEntry(kind: string, name: string): string;
  /** Why a seat entry that `scoring.enter` refused does not count. */
  explainRefused?(name: string, round: number): string;
  /** A paragraph each, shown below the winners' names. */
  describeWin(sheet: Sheet<L>): string[];
  sheetWords(): { readonly about: string; readonly total: string };

  /** The banner and the buttons of the round in play. */
  Round(props: RoundProps<L>): JSX.Element;
  /** The first draft for the screen's End the round button. A game that omits it ends its rounds from `Round`. */
  blankEnd?(players: number): End;
  /** Edits the draft of a round's end, whether to score it or to correct it. */
  EndDialog(props: EndDialogProps<L, End, Typed>): JSX.Element;
  /** The fields of the dialog that corrects a round. */
  CorrectionFields(props: CorrectionProps): JSX.Element;
  /** What one player's cell of the score sheet holds. */
  Cell(props: CellProps): JSX.Element;
  /** Rows of the score sheet below the totals. */
  ExtraTotals?(props: PadProps<L>): JSX.Element;
  /** Shown below the winners. */
  Settlement?(props: PadProps<L>): JSX.Element;
  /** Fills in a `PrintedSheet`. */
  Printed(props: PadProps<L>): JSX.Element;
}
