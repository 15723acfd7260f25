import type { PadGame } from './pad-game.ts';
import { type CsvCell, type CsvColumn, type Sheet, scoringOf } from './scoring.ts';

/**
 * An apostrophe goes before whatever a spreadsheet would run as a formula, or turn into a number or a date. It also
 * goes after a separator inside the text, where a spreadsheet set to another separator would start a new cell.
 */
function makeText(text: string): string {
  const guarded = text
    .replace(/(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'")
    .replace(/^(?=[\d\s.,:/%e-]*\d[\d\s.,:/%-]*$)(?=[\d.])/i, "'");
  return `"${guarded.replaceAll('"', '""')}"`;
}

/** Spreadsheets expect semicolons wherever a comma is the decimal mark. Some browsers lack that fact for Kazakh. */
export const separatorFor = (locale: string): string =>
  /^kk\b/i.test(locale) || (0.5).toLocaleString(locale).includes(',') ? ';' : ',';

/** The byte order mark makes Excel read it as UTF-8. */
export function writeCsv(rows: readonly (readonly CsvCell[])[], separator: string): string {
  function makeCell(cell: CsvCell): string {
    if (typeof cell === 'string') return cell && makeText(cell);
    return separator === ';' ? `${cell}`.replace('.', ',') : `${cell}`;
  }
  return `\uFEFF${rows.map((row) => `${row.map(makeCell).join(separator)}\r\n`).join('')}`;
}

/** A row for each player in each round. */
export function makeCsv(pad: PadGame, sheet: Sheet, label: (column: CsvColumn) => string, separator: string): string {
  const rows = sheet.rounds.flatMap((round) =>
    pad.names.map((player, seat) => ({
      round: round.round,
      player,
      dealer: round.dealer === null ? '' : Number(round.dealer === seat),
      out: round.outcome ? Number(round.outcome.out === seat) : '',
      ...scoringOf(pad.game).csvCells(round, seat, sheet),
    })),
  );
  const headings = (Object.keys(rows[0]) as CsvColumn[]).map(label);
  return writeCsv([headings, ...rows.map(Object.values)], separator);
}
