// The routes of the daily results that members share.
import { addDailyResult, shareDaily } from '../../../family/daily.ts';
import type { Route } from '../../api/routes.ts';
import { LARGEST_ROUND } from '../../limits.ts';
import { changeRoute, post } from './family-route.ts';

export const DAILY_ROUTES: readonly Route[] = [
  changeRoute(
    post('share-daily', "Share daily results and see the others', or stop and remove them"),
    ({ by }, { on }) => shareDaily(by, on),
  ),
  {
    ...changeRoute(post('daily', "Send a day's result, which its moves must give"), ({ by }, result) =>
      addDailyResult(by, result),
    ),
    bodyLimit: LARGEST_ROUND,
  },
];
