// Starts a family, from nothing or from a finished game.

import { type GameRecord, replay } from '../../core/record.ts';
import { memberWithKey, newFamily, refuse } from '../../family/family.ts';
import { addMember } from '../../family/members.ts';
import { playedResult } from '../../family/results.ts';
import { readTimeZone } from '../../family/set-up.ts';
import type { DeviceGame, Membership, NewFamily } from '../../family/wire.ts';
import { checkRecord } from '../../games/check-record.ts';
import { findGame } from '../../games/index.ts';
import { requireOver, requireSeat } from '../../room/commands.ts';
import { readName } from '../../room/input.ts';
import { isPerson } from '../../room/is-person.ts';
import { fitName } from '../../room/names.ts';
import type { Seat } from '../../room/state.ts';
import { noSuchTable, refused } from '../refusals.ts';
import { isTableId, keyOf, newTableId, newToken } from '../secrets.ts';
import type { FamilyChange } from './family-change.ts';
import { type FamilyStore, requestOf } from './family-store.ts';
import { FOUNDERS } from './family-tables.ts';
import { addGames } from './games.ts';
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
    if (!isPerson(occupant) || occupant.key === null) return occupant;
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

/** The record is replayed, so its result is the engine's. */
async function bringDeviceGame(change: FamilyChange, { bots, seat: ownSeat, ...given }: DeviceGame): Promise<void> {
  const { family, now } = change;
  const { proof: _, ...record } = checkRecord(given.record);
  const { game, players, rules } = record;
  const engine = findGame(game);
  const { board } = replay(engine, record);
  if (!board.over && !record.endedEarly) refuse('bad-result', 'This game is not over');
  if (bots.length !== players || bots[ownSeat] !== null) {
    refuse('bad-result', '"bots" needs an item for each seat, and null for the founder\'s');
  }
  const seats = bots.map((bot, seat) => {
    const name = fitName(record.names?.[seat]) || `#${seat + 1}`;
    if (bot !== null) return { name, member: null, bot, standIn: false };
    const member = seat === ownSeat ? family.members[0] : addMember(family, newShortId(), name, []);
    return { name: member.name, member: member.id, bot, standIn: false };
  });
  family.usual = { game, players };
  // As they were chosen, so that the number of decks goes on following the number of players.
  family.rules[game] = (given.record as GameRecord).rules ?? undefined;
  // A phone's clock can be ahead.
  const result = playedResult(engine, board, {
    rules,
    endedAt: Math.min(given.endedAt, now),
    endedEarly: !board.over,
    seats,
  });
  const detail = { record: { ...record, names: seats.map(({ name }) => name) }, pad: null };
  await addGames(change, [{ source: 'device', result, detail }]);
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
  if (asked.table && asked.deviceGame) throw refused('bad-request', 'Give a "table" or a "deviceGame", not both');
  const origin = asked.table && (await readOrigin(families, asked.table));
  const bringGame = (change: FamilyChange): Promise<void> | undefined =>
    origin
      ? bringTable(change, origin.id, origin.history, origin.seat)
      : asked.deviceGame && bringDeviceGame(change, asked.deviceGame);
  const isNew = !(request && (await families.find(id))) && (await families.create(family, bringGame));
  const member = memberWithKey(isNew ? family : ((await families.find(id)) ?? hasFamily()), key);
  if (!member) throw refused('bad-token', 'That request was carried out, and its token has since been replaced');
  return { id, member: member.id, token };
}
