import * as v from 'valibot';
import type { Review } from '../../../bots/review.ts';
import { isObject } from '../../../core/is-object.ts';
import { parseJsonFile } from '../../../core/json-file.ts';
import { quote, Refused, refusal } from '../../../core/refusal.ts';
import { checkRecord } from '../../../games/check-record.ts';
import { isRulesFile } from '../../../games/rules-file.ts';
import type { FinishedGame } from '../../data/finished-games.ts';
import { type GameSummary, summarise } from '../../data/history/summary.ts';
import { BACKUP_KIND } from '../files/file-kind.ts';
import { BACKED_UP_GAME, BACKUP_FORMAT, LARGEST_BACKUP } from './format.ts';
import type { Saved, Values } from './merge-rule.ts';
import { readValue, sharedPart } from './values.ts';

export interface BackedUpGame {
  readonly game: FinishedGame;
  readonly summary: GameSummary;
  readonly reviews: readonly { readonly seat: number; readonly review: Review }[];
}

export interface Backup {
  readonly values: Values;
  /** The text of what was damaged in the browser that made the file, by key. */
  readonly unreadable: ReadonlyMap<string, string>;
  readonly history: readonly BackedUpGame[];
}

/** Undefined if it is damaged. */
export function readGame(value: unknown): BackedUpGame | undefined {
  const read = v.safeParse(BACKED_UP_GAME, value);
  if (!read.success) return undefined;
  const { reviews, ...game } = read.output as unknown as FinishedGame & Pick<BackedUpGame, 'reviews'>;
  try {
    const { players } = checkRecord(game.record);
    const summary = summarise(game);
    const seats = [...game.seats, ...game.winners, ...reviews.map(({ seat }) => seat)];
    const fits = summary.scores !== null && seats.every((seat) => seat < players);
    return fits ? { game, summary, reviews } : undefined;
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

const GAMES_AT_ONCE = 25;

/** Each game is replayed, so the page gets a turn now and then. */
export async function readEach<Game>(
  games: readonly Game[],
  onProgress: ((done: number) => void) | undefined,
  read: (game: Game, place: number) => void,
): Promise<void> {
  for (const [place, game] of games.entries()) {
    read(game, place);
    if ((place + 1) % GAMES_AT_ONCE !== 0) continue;
    onProgress?.(place / games.length);
    await new Promise((resume) => setTimeout(resume));
  }
}

function refuseDamage(part: string): never {
  throw new Refused(refusal('bad-backup', `This backup is damaged at ${part}`, { part }));
}

function kindOfJson(value: unknown): string {
  if (isRulesFile(value)) return 'rules';
  if (!isObject(value)) return 'json';
  if ('log' in value) return 'record';
  if ('members' in value) return 'family';
  return 'games' in value ? 'pad' : 'json';
}

/** Reads all of a file or none of it. Rejects with `Refused`. */
export async function readBackup(content: Uint8Array | string, onProgress?: (done: number) => void): Promise<Backup> {
  const file = parseJsonFile(content, LARGEST_BACKUP);
  if (!isObject(file) || file.kind !== BACKUP_KIND) {
    throw new Refused(refusal('wrong-kind', 'This is not a backup', { seems: kindOfJson(file) }));
  }
  if (typeof file.format !== 'number') refuseDamage('format');
  if (file.format !== BACKUP_FORMAT) {
    throw new Refused(refusal('backup-format', `This backup has format ${file.format}`, { format: file.format }));
  }
  if (!isObject(file.values)) refuseDamage('values');
  if (!Array.isArray(file.history)) refuseDamage('history');
  if (!v.is(v.record(v.string(), v.string()), file.unreadable)) refuseDamage('unreadable');

  const values = new Map<string, Saved>();
  for (const [key, value] of Object.entries(file.values))
    values.set(key, readValue(key, value) ?? refuseDamage(quote(key)));
  const history: BackedUpGame[] = [];
  await readEach(file.history, onProgress, (game, place) => {
    history.push(readGame(game) ?? refuseDamage(`history[${place}]`));
  });
  return { values: sharedPart(values), unreadable: new Map(Object.entries(file.unreadable)), history };
}
