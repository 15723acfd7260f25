// Starts a family, from nothing or from a finished table.
import { memberWithKey, newFamily, refuse } from '../../family/family.ts';
import { addMember } from '../../family/members.ts';
import { readTimeZone } from '../../family/set-up.ts';
import type { Membership, NewFamily } from '../../family/wire.ts';
import { requireOver, requireSeat } from '../../room/commands.ts';
import { readName } from '../../room/input.ts';
import { fitName } from '../../room/names.ts';
import type { Seat } from '../../room/state.ts';
import { noSuchTable, refused } from '../refusals.ts';
import { isTableId, keyOf, newTableId, newToken } from '../secrets.ts';
import type { FamilyChange } from './family-change.ts';
import { type FamilyStore, requestOf } from './family-store.ts';
import { FOUNDERS } from './family-tables.ts';
import { seatMember } from './seats.ts';
import { followTable, readHistory, type TableHistory } from './table-logs.ts';

/** For a member or a request. It is no secret. */
export const newShortId = (): string => `m${newTableId().slice(0, 11)}`;

const hasFamily = (): never => refuse('has-family', 'This table already has a family');

/** Everyone who holds a seat becomes a member, whom only that seat's token can claim. The game counts. */
async function bringTable(change: FamilyChange, id: string, history: TableHistory, ownSeat: number): Promise<void> {
  const { family } = change;
  const { state } = history;
  const [founder] = family.members;
  state.seats = (state.seats as Seat[]).map((occupant, seat) => {
    if (occupant.key === null) return occupant;
    if (seat === ownSeat) return { ...occupant, member: seatMember(family, founder.id) };
    const member = addMember(family, newShortId(), fitName(occupant.name) || `#${seat + 1}`, []);
    member.claim = occupant.key;
    return { ...occupant, member: seatMember(family, member.id) };
  });
  const founders = state.seats.map((occupant) => occupant?.member);
  change.save(FOUNDERS, founders);
  const { game, players, chosen } = state.setUp;
  family.usual = { game, players, ...state.settings };
  family.rules[game] = chosen;
  await followTable(change, id, history);
}

async function readOrigin(families: FamilyStore, { id, token }: NonNullable<NewFamily['table']>) {
  const history = isTableId(id) ? await readHistory(families.store, id) : null;
  if (!history) throw noSuchTable();
  const seat = requireSeat(history.state, keyOf(token));
  requireOver(history.state);
  if (history.state.family && (await families.find(history.state.family))) hasFamily();
  return { id, history, seat };
}

/** Throws `Refused`. */
export async function foundFamily(families: FamilyStore, asked: NewFamily): Promise<Membership> {
  const request = requestOf(asked.requestId, 'found');
  const [id, token] = [newTableId(request), newToken(request)];
  const key = keyOf(token);
  const family = newFamily({
    id,
    name: readName(asked.name),
    timeZone: readTimeZone(asked.timeZone ?? 'UTC'),
    foundedAt: families.clock.now(),
    origin: asked.table?.id ?? null,
  });
  addMember(family, newShortId(), asked.founder, [key]).organiser = true;
  const origin = asked.table && (await readOrigin(families, asked.table));
  const isNew =
    !(request && (await families.find(id))) &&
    (await families.create(family, (change) => origin && bringTable(change, origin.id, origin.history, origin.seat)));
  const member = memberWithKey(isNew ? family : ((await families.find(id)) ?? hasFamily()), key);
  if (!member) throw refused('bad-token', 'That request was carried out, and its token has since been replaced');
  return { id, member: member.id, token };
}
