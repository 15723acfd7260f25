// Opens record files, and keeps the latest so that a reload or Back finds it again.
import { signal } from '@preact/signals';
import { isObject } from '../../../core/is-object.ts';
import { parseJsonFile } from '../../../core/json-file.ts';
import { replay } from '../../../core/record.ts';
import { makeRecordText } from '../../../core/record-text.ts';
import { Refused, refusal } from '../../../core/refusal.ts';
import { makeView } from '../../../core/view.ts';
import type { CheckedRecord } from '../../../games/check-record.ts';
import { findGame, type GameView } from '../../../games/index.ts';
import { openRecord } from '../../../games/open-record.ts';
import { isRulesFile } from '../../../games/rules-file.ts';
import { navigate } from '../../data/router.ts';
import { handOverBackup } from '../files/handed-backup.ts';
import { readBytes } from '../files/read-bytes.ts';
import { Timeline } from './timeline.ts';

export const FILE_ID = 'file';
const KEY = 'potluck:replay-file';

export interface Fault {
  readonly file: string;
  readonly refused: Refused;
  /** Where the fault is in the log: the entry as it is written, and the table before it. */
  readonly entry?: { readonly text: unknown; readonly view: GameView };
}

/** The tab's own storage, so that each tab keeps its own file and none takes room from saved games. */
function recall(): Timeline | null {
  try {
    return new Timeline(openRecord(sessionStorage.getItem(KEY)));
  } catch {
    return null;
  }
}

function keep({ record }: Timeline): void {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, makeRecordText(record));
  } catch {
    // Too large, or refused: the file is still there to be opened again.
  }
}

function entryOf(record: CheckedRecord, number: number): Fault['entry'] {
  const game = findGame(record.game);
  const before = replay(game, { ...record, log: record.log.slice(0, number - 1) });
  return { text: record.log[number - 1], view: makeView(game, before, null) as GameView };
}

export const openedFile = signal(recall());
export const fault = signal<Fault | null>(null);

export async function openFile(file: File): Promise<void> {
  let record: CheckedRecord | undefined;
  try {
    const value = parseJsonFile(await readBytes(file));
    if (isRulesFile(value)) throw new Refused(refusal('wrong-kind', 'Not a record', { seems: 'rules' }));
    if (!isObject(value) || !('log' in value)) {
      throw new Refused(refusal(isObject(value) && 'games' in value ? 'is-a-pad' : 'not-a-record', 'Not a record'));
    }
    record = openRecord(value);
    const timeline = new Timeline(record);
    if (timeline.deals.length === 0) throw new Refused(refusal('nothing-dealt', 'No cards were dealt'));
    keep(timeline);
    openedFile.value = timeline;
    fault.value = null;
    navigate(`#/replay/${FILE_ID}`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (handOverBackup(file, error)) return;
    fault.value = {
      file: file.name,
      refused: error,
      entry: record && error.entry ? entryOf(record, error.entry) : undefined,
    };
  }
}
