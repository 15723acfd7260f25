// Score pads that were started from a family: what members are shown of them, and their results.
import type { Board } from '../core/board.ts';
import { findGame } from '../games/index.ts';
import { type Result, resultOf } from '../games/result.ts';
import { append } from '../pad/changes.ts';
import { type PadGame, STOP } from '../pad/pad-game.ts';
import { sheetOf } from '../pad/sheet.ts';
import { changedAt, type FamilyPad } from '../pad/versions.ts';
import type { Family } from './family.ts';
import type { FinishedGame, LivePad } from './protocol.ts';
import { correctedGame, type GameResult, type PadResult } from './results.ts';

/** A pad that does not change for this long is left off the family's page, until it changes again. */
const SHOWN_MS = 12 * 3_600_000;

export const livePads = ({ pads = [] }: Family, now: number): LivePad[] => pads.filter(({ at }) => now - at < SHOWN_MS);

/** A pad that has not been played to the end is scored as if it were stopped there. */
export const figuresOfPad = (pad: PadGame): Result =>
  resultOf(findGame(pad.game), sheetOf(append(STOP)(pad)).ledger as Board);

export function resultOfPad(pad: FamilyPad): PadResult {
  const { game, rules, names, family } = pad;
  const { rounds, over, scores, pennies } = figuresOfPad(pad);
  return {
    game,
    rules,
    endedAt: family.endedAt ?? changedAt(family),
    rounds,
    endedEarly: !over,
    seats: names.map((name, seat) => ({
      name,
      member: family.members[seat],
      score: scores[seat],
      pennies: pennies?.[seat],
    })),
  };
}

/** The stored game, once its pad's result has gone from `was` to `is`. It keeps its date, and what organisers did to it. */
export function withPadChange(family: Family, game: FinishedGame, was: GameResult, is: GameResult): FinishedGame {
  const changed = { ...game, ...is, endedAt: game.endedAt };
  if (!game.corrected) return changed;
  const corrections = game.seats.map(({ member, score, pennies }, seat) => ({
    member,
    ...(score !== was.seats[seat].score && { score }),
    ...(pennies !== was.seats[seat].pennies && { pennies }),
  }));
  return correctedGame(family, changed, corrections);
}
