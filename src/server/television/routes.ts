// The television's HTTP routes as data.
import * as v from 'valibot';
import { CODE_DIGITS, type FamilyOnTelevision, type Joined, TELEVISION_PATH } from '../../family/television.ts';
import { requireToken } from '../api/bearer.ts';
import { command, count, described, game, readBody } from '../api/requests.ts';
import { type Call, type Route, TABLE_PATH } from '../api/routes.ts';
import { changeRoute, postRoute, visitorOf } from '../families/api/family-route.ts';
import { NOTHING } from '../families/api/requests.ts';
import { readStandings } from '../families/games.ts';
import { refused } from '../refusals.ts';
import { keyOf, newToken } from '../secrets.ts';
import { type Invitation, makeCode, takeCode } from './codes.ts';
import { addTelevision, familyShownTo, putOutTelevisions } from './family-televisions.ts';
import { shownTable } from './shown-table.ts';

const text = v.string();
const code = v.pipe(text, v.regex(new RegExp(`^\\d{${CODE_DIGITS}}$`), `must be ${CODE_DIGITS} digits`));
const CODE = v.object({ code, seconds: described(count, 'How long it lasts') });
const JOIN = command({ code });

function codeFor({ commands, caller }: Call, to: Invitation): Promise<unknown> {
  const { store, clock } = commands.families.stored;
  commands.limits.spend('devicesPerMinute', caller);
  return makeCode(store, to, clock.now());
}

async function join({ commands: { families, limits }, caller, body }: Call): Promise<Joined> {
  const { code, requestId } = readBody(JOIN, body);
  // Spent before the code is looked up, so that tries sent together count too. One address cannot use up everyone's.
  limits.spend('codesPerMinute', caller);
  limits.spend('allCodesPerMinute', 'everyone');
  const { stored } = families;
  const token = newToken(requestId && `television ${code} ${requestId}`);
  const to = await takeCode(stored.store, code, keyOf(token), stored.clock.now());
  if ('table' in to) return { table: to.table };
  await addTelevision(stored, to, keyOf(token));
  return { token };
}

async function show({ commands: { families, rooms }, authorization }: Call): Promise<FamilyOnTelevision> {
  const { stored } = families;
  const family = await familyShownTo(stored, keyOf(requireToken(authorization)));
  if (!family) throw refused('bad-token', 'This television shows no family. Join with a new code');
  const standings = await readStandings(stored.store, family, null);
  return {
    name: family.name,
    table: await shownTable(rooms, family.tables, stored.clock.now()),
    standings: standings.map(({ game, name, played, won }) => ({ game, name, played, won })),
  };
}

export const TELEVISION_ROUTES: readonly Route[] = [
  {
    name: 'television-code',
    method: 'POST',
    path: `${TABLE_PATH}/television-code`,
    summary: 'A code by which one television can find this table',
    token: 'unused',
    body: NOTHING,
    answer: CODE,
    async handle(call) {
      readBody(NOTHING, call.body);
      return codeFor(call, { table: (await call.commands.rooms.find(call.id)).id });
    },
  },
  postRoute(
    { part: 'television-code', summary: 'A code by which one television can join', body: NOTHING, answer: CODE },
    async (call) => {
      const { family, member } = await visitorOf(call);
      return codeFor(call, { family: family.id, member: member.id, seq: family.seq });
    },
  ),
  changeRoute(
    { part: 'put-out-televisions', summary: 'Organiser: put out every television, and void the codes', body: NOTHING },
    putOutTelevisions,
  ),
  {
    name: 'join-television',
    method: 'POST',
    path: `/${TELEVISION_PATH}`,
    summary: "Exchange a code for a table's id, or for a token that shows a family",
    token: 'unused',
    body: JOIN,
    answer: v.union([v.object({ table: text }), v.object({ token: text })]),
    handle: join,
  },
  {
    name: 'read-television',
    method: 'GET',
    path: `/${TELEVISION_PATH}`,
    summary: "What a family's television shows",
    token: 'needed',
    answer: v.object({
      name: text,
      table: described(v.nullable(text), 'The table to watch; null between games'),
      standings: v.array(v.object({ game, name: text, played: count, won: v.number() })),
    }),
    handle: show,
  },
];
