import { useMemo, useState } from 'preact/hooks';
import { t } from '../messages/pad/index.ts';
import { type Change, endRound, keepDraft } from './model/changes.ts';
import { History } from './model/history.ts';
import { isSame, PAD_LIMITS, type PadGame, type RoundEnd } from './model/pad-game.ts';
import { type Sheet, sheetOf } from './model/sheet.ts';
import { changePad } from './pad-store.ts';

/** An open game, and what can be done to it. */
export interface Pad<Kept extends Sheet = Sheet> {
  readonly saved: PadGame;
  readonly names: readonly string[];
  readonly sheet: Kept;
  /** What the latest change did, in words. */
  readonly news: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  change(change: Change, news: string, topic?: string): void;
  /** How a round ended, or the draft of that. */
  endOf(round: number): RoundEnd | undefined;
  /** Corrects the end of a finished round at once. For the round in play it only keeps a draft. */
  amendEnd(round: number, entry: RoundEnd): void;
  undo(): void;
  redo(): void;
}

const histories = new Map<string, History>();

/** It lasts as long as the tab, whichever screens are visited meanwhile. */
export function historyOf(id: string): History {
  if (!histories.has(id)) histories.set(id, new History());
  return histories.get(id) as History;
}

function describeUndo({ entries, names }: PadGame, after: PadGame): string {
  const gone =
    entries.length === after.entries.length + 1
      ? entries.find((entry, place) => !isSame(entry, after.entries[place]))
      : undefined;
  return gone?.kind === 'buy' || gone?.kind === 'pass' ? t.tookBack[gone.kind](names[gone.seat]) : t.undone;
}

export function usePad(saved: PadGame): Pad {
  const [news, setNews] = useState('');
  const sheet = useMemo(() => sheetOf(saved), [saved]);
  const history = historyOf(saved.id);

  function change(make: Change, said: string, topic?: string): void {
    changePad(saved.id, (pad) => {
      const fits = make(pad).entries.length <= PAD_LIMITS.entries;
      setNews(fits ? said : t.full(PAD_LIMITS.entries));
      return fits ? history.change(pad, make, topic) : pad;
    });
  }

  return {
    saved,
    names: saved.names,
    sheet,
    news,
    canUndo: history.canUndo(saved),
    canRedo: history.canRedo(saved),
    change,
    endOf(round) {
      const { outcome, to } = sheet.rounds[round - 1];
      if (outcome) return saved.entries[to] as RoundEnd;
      return saved.draft?.round === round ? saved.draft.entry : undefined;
    },
    amendEnd(round, entry) {
      if (sheet.rounds[round - 1].outcome) change(endRound(round, entry), t.corrected(round), `end of ${round}`);
      else changePad(saved.id, keepDraft(round, entry));
    },
    undo() {
      changePad(saved.id, (pad) => {
        const earlier = history.undo(pad);
        setNews(describeUndo(pad, earlier));
        return earlier;
      });
    },
    redo() {
      changePad(saved.id, (pad) => history.redo(pad));
      setNews(t.redone);
    },
  };
}
