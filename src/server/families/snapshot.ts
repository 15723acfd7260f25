// Builds what a member receives. No key, claim or stored answer goes into it.
import { sharedResults } from '../../family/daily.ts';
import { openRequests } from '../../family/devices.ts';
import { currentMembers, type Family, withMerges } from '../../family/family.ts';
import { livePads } from '../../family/pads.ts';
import type { FamilySnapshot } from '../../family/protocol.ts';
import { type FamilyStore, tagOf } from './family-store.ts';
import { gameNightOf } from './game-night/occurrences.ts';
import { readGames, readStandings } from './games.ts';

/** Gives the snapshot for a member, and for who is here. */
export type Snapshots = (member: string, here: ReadonlySet<string>) => FamilySnapshot;

/** Reads the store once, for all the members. It reads as much for a family of any age. */
export async function snapshotsOf({ store, clock }: FamilyStore, family: Family): Promise<Snapshots> {
  const [{ games }, standings] = await Promise.all([readGames(store, family), readStandings(store, family, null)]);
  const { id, link, seq, name, timeZone, notices, usual, rules, gameCount, years } = family;
  const deviceRequests = openRequests(family, clock.now()).map(({ key: _, ...request }) => request);
  const tables = family.tables.map((table) => withMerges(family, table));
  return (member, here) => ({
    id,
    link,
    tag: tagOf(id),
    seq,
    name,
    timeZone,
    member,
    members: currentMembers(family).map(({ id, name, organiser, keys }) => {
      return { id, name, organiser, hasDevice: keys.length > 0, here: here.has(id) };
    }),
    deviceRequests,
    notices,
    usual,
    rules,
    night: gameNightOf(family, clock.now()),
    tables,
    pads: livePads(family, clock.now()),
    games,
    gameCount,
    years,
    standings,
    daily: sharedResults(family, member),
  });
}
