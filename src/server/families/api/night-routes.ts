// The routes of a family's game night, and of its calendar feed.
import * as v from 'valibot';
import { calendarPath } from '../../../family/game-night.ts';
import type { Route } from '../../api/routes.ts';
import { readCalendar } from '../game-night/calendar.ts';
import { cancelNight, planNight, replaceCalendar, replyToNight, skipNight } from '../game-night/planning.ts';
import { changeRoute, post } from './family-route.ts';

export const NIGHT_ROUTES: readonly Route[] = [
  changeRoute(post('plan-night', 'Set or change the game night'), planNight),
  changeRoute(post('cancel-night', 'Cancel the game night, and all its weeks'), cancelNight),
  changeRoute(post('skip-night', 'Call off one week of the game night, or put it back'), skipNight),
  changeRoute(post('reply', 'Say whether a member is coming on one date'), replyToNight),
  changeRoute(post('replace-calendar', "Organiser: replace the calendar feed's address"), replaceCalendar),
  {
    name: 'read-calendar',
    method: 'GET',
    path: `/${calendarPath(':id')}`,
    summary: "A family's game night as an iCalendar feed, for anyone who has its address",
    token: 'unused',
    answer: v.string(),
    answerType: 'text/calendar; charset=utf-8',
    handle: ({ commands, id }) => readCalendar(commands.families.stored, id),
  },
];
