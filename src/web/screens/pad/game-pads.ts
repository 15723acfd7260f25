// The pads of the games that have one.
import { GAME_IDS, type GameId } from '../../../games/index.ts';
import type { PadGame } from '../../../pad/pad-game.ts';
import { scorings } from '../../../pad/scoring.ts';
import { sheetOf } from '../../../pad/sheet.ts';
import { distinctNames } from '../../../room/names.ts';
import { partsOf } from '../game-parts.ts';
import type { GamePad, ScoredPad } from './game-pad.ts';

const pads = new Map<GameId, GamePad>();

/** Fetches them all, since the list of games and an imported file can hold any of them. */
export async function fetchGamePads(): Promise<void> {
  const fetched = await Promise.all(GAME_IDS.map((game) => partsOf(game).pad?.()));
  for (const [place, pad] of fetched.entries()) {
    if (!pad) continue;
    pads.set(GAME_IDS[place], pad);
    scorings.set(GAME_IDS[place], pad.scoring);
  }
}

export const gamesWithPads = (): GameId[] => [...pads.keys()];

export const gamePad = (game: GameId): GamePad => pads.get(game) as GamePad;

export const scorePad = (saved: PadGame): ScoredPad => ({
  saved,
  names: distinctNames(saved.names),
  sheet: sheetOf(saved),
  parts: gamePad(saved.game),
});
