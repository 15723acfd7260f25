// The rooms in which a daily deal is played. They are saved as any game is, but are never listed or put in the history.
import { BOTS_VERSION } from '../../../bots/version.ts';
import { dailyDeal } from '../../../daily/deal.ts';
import { DAILY_BOT, DAILY_GAMES, DAILY_SEAT } from '../../../daily/games.ts';
import { outcomeOf } from '../../../daily/result.ts';
import { movesIn } from '../../../daily/round.ts';
import type { GameId } from '../../../games/index.ts';
import type { Batch } from '../../../room/events.ts';
import { forgetGame } from '../../data/bookmarks.ts';
import { type Day, keepResult, resultOf } from '../../data/daily/results.ts';
import type { RoomLink } from '../../data/local/room-link.ts';
import { appendBatch, savedRoomIds } from '../../data/local/stored-journal.ts';
import { randomHex } from '../../data/random.ts';
import { openGame } from '../play/new-game.ts';

const firstTries = (game: GameId): string => `daily-${game}-`;
const practices = (game: GameId): string => `daily-practice-${game}-`;

export const firstTryId = ({ game, date }: Day): string => firstTries(game) + date;

export const isPracticeOf = ({ game, date }: Day, id: string): boolean => id.startsWith(practices(game) + date);

function openDay({ game, date }: Day, helped: boolean): Batch {
  const { players, rules } = DAILY_GAMES[game];
  const deal = dailyDeal(game, date);
  return openGame({ game, players, rules, deal, people: [DAILY_SEAT], bot: DAILY_BOT, hints: helped, undo: helped });
}

/** The dates of the first tries that were started and not finished, earliest first. */
export const datesUnderWay = (game: GameId): string[] =>
  savedRoomIds(firstTries(game))
    .map((id) => id.slice(firstTries(game).length))
    .filter((date) => !resultOf({ game, date }))
    .sort();

/** Does nothing if it has been started before. Every offer is put to the person, so that no clock answers for them. */
export function startFirstTry(day: Day): void {
  if (resultOf(day) || datesUnderWay(day.game).includes(day.date)) return;
  appendBatch(firstTryId(day), 0, [...openDay(day, false), { type: 'asked', seat: DAILY_SEAT, ask: 'always' }]);
}

/** Returns its id. Only a game's latest practice is kept. */
export function startPractice(day: Day): string {
  for (const id of savedRoomIds(practices(day.game))) forgetGame(id);
  const id = `${practices(day.game)}${day.date}-${randomHex(4)}`;
  appendBatch(id, 0, openDay(day, true));
  return id;
}

/** Call it at each change of a first try. */
export function keepIfOver(day: Day, { snapshots, room }: RoomLink): void {
  const [{ view }] = snapshots.peek();
  if (!view?.over) return;
  const outcome = outcomeOf(day.game, view);
  keepResult({ ...day, bots: BOTS_VERSION, ...outcome, moves: movesIn(room.record().log) });
}

/** A finished try's result has all its moves, so its room is of no more use. */
export function forgetFinishedTries(game: GameId): void {
  const underWay = datesUnderWay(game).map((date) => firstTryId({ game, date }));
  for (const id of savedRoomIds(firstTries(game))) if (!underWay.includes(id)) forgetGame(id);
}
