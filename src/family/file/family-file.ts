// Reads a family's file, for the page and the command alike. Each function throws `Refused`.
import { isObject } from '../../core/is-object.ts';
import { FILE_LIMITS, type FileHead, fileFault, type ImportPiece } from './format.ts';
import { readHead, requireGameCount } from './read-head.ts';
import { FileSplitter } from './split.ts';

/** Gives the file's bytes from its start, each time that it is called. */
export type FileSource = () => AsyncIterable<Uint8Array>;

export interface FamilyFile {
  readonly head: FileHead;
  readonly games: number;
  /** The games after the first `from`, in pieces that each fit in a request. */
  pieces(from: number): AsyncIterable<ImportPiece>;
}

/** `game` is the number of the one whose text it is. */
function parse(text: string, game?: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw game ? fileFault(`Game ${game} is not valid JSON`, { game }) : fileFault('The file is not valid JSON');
  }
}

async function* piecesOf(source: FileSource, from: number): AsyncGenerator<ImportPiece> {
  const splitter = new FileSplitter();
  let piece = { from, games: [] as unknown[] };
  let [number, length] = [0, 0];
  for await (const bytes of source()) {
    for (const text of splitter.take(bytes)) {
      if (++number <= from) continue;
      const { length: count } = piece.games;
      if (count === FILE_LIMITS.pieceGames || (count > 0 && length + text.length > FILE_LIMITS.pieceLength)) {
        yield piece;
        [piece, length] = [{ from: number - 1, games: [] }, 0];
      }
      piece.games.push(parse(text, number));
      length += text.length;
    }
  }
  if (piece.games.length > 0) yield piece;
}

/** Looks through the file once, so that one which is cut short or past the limits is refused before any is sent. */
export async function openFamilyFile(source: FileSource): Promise<FamilyFile> {
  const splitter = new FileSplitter();
  let games = 0;
  for await (const bytes of source()) {
    games += splitter.take(bytes).length;
    requireGameCount(games);
  }
  const whole = parse(splitter.finish().trim() || 'null');
  const head = readHead(whole);
  if (isObject(whole) && !Array.isArray(whole.games)) throw fileFault('It has no list of "games"');
  return { head, games, pieces: (from) => piecesOf(source, from) };
}
