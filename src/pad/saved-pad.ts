// What the browser saves of a game: what a file has of it, and the work in progress around that.
import * as v from 'valibot';
import type { Correction } from './correction.ts';
import { type Act, GAME_ACTS, type History, ROUND_ACTS, setUpOf } from './history.ts';
import { readPadGame } from './pad-file.ts';
import { PAD_LIMITS, type PadGame } from './pad-game.ts';
import { countSchema, draftFields, entrySchema, type Schema } from './schemas.ts';
import { scoringOf } from './scoring.ts';

export const SAVED_FORMAT = 3;

/** The file that a game came from, and when, in ISO 8601. */
export interface Origin {
  readonly file: string;
  readonly at: string;
}

export interface SavedPad extends History {
  /** One that is being made, or was left without being confirmed. */
  readonly correction?: Correction;
  readonly origin?: Origin;
  /** Names this copy of a family's pad in its `edits`. */
  readonly editor?: string;
}

export const withNoHistory = (pad: PadGame): SavedPad => ({ pad, undos: [], redos: [] });

/** Undefined if it is damaged, so that a game still opens when its history or drafts cannot be read. */
function readIfValid<Output>(schema: Schema<Output>, value: unknown): Output | undefined {
  try {
    return v.parse(schema, value);
  } catch {
    return undefined;
  }
}

/** Format 1 is a game as a file has it, and format 3 adds a family. Throws if the game itself is damaged. */
export function readSavedPad(data: unknown, format: number): SavedPad {
  if (format === 1) return withNoHistory(readPadGame(data));
  const saved = v.parse(v.looseObject({ pad: v.looseObject({}) }), data);
  const pad = readPadGame(saved.pad);

  const count = countSchema(PAD_LIMITS.entries);
  const entry = entrySchema(pad);
  const entries = v.array(entry);
  const typed = v.optional(scoringOf(pad.game).typedSchema ?? v.never());
  const act = v.union([
    v.object({ kind: v.picklist(ROUND_ACTS), round: count }),
    v.object({ kind: v.picklist(GAME_ACTS) }),
    entry as Schema<Act>,
  ]);
  const setUp = v.pipe(
    v.looseObject({}),
    v.transform((fields) => setUpOf(readPadGame({ ...pad, ...fields, entries: [] }))),
  );
  const steps = v.array(v.object({ act, at: count, removed: count, added: entries, setUp: v.optional(setUp) }));
  const drafts = v.array(v.object({ ...draftFields(pad), typed }));
  return {
    pad: { ...pad, drafts: readIfValid(drafts, saved.pad.drafts) ?? [] },
    undos: readIfValid(steps, saved.undos) ?? [],
    redos: readIfValid(steps, saved.redos) ?? [],
    correction: readIfValid(v.object({ round: count, was: entries, entries, typed }), saved.correction),
    origin: readIfValid(v.object({ file: v.string(), at: v.string() }), saved.origin),
    editor: readIfValid(v.string(), saved.editor),
  };
}
