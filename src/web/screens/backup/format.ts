import * as v from 'valibot';
import type { FinishedGame } from '../../data/finished-games.ts';

export const BACKUP_FORMAT = 1;
export const LARGEST_BACKUP_MB = 200;
export const LARGEST_BACKUP = LARGEST_BACKUP_MB * 1024 * 1024;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const figure = v.pipe(v.number(), v.finite());

const MISTAKE = v.looseObject({
  index: count,
  round: count,
  move: v.string(),
  better: v.string(),
  cost: figure,
  noise: figure,
  reason: v.looseObject({ code: v.string() }),
});

const REVIEW = v.looseObject({
  unit: v.picklist(['percent', 'points']),
  decisions: count,
  loss: figure,
  mistakes: v.array(MISTAKE),
});

/** The last moment that a `Date` can hold. */
const LATEST = 8.64e15;

/** A finished game with its reviews. Its record is checked apart. */
export const BACKED_UP_GAME = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  endedAt: v.pipe(count, v.maxValue(LATEST)),
  seats: v.array(count),
  winners: v.array(count),
  record: v.looseObject({}),
  bots: v.optional(v.array(v.nullable(v.string()))),
  botsVersion: v.optional(count),
  helped: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  reviews: v.array(v.object({ seat: count, review: REVIEW })),
} satisfies Record<keyof FinishedGame | 'reviews', v.GenericSchema>);
