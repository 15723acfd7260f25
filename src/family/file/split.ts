// Takes a family's file apart as it streams by, since one can be far larger than a phone's memory.
import { refuse } from '../family.ts';
import { FILE_LIMITS, fileFault } from './format.ts';

// Node and browsers both have it, but neither's types are allowed here.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

const DEEPEST = 20;
/** A string, which the end of the text may cut short, or a mark that gives JSON its structure. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*("|\\?$)|[[\]{},]/gs;

/** It finds where each of the `games` starts and ends, in JSON of any layout. `JSON.parse` checks the parts. */
export class FileSplitter {
  /** The text outside the list of games. */
  private head = '';
  private readonly decoder = new TextDecoder('utf-8', { fatal: true });
  /** Text that is not yet in the head or in a game, and how much of it has been looked at. */
  private text = '';
  private seen = 0;
  private depth = 0;
  private lastString = '';
  private games: 'ahead' | 'here' | 'past' = 'ahead';

  /** The text of each game that these bytes complete. Throws `Refused`. */
  take(bytes: Uint8Array): string[] {
    const text = this.text + this.decode(bytes);
    if (this.head === '' && /^\s*[^\s{]/.test(text))
      refuse('not-a-family-file', "This is not a family's exported file");
    const games: string[] = [];
    let [start, seen] = [0, text.length];
    TOKEN.lastIndex = this.seen;
    for (let found = TOKEN.exec(text); found; found = TOKEN.exec(text)) {
      const [token, closing] = found;
      if (closing !== undefined) {
        if (closing !== '"') seen = found.index;
        else if (this.depth === 1) this.lastString = token;
        continue;
      }
      if (this.games === 'here' && this.depth === 2 && (token === ',' || token === ']')) {
        const game = text.slice(start, found.index);
        if (token === ',' || game.trim() !== '') games.push(game);
        start = token === ',' ? found.index + 1 : found.index;
        if (token === ']') this.games = 'past';
      } else if (this.depth === 1 && token === '[' && this.lastString === '"games"') {
        if (this.games === 'past') throw fileFault('It has two lists of "games"');
        this.head += text.slice(start, found.index + 1);
        start = found.index + 1;
        this.games = 'here';
      }
      if (token !== ',') this.depth += '[{'.includes(token) ? 1 : -1;
      if (this.depth > DEEPEST) throw fileFault('Its lists and objects are nested too deeply');
    }
    [this.text, this.seen] = [text.slice(start), seen - start];
    if (this.text.length > FILE_LIMITS.largestPart) throw fileFault('A part of it is larger than the limit of 2 MB');
    return games;
  }

  /** Call it after the last bytes. Gives the file's JSON with an empty list of games. Throws `Refused`. */
  finish(): string {
    if (this.depth > 0) refuse('family-file-cut', 'The file stops too soon. Export the family again');
    return this.head + this.text;
  }

  private decode(bytes: Uint8Array): string {
    try {
      return this.decoder.decode(bytes, { stream: true });
    } catch {
      refuse('not-a-family-file', "This is not text in UTF-8, as a family's exported file is");
    }
  }
}
