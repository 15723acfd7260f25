import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { AnyGame, GameView } from '../../../games/index.ts';
import { type Puzzle, type StoredPuzzle, startingView } from '../puzzle.ts';

/** People's lists of solved puzzles hold these, so what goes into one must never change. */
export function idOf({ game, seat, round, scores, hand, moves }: GameView): string {
  const position = JSON.stringify([game, seat, round, scores, hand.toSorted(), moves]);
  return bytesToHex(sha256(utf8ToBytes(position))).slice(0, 10);
}

/** The text of a `PuzzleFile`, with a line for each puzzle. */
export function puzzleFileText(game: AnyGame, puzzles: readonly Puzzle[]): string {
  const entries = [...new Set(puzzles.flatMap(({ view }) => view.moves))];
  const lines = puzzles.map(({ view: { moves, ...view }, ...puzzle }) => {
    const start: Record<string, unknown> = { ...startingView(game, view.players) };
    const changes = Object.entries(view).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(start[key]));
    const stored: StoredPuzzle = {
      ...puzzle,
      players: view.players,
      changes: Object.fromEntries(changes),
      moves: moves.map((entry) => entries.indexOf(entry)),
    };
    return JSON.stringify(stored);
  });
  return `{"game":"${game.id}","entries":${JSON.stringify(entries)},"puzzles":[\n${lines.join(',\n')}\n]}\n`;
}
