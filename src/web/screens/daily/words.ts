// A result in words.
import { DAILY_GAMES } from '../../../daily/games.ts';
import { compareOutcomes, type Outcome } from '../../../daily/result.ts';
import type { GameId } from '../../../games/index.ts';
import { noonOf } from '../../data/daily/dates.ts';
import type { KeptResult } from '../../data/daily/results.ts';
import { t } from '../../messages/daily/index.ts';
import { writeDay } from '../../messages/locales.ts';
import { t as shell } from '../../messages/shell/index.ts';

const SQUARES = 10;

export const writeDate = (date: string): string => writeDay(noonOf(date));

export const scoreOf = (game: GameId, { score }: Outcome): string => t.score[game](score);

/** The place at the table, and how the hand ended. */
export const finishOf = (game: GameId, { place, cardsLeft }: Outcome): string =>
  `${t.place(place, DAILY_GAMES[game].players)} · ${cardsLeft === 0 ? t.wentOut : t.cardsLeft(cardsLeft)}`;

export function verdictOn(game: GameId, own: Outcome, expert: Outcome): string {
  const order = compareOutcomes(game, own, expert);
  return order < 0 ? t.ahead : order > 0 ? t.behind : t.level;
}

/** They name no card or move, and do not say when in the round the two parted. */
export function shareLines(result: KeptResult, link: string): string {
  const { game, date, bots, expert } = result;
  const lines = [
    `Potluck · ${t.titleFor(shell.games[game])} · ${writeDate(date)}`,
    `${scoreOf(game, result)} · ${finishOf(game, result)}`,
  ];
  if (expert) {
    const agreed = expert.choices - expert.partings.length;
    const green = Math.floor((SQUARES * agreed) / expert.choices || 0);
    lines.push(verdictOn(game, result, expert.outcome));
    if (expert.choices > 0)
      lines.push(`${'🟩'.repeat(green)}${'⬜'.repeat(SQUARES - green)} ${agreed}/${expert.choices}`);
  }
  return [...lines, t.botsVersion(bots), link].join('\n');
}
