// Writes a table, or what has changed in it, as a socket's message. A table's sockets are served one after another,
// so the text of the parts that they share is made for the first and remembered for the rest.
import type { SnapshotParts } from '../../room/snapshot.ts';
import { makePatch } from '../../room/wire.ts';
import { remembering } from './remembering.ts';

/** Two lists of fields as one. Either may be empty. */
const both = (first: string, second: string): string => (first && second ? `${first},${second}` : first || second);

/** An object's JSON without its braces. */
const fieldsText = (object: unknown): string => JSON.stringify(object).slice(1, -1);

/** These change once a round at most, and are most of a table's length. Their text is kept from move to move. */
const LASTING = new Set(['lastRound', 'roundScores', 'rules', 'settings', 'chat']);
const lastingTexts = new WeakMap<object, string>();

function lastingText(value: object | null): string | undefined {
  if (value === null) return 'null';
  if (!lastingTexts.has(value)) lastingTexts.set(value, JSON.stringify(value));
  return lastingTexts.get(value);
}

function sharedText(part: object): string {
  const others: Record<string, unknown> = {};
  let lasting = '';
  for (const [field, value] of Object.entries(part)) {
    if (LASTING.has(field)) lasting += `,"${field}":${lastingText(value)}`;
    else others[field] = value;
  }
  return fieldsText(others) + lasting;
}

const publicText = remembering(sharedText);
const boardText = remembering(sharedText);

const viewText = ({ board, seatView }: SnapshotParts): string =>
  board ? `{${both(fieldsText(seatView), boardText(board))}}` : 'null';

export const tableText = (table: SnapshotParts): string =>
  `{"type":"table",${publicText(table.publicFields)},${fieldsText(table.privateFields)},"view":${viewText(table)}}`;

function changedFields(before: object | null, after: object | null): string {
  const patch = makePatch(before, after);
  return patch ? fieldsText(patch) : '';
}

const publicChanges = remembering(changedFields);
const boardChanges = remembering(changedFields);

function viewChanges(before: SnapshotParts, after: SnapshotParts): string {
  if (!after.board) return before.board ? '"view":null' : '';
  if (!before.board) return `"view":[${viewText(after)}]`;
  const fields = both(changedFields(before.seatView, after.seatView), boardChanges(before.board, after.board));
  return fields && `"view":{${fields}}`;
}

/** The patch that `makePatch` would make of the two whole snapshots. Empty if nothing has changed. */
export function changesText(before: SnapshotParts, after: SnapshotParts): string {
  const shared = publicChanges(before.publicFields, after.publicFields);
  const fields = both(
    both(shared, viewChanges(before, after)),
    changedFields(before.privateFields, after.privateFields),
  );
  return fields && `{"type":"changes","patch":{${fields}}}`;
}
