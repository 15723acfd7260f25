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

/** A row for each player in each round. The byte order mark makes Excel read it as UTF-8. */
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
  const makeCell = (cell: CsvCell): CsvCell => (typeof cell === 'string' && cell !== '' ? makeText(cell) : cell);
  return `\uFEFF${[headings, ...rows.map(Object.values)].map((row) => `${row.map(makeCell).join(separator)}\r\n`).join('')}`;
}
