// Lays text out in 80 columns. Widths allow for colour codes, accents and wide characters.
import { stripVTControlCharacters } from 'node:util';

export const COLUMNS = 80;

const NARROW = /^[ -~♣♦♥♠·─]*$/;
const UNSEEN = /[\p{M}\p{Cf}]/u;
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/u;

export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  let width = 0;
  for (const letter of stripVTControlCharacters(text)) width += UNSEEN.test(letter) ? 0 : WIDE.test(letter) ? 2 : 1;
  return width;
}

const spaces = (text: string, width: number): string => ' '.repeat(Math.max(0, width - widthOf(text)));
export const padEnd = (text: string, width: number): string => text + spaces(text, width);
export const padStart = (text: string, width: number): string => spaces(text, width) + text;

/** Fills lines with pieces that are never split. The first line starts with `label`, and the rest line up after it. */
export function flow(label: string, pieces: readonly string[], gap = ' '): string[] {
  const indent = widthOf(label);
  const lines = [label];
  let width = indent;
  for (const [place, piece] of pieces.entries()) {
    const size = widthOf(piece);
    if (place > 0 && width + gap.length + size > COLUMNS) {
      lines.push(' '.repeat(indent) + piece);
      width = indent + size;
    } else {
      lines[lines.length - 1] += place > 0 ? gap + piece : piece;
      width += place > 0 ? gap.length + size : size;
    }
  }
  return lines;
}

export const hanging = (label: string, text: string): string[] =>
  widthOf(label + text) <= COLUMNS ? [label + text] : flow(label, text.split(' '));

export const wrap = (text: string): string[] => hanging('', text);

/** Rows in aligned columns. `align` has a letter for each column, `l` or `r`; its last letter goes for the rest. */
export function grid(rows: readonly (readonly string[])[], align = 'lr'): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const pad = (cell: string, column: number): string =>
    ((align[column] ?? align.at(-1)) === 'l' ? padEnd : padStart)(cell, widths[column]);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

/** Cuts plain text to a width, marking the cut. */
export function shorten(text: string, width: number): string {
  // Marks have no width, so only a limit on length bounds the work.
  const letters = [...text.slice(0, width * 4)];
  if (text.length <= width * 4 && widthOf(text) <= width) return text;
  do letters.pop();
  while (widthOf(letters.join('')) >= width);
  return `${letters.join('')}…`;
}
