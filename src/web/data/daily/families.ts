// Sends first tries to the families in which this browser's member has chosen to share them.

import { request } from '../../../client/request.ts';
import { DAILY_DAYS_KEPT, type FamilySnapshot } from '../../../family/protocol.ts';
import { familyPath } from '../../../family/wire.ts';
import { GAME_IDS } from '../../../games/index.ts';
import { fetchFamily } from '../family/api.ts';
import { familyIds } from '../family/bookmarks.ts';
import { memberToken } from '../family/memberships.ts';
import { hasServer } from '../has-server.ts';
import { daysBefore, today } from './dates.ts';
import { resultsOf } from './results.ts';

/** Sends the latest days' results that the family lacks, and says whether it took any. The rest wait for the next visit. */
export async function sendResults({ id, member, daily }: FamilySnapshot, token: string): Promise<boolean> {
  if (!daily) return false;
  const since = daysBefore(today.peek(), DAILY_DAYS_KEPT);
  const unsent = GAME_IDS.flatMap(resultsOf).filter(
    ({ game, date }) =>
      date > since && !daily.some((sent) => sent.member === member && sent.game === game && sent.date === date),
  );
  const answers = await Promise.allSettled(
    unsent.map(({ expert: _, ...body }) => request(familyPath(id, 'daily'), { body, token })),
  );
  return answers.some(({ status }) => status === 'fulfilled');
}

async function visit(id: string): Promise<FamilySnapshot> {
  const token = memberToken(id) as string;
  const family = await fetchFamily(id, token);
  return (await sendResults(family, token)) ? fetchFamily(id, token) : family;
}

/** Those of this browser's families that can be reached, once they have its results. */
export async function visitFamilies(): Promise<FamilySnapshot[]> {
  const visits = await Promise.allSettled(hasServer.peek() ? familyIds().map(visit) : []);
  return visits.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
}

/** Rejects with `Refused`. */
export const shareWith = (id: string, on: boolean): Promise<unknown> =>
  request(familyPath(id, 'share-daily'), { body: { on }, token: memberToken(id) as string });
