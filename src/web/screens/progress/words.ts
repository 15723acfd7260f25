import type { GameId } from '../../../games/index.ts';
import { t as home } from '../../messages/home/index.ts';
import { writeNumber } from '../../messages/locales.ts';
import { t } from '../../messages/progress/index.ts';
import { t as setUp } from '../../messages/set-up/index.ts';
import { nameRules } from '../house-rules/name-rules.ts';
import type { Opponents, Variant } from './results.ts';

export const inTenths = (figure: number): string => writeNumber(Math.round(10 * figure) / 10);

export const nameOpponents = (opponents: Opponents): string =>
  opponents === 'people' || opponents === 'other' ? t.opponents[opponents] : setUp.levels[opponents];

export const nameVariant = (game: GameId, { players, rules }: Variant): string =>
  home.lineUp(players, nameRules(game, players, rules));
