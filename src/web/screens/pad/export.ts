import { makeCsv, separatorFor } from '../../../pad/csv.ts';
import { makePadFile } from '../../../pad/pad-file.ts';
import type { PadGame } from '../../../pad/pad-game.ts';
import { sheetOf } from '../../../pad/sheet.ts';
import { distinctNames } from '../../../room/names.ts';
import { language } from '../../data/preferences.ts';
import { t } from '../../messages/pad/index.ts';
import { saveFile } from '../files/save-file.ts';

const fileName = ({ game, started }: PadGame): string => `${game}-scores-${started.slice(0, 10)}`;

export function exportJson(pads: readonly PadGame[]): void {
  saveFile(`${pads.length === 1 ? fileName(pads[0]) : 'potluck-scores'}.json`, makePadFile(pads), 'application/json');
}

export function exportCsv(pad: PadGame): void {
  const named = { ...pad, names: distinctNames(pad.names) };
  // The spreadsheet follows the device's region. Few devices are set to Kazakh, so for it the page's language decides.
  const region = language.value === 'kk' ? 'kk' : navigator.language;
  const text = makeCsv(named, sheetOf(pad), (column) => t.columns[column], separatorFor(region));
  saveFile(`${fileName(pad)}.csv`, text, 'text/csv');
}
