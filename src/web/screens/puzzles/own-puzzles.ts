// A review's mistakes as puzzles.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Mistake } from '../../../bots/review.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { Timeline } from '../replay/timeline.ts';
import type { AnyPuzzle } from './answer.ts';
import { OWN } from './choose.ts';

/**
 * Made from the log that leads to the position, so a second review, or a game played on from this one, gives the same.
 * People's results are kept under these, so what goes into one must never change.
 */
export const ownId = ({ log }: Pick<GameRecord, 'log'>, index: number): string =>
  `${OWN}-${bytesToHex(sha256(utf8ToBytes(log.slice(0, index).join()))).slice(0, 10)}`;

/** It holds only what the seat could see. */
export const puzzleOf = (timeline: Timeline, seat: number, { index, move, better }: Mistake): AnyPuzzle => ({
  id: ownId(timeline.record, index),
  view: timeline.at(index, seat).view,
  solution: [better],
  answers: [better],
  tempting: move,
});
