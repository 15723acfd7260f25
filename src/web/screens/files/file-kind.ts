// Tells what a file seems to be from how it starts. Its name says little, since chat apps and mail rename files.
import { decodeText } from '../../../core/json-file.ts';

export type FileKind =
  'picture' | 'pdf' | 'media' | 'document' | 'archive' | 'webPage' | 'csv' | 'text' | 'backup' | 'other';

export const BACKUP_KIND = 'potluck-backup';

export const HEAD_BYTES = 4096;

/** Matched against the bytes, a character each. */
const SIGNATURES: readonly (readonly [FileKind, RegExp])[] = [
  ['picture', /^(\x89PNG|\xFF\xD8\xFF|GIF8|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif))/s],
  ['pdf', /^%PDF-/],
  ['media', /^(.{4}ftyp|RIFF|OggS|ID3|.E\xDF\xA3)/s],
  ['document', /^(\{\\rtf|\xD0\xCF|PK.*(Content_Types|_rels\/|docProps\/|xl\/|word\/|opendocument))/s],
  ['archive', /^(PK\p{Cc}|\p{Cc}\x8B|7z\xBC|Rar!)/u],
];

/** Whether the first two lines are split into columns by one separator. */
function hasColumns(text: string): boolean {
  const [first, second = ''] = text.replace(/^sep=.\s+|"[^"]*"/g, '').split(/[\r\n]+/);
  return [',', ';', '\t'].some(
    (mark) => first.includes(mark) && first.split(mark).length === second.split(mark).length,
  );
}

/** Null for any other file that may be JSON, even broken JSON, whose reader can say where the fault is. */
export function kindOf(head: Uint8Array): FileKind | null {
  const bytes = String.fromCharCode(...head);
  const signed = SIGNATURES.find(([, signature]) => signature.test(bytes));
  if (signed) return signed[0];
  // The last character may have been cut in two, so UTF-8 may be decoded as Latin-1, byte order mark included.
  const text = decodeText(head)
    .replace(/^(\uFEFF|ï»¿)+/, '')
    .trim();
  if (/^(<\?xml[^>]*>\s*)?<svg/.test(text)) return 'picture';
  if (/^(<|From: <Saved by|bplist)/.test(text)) return 'webPage';
  if (new RegExp(`"kind"\\s*:\\s*"${BACKUP_KIND}"`).test(text)) return 'backup';
  if (/^([[{]|$)|\{\s*["“']\w+["”']\s*:/.test(text)) return null;
  if (/(?![\t\r\n])\p{Cc}/u.test(text)) return 'other';
  return hasColumns(text) ? 'csv' : 'text';
}
