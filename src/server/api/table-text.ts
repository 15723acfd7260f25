// A table's messages as JSON. A change is shown to each seat in turn, and most of it is the same for all, so the text
// of each field is kept until another value comes in its place. Only the very same values reuse a text.
import type { TableSnapshot } from '../../room/protocol.ts';
import { makePatch } from '../../room/wire.ts';

interface Slot {
  field: string;
  before: unknown;
  after: unknown;
  /** `,"field":…`, or nothing. */
  text: string;
}

type Fields = Readonly<Record<string, unknown>>;
type Write = (before: unknown, after: unknown, field: string) => string | undefined;

/** Makes a function that writes an object's fields, each after a comma. `before` must have the same fields. */
function fieldWriter(write: Write): (before: object | null, after: object) => string {
  const slots: Slot[] = [];
  return (before, after) => {
    let text = '';
    let place = 0;
    for (const field in after) {
      const old = before && (before as Fields)[field];
      const value = (after as Fields)[field];
      slots[place] ??= { field: '', before: undefined, after: undefined, text: '' };
      const slot = slots[place++];
      if (before && old === value) continue;
      if (slot.after !== value || slot.before !== old || slot.field !== field) {
        const json = write(old, value, field);
        slot.field = field;
        slot.before = old;
        slot.after = value;
        slot.text = json === undefined ? '' : `,"${field}":${json}`;
      }
      text += slot.text;
    }
    return text;
  };
}

const braced = (fields: string): string | undefined => (fields === '' ? undefined : `{${fields.slice(1)}}`);

/** These change once a round at most, and are most of a table's length. */
const LASTING = new Set(['lastRound', 'roundScores', 'rules', 'settings', 'chat']);
const lastingTexts = new WeakMap<object, string>();

function valueText(_: unknown, value: unknown, field: string): string | undefined {
  if (typeof value !== 'object' || value === null || !LASTING.has(field)) return JSON.stringify(value);
  if (!lastingTexts.has(value)) lastingTexts.set(value, JSON.stringify(value));
  return lastingTexts.get(value);
}

const viewFields = fieldWriter(valueText);
const tableFields = fieldWriter((_, value, field) =>
  field === 'view' && value ? braced(viewFields(null, value)) : valueText(_, value, field),
);

export const tableText = (table: TableSnapshot): string => `{"type":"table"${tableFields(null, table)}}`;

const patchText: Write = (before, after) => JSON.stringify(makePatch(before, after));
const viewChanges = fieldWriter(patchText);
const tableChanges = fieldWriter((before, after, field) =>
  field === 'view' && before && after ? braced(viewChanges(before, after)) : patchText(before, after, field),
);

/** Undefined when nothing changed. */
export function changesText(before: TableSnapshot, after: TableSnapshot): string | undefined {
  const patch = braced(tableChanges(before, after));
  return patch && `{"type":"changes","patch":${patch}}`;
}
