// The schemas for both files and saved games. They accept what people type by hand, such as a number in quotes.
import * as v from 'valibot';
import { PAD_LIMITS, type PadEntry, type PadSetUp, STOP } from './pad-game.ts';
import { scoringOf } from './scoring.ts';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

const digits = v.pipe(v.string(), v.trim(), v.digits(), v.transform(Number));

export const countSchema = (most: number): Schema<number> =>
  v.pipe(v.union([v.number(), digits]), v.integer(), v.minValue(0), v.maxValue(most));

/** The length is checked first, so that a list that is far too long is refused at once. */
export const listSchema = <Item>(item: Schema<Item>, most: number): Schema<Item[]> =>
  v.pipe(v.array(v.unknown()), v.maxLength(most), v.array(item));

export const eachSeatSchema = <Item>(item: Schema<Item>, players: number): Schema<Item[]> =>
  v.pipe(v.array(v.unknown()), v.length(players), v.array(item));

/** Checks an entry with the schema for its kind, which may be written in any case. */
function byKind(schemas: Record<string, Schema<PadEntry>>): Schema<PadEntry> {
  const kind = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(Object.keys(schemas)));
  const withKind: Schema<unknown> = v.looseObject({ kind });
  return v.pipe(
    withKind,
    v.lazy((entry) => schemas[(entry as PadEntry).kind]),
  );
}

type Seating = Pick<PadSetUp, 'game' | 'names'>;

export function entrySchema({ game, names }: Seating): Schema<PadEntry> {
  const { seatKinds, endKind, endSchema } = scoringOf(game);
  const seatEntry = v.object({ kind: v.string(), seat: countSchema(names.length - 1) });
  return byKind({
    ...Object.fromEntries(seatKinds.map((kind) => [kind, seatEntry])),
    [endKind]: endSchema(names.length),
    [STOP.kind]: v.object({ kind: v.string() }),
  });
}

export function draftFields({ game, names }: Seating): { round: Schema<number>; entry: Schema<PadEntry> } {
  const { endKind, endSchema } = scoringOf(game);
  return { round: countSchema(PAD_LIMITS.entries), entry: byKind({ [endKind]: endSchema(names.length) }) };
}
