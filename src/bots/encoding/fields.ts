// An observation is a list of named fields, laid end to end.
import { FACES, makeCard } from '../../core/card.ts';
import type { Sight } from '../../core/game.ts';

/** Every observation has room for this many seats. */
export const SEATS = 8;
const LARGEST = 32_767;

export interface Field<Source> {
  /** One for each of its numbers. */
  readonly names: readonly string[];
  /** Adds its numbers to those of the observation, which start at 0. `place` counts from the field's start. */
  write(source: Source, add: (place: number, amount?: number) => void): void;
}

export const numbered = (count: number, first = 0): string[] =>
  Array.from({ length: count }, (_, place) => `${first + place}`);

/** Each of the first labels with each of the second. */
export const pairs = (firsts: readonly string[], seconds: readonly string[]): string[] =>
  firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));

export const FACE_LABELS = Array.from({ length: FACES }, (_, card) => makeCard(card));
export const SEAT_LABELS = numbered(SEATS);

export const field = <Source>(
  name: string,
  labels: readonly string[],
  write: Field<Source>['write'],
): Field<Source> => ({
  names: pairs([name], labels),
  write,
});

/** A flag is 0 or 1, and null, which stands for no limit, is -1. */
type Value = number | boolean | null;
const numberOf = (value: Value): number => Number(value ?? -1);

export const single = <Source>(name: string, read: (source: Source) => Value): Field<Source> => ({
  names: [name],
  write: (source, add) => add(0, numberOf(read(source))),
});

/** A value for each of the first labels. */
export const list = <Source>(
  name: string,
  labels: readonly string[],
  read: (source: Source) => readonly Value[],
): Field<Source> =>
  field(name, labels, (source, add) => {
    for (const [place, value] of read(source).entries()) add(place, numberOf(value));
  });

/** How often each label's place occurs. */
export const counts = <Source>(
  name: string,
  labels: readonly string[],
  read: (source: Source) => readonly number[],
): Field<Source> =>
  field(name, labels, (source, add) => {
    for (const place of read(source)) add(place);
  });

/** How many places to the viewer's left a seat is. A spectator looks on from seat 0. */
export const relativeSeat = ({ board, seat: viewer }: Sight, seat: number): number =>
  (seat - Math.max(viewer, 0) + board.players) % board.players;

export const bySeat = <Source extends Sight>(name: string, read: (source: Source) => readonly Value[]): Field<Source> =>
  field(name, SEAT_LABELS, (source, add) => {
    for (const [seat, value] of read(source).entries()) add(relativeSeat(source, seat), numberOf(value));
  });

export const oneSeat = <Source extends Sight>(name: string, read: (source: Source) => number | null): Field<Source> =>
  field(name, SEAT_LABELS, (source, add) => {
    const seat = read(source);
    if (seat !== null) add(relativeSeat(source, seat));
  });

/** What every game's observation starts with. */
export const COMMON_FIELDS: readonly Field<Sight>[] = [
  bySeat('seated', ({ board }) => board.scores.map(() => true)),
  oneSeat('toMove', ({ board }) => board.toMove),
  oneSeat('dealer', ({ board }) => board.dealer),
  bySeat('handSizes', ({ board }) => board.handSizes),
  bySeat('scores', ({ board }) => board.scores),
  bySeat('paid', ({ board }) => board.paid),
  single('pot', ({ board }) => board.pot),
  single('round', ({ board }) => board.round),
];

export const namesOf = <Source>(fields: readonly Field<Source>[]): string[] => fields.flatMap(({ names }) => names);

export function observerOf<Source>(fields: readonly Field<Source>[]): (source: Source) => Int16Array {
  const { length } = namesOf(fields);
  return (source) => {
    const observation = new Int16Array(length);
    let start = 0;
    const add = (place: number, amount = 1): void => {
      observation[start + place] = Math.max(-LARGEST, Math.min(LARGEST, observation[start + place] + amount));
    };
    for (const { names, write } of fields) {
      write(source, add);
      start += names.length;
    }
    return observation;
  };
}
