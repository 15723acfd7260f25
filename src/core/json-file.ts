// Reads a JSON file in the encodings that editors save.
import { refuseJson } from './json-fault.ts';
import { Refused, refusal } from './refusal.ts';

// Node and browsers both have it, but neither's types are allowed here.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export const LARGEST_FILE = 20 * 1024 * 1024;

/** Call it with a file's size before reading the file. */
export function requireFileSize(bytes: number, largest = LARGEST_FILE): void {
  if (bytes > largest)
    throw new Refused(refusal('too-large', `This is larger than the limit of ${largest / 2 ** 20} MB`));
}

/** UTF-8 or UTF-16, with or without a byte order mark. Anything else is taken for Windows' "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // JSON starts with an ASCII character, so a zero beside it means two bytes a character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Throws `Refused`. */
export function parseJsonFile(content: Uint8Array | string, largest = LARGEST_FILE): unknown {
  requireFileSize(content.length, largest);
  const text = (typeof content === 'string' ? content : decodeText(content)).replace(/^\uFEFF+/, '');
  if (text.trim() === '') throw new Refused(refusal('empty-file', 'The file is empty'));
  try {
    return JSON.parse(text);
  } catch {
    return refuseJson(text);
  }
}
