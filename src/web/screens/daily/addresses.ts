import type { Day } from '../../data/daily/results.ts';

export const DAILY_ADDRESS = '#/daily';

/** Today's deal, whichever day it is opened on. */
export const dailyAddress = (game: Day['game']): string => `${DAILY_ADDRESS}/${game}`;

export const dayAddress = ({ game, date }: Day, ...path: string[]): string =>
  [dailyAddress(game), date, ...path].join('/');
