import { planImport } from '../../../pad/merge.ts';
import { readSavedPad, SAVED_FORMAT, type SavedPad } from '../../../pad/saved-pad.ts';
import { randomHex } from '../../data/random.ts';
import type { MergeRule, Saved } from './merge-rule.ts';

function read({ format, data }: Saved): SavedPad {
  if (format > SAVED_FORMAT) throw new Error(`Unknown format ${format}`);
  return readSavedPad(data, format);
}

/** Pads merge as they do from a file of their own, and a new one also brings its undo history. */
export const PADS_RULE: MergeRule = {
  keys: /^pad\//,
  check: read,
  merge({ theirs, ours, fileName }) {
    const arriving = new Map([...theirs.values()].map(read).map((saved) => [saved.pad, saved]));
    const origin = { file: fileName, at: new Date().toISOString() };
    const { saves } = planImport([...ours.values()].map(read), [...arriving.keys()], origin, () => randomHex(6));
    return saves.map((saved) => {
      const whole = arriving.get(saved.pad);
      // Each device's copy of a family's pad needs a name of its own.
      const data = whole ? { ...whole, origin, editor: undefined } : saved;
      return [`pad/${saved.pad.id}`, { format: SAVED_FORMAT, data }];
    });
  },
};
