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

/** What a client that asked for changes has been sent. */
export class SentTable {
  private readonly parts: { -readonly [Part in keyof SnapshotParts]: SnapshotParts[Part] };

  constructor(table: SnapshotParts) {
    this.parts = { ...table };
  }

  /** Returns a message with the patch that `makePatch` would make of the whole snapshots. Empty if nothing has changed. */
  update(table: SnapshotParts): string {
    const { parts } = this;
    const shared = publicChanges(parts.publicFields, table.publicFields);
    const fields = both(both(shared, this.viewChanges(table)), this.ownChanges('privateFields', table));
    parts.publicFields = table.publicFields;
    parts.board = table.board;
    return fields && `{"type":"changes","patch":{${fields}}}`;
  }

  private viewChanges(table: SnapshotParts): string {
    const { parts } = this;
    if (parts.board && table.board) {
      const fields = both(this.ownChanges('seatView', table), boardChanges(parts.board, table.board));
      return fields && `"view":{${fields}}`;
    }
    parts.seatView = table.seatView;
    if (table.board) return `"view":[${viewText(table)}]`;
    return parts.board ? '"view":null' : '';
  }

  /** A part that has not changed is kept in place of its equal, which the garbage collector then need not copy. */
  private ownChanges<Part extends 'privateFields' | 'seatView'>(part: Part, table: SnapshotParts): string {
    const fields = changedFields(this.parts[part], table[part]);
    if (fields) this.parts[part] = table[part];
    return fields;
  }
}
