import { makeCsv } from '../../../pad/csv.ts';
import { makePadFile } from '../../../pad/pad-file.ts';
import type { PadGame } from '../../../pad/pad-game.ts';
import { sheetOf } from '../../../pad/sheet.ts';
import { distinctNames } from '../../../room/names.ts';
import { t } from '../../messages/pad/index.ts';
import { csvSeparator } from '../files/csv-separator.ts';
import { saveFile } from '../files/save-file.ts';

const fileName = ({ game, started }: PadGame): string => `${game}-scores-${started.slice(0, 10)}`;

export function exportJson(pads: readonly PadGame[]): void {
  saveFile(`${pads.length === 1 ? fileName(pads[0]) : 'potluck-scores'}.json`, makePadFile(pads), 'application/json');
}

export function exportCsv(pad: PadGame): void {
  const named = { ...pad, names: distinctNames(pad.names) };
  const text = makeCsv(named, sheetOf(pad), (column) => t.columns[column], csvSeparator());
  saveFile(`${fileName(pad)}.csv`, text, 'text/csv');
}
