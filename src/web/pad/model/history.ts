import { type Change, dropDraft, takeBackLast } from './changes.ts';
import { isSame, type PadGame } from './pad-game.ts';

interface Step {
  readonly from: PadGame;
  readonly to: PadGame;
  /** Changes in a row with one topic are undone together. */
  readonly topic?: string;
}

/** Whether `pad` is still as `step` left it. If not, another tab has been at work, and going back would undo that too. */
const standsAt = (step: Step | undefined, pad: PadGame): step is Step =>
  step !== undefined && isSame(dropDraft(step.to), dropDraft(pad));

/** Cards that have been tapped in since the step stay. */
const before = ({ from }: Step, { draft }: PadGame): PadGame => (draft && !from.draft ? { ...from, draft } : from);

/** One tab's undo and redo. With nothing of its own to undo, it takes back the last entry. */
export class History {
  private readonly done: Step[] = [];
  private undone: Step[] = [];

  change(pad: PadGame, change: Change, topic?: string): PadGame {
    const to = change(pad);
    if (isSame(pad, to)) return pad;
    const last = this.done.at(-1);
    const joins = topic !== undefined && last?.topic === topic && standsAt(last, pad);
    if (joins) this.done.pop();
    this.done.push({ from: joins ? last.from : pad, to, topic });
    this.undone = [];
    return to;
  }

  canUndo(pad: PadGame): boolean {
    return standsAt(this.done.at(-1), pad) || pad.entries.length > 0;
  }

  canRedo(pad: PadGame): boolean {
    return standsAt(this.undone.at(-1), pad);
  }

  undo(pad: PadGame): PadGame {
    if (!this.canUndo(pad)) return pad;
    const step = this.done.pop();
    const to = standsAt(step, pad) ? before(step, pad) : takeBackLast(pad);
    this.undone.push({ from: pad, to });
    return to;
  }

  redo(pad: PadGame): PadGame {
    const step = this.undone.pop();
    if (!standsAt(step, pad)) return pad;
    this.done.push({ from: pad, to: step.from });
    return step.from;
  }
}
