/** A stored value, as localStorage and a backup have it. */
export interface Saved {
  readonly format: number;
  readonly data: unknown;
}

/** By key, without `potluck:`. */
export type Values = ReadonlyMap<string, Saved>;

export interface Merging {
  /** The file's values and this browser's, of the rule's keys alone. */
  readonly theirs: Values;
  readonly ours: Values;
  /** The ids of the games that this browser had finished before the import. */
  readonly finished: ReadonlySet<string>;
  readonly fileName: string;
}

/** How one kind of stored value goes into a backup, and joins what another browser has. */
export interface MergeRule {
  readonly keys: RegExp;
  /** The part that is not bound to this device, or undefined if none is. Unless given, all of it. */
  share?(data: unknown): unknown;
  /** Throws if the value is damaged. A file with such a value is refused. */
  check?(saved: Saved, key: string): void;
  /** The values to write. Merging the same file again must change nothing. Unless given, `addMissing`. */
  merge?(merging: Merging): Iterable<readonly [string, Saved]>;
}

/** What this browser has stands, and it gains what it lacks. */
export const addMissing = ({ theirs, ours }: Pick<Merging, 'theirs' | 'ours'>): [string, Saved][] =>
  [...theirs].filter(([key]) => !ours.has(key));

/** As `addMissing`, but where both have a value, in one format, it becomes what `combine` makes of the two. */
export const combining =
  <Data>(combine: (ours: Data, theirs: Data) => Data) =>
  ({ theirs, ours }: Merging): [string, Saved][] =>
    [...theirs].map(([key, saved]) => {
      const own = ours.get(key);
      if (own?.format !== saved.format) return [key, own ?? saved];
      return [key, { format: own.format, data: combine(own.data as Data, saved.data as Data) }];
    });
