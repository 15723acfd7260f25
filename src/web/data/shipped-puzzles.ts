import { openPuzzles, type Puzzle, type PuzzleFile } from '../../bots/puzzles/puzzle.ts';
import type { GameId } from '../../games/index.ts';

const FILES = import.meta.glob<PuzzleFile>('../../bots/puzzles/shipped/*.json', { import: 'default' });

/** Fetches one game's puzzles, easiest grade first. The service worker keeps the file, like any part of the page. */
export const loadPuzzles = async (game: GameId): Promise<Puzzle[]> =>
  openPuzzles(await FILES[`../../bots/puzzles/shipped/${game}.json`]());
