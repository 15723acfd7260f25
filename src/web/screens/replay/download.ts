import type { GameRecord } from '../../../core/record.ts';
import { makeRecordText } from '../../../core/record-text.ts';
import { saveFile } from '../files/save-file.ts';

export const download = (id: string, record: GameRecord): void =>
  saveFile(`${record.game}-${id}.json`, makeRecordText(record), 'application/json');
