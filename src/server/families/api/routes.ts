// A family's HTTP routes as data.
import { approveDevice, denyDevice } from '../../../family/devices.ts';
import { announce, requireOrganiser } from '../../../family/family.ts';
import { addMember, mergeMembers, removeMember, renameMember, setRole } from '../../../family/members.ts';
import { correctedGame } from '../../../family/results.ts';
import { configureFamily } from '../../../family/set-up.ts';
import { CREATED } from '../../api/answers.ts';
import { readBody } from '../../api/requests.ts';
import type { Route } from '../../api/routes.ts';
import { newTableId } from '../../secrets.ts';
import { newShortId } from '../founding.ts';
import { alterGame, readGame, readGames, readStandings, recount } from '../games.ts';
import { FAMILY, GAME, GAMES, STANDINGS } from './answers.ts';
import { CALLS_ROUTE } from './calls-route.ts';
import { DAILY_ROUTES } from './daily-routes.ts';
import { changeRoute, post, postRoute, readRoute, visitorOf } from './family-route.ts';
import { FILE_ROUTES } from './file-routes.ts';
import { JOINING_ROUTES } from './joining-routes.ts';
import { NIGHT_ROUTES } from './night-routes.ts';
import { PAD_ROUTES } from './pad-routes.ts';
import { GAMES_QUERY, STANDINGS_QUERY } from './requests.ts';

const READS: readonly Route[] = [
  readRoute(
    { name: 'read-family', part: '', summary: 'The family, as the member sees it', answer: FAMILY },
    (visitor, { commands }) => commands.families.snapshot(visitor),
  ),
  readRoute(
    { name: 'read-games', part: '/games', summary: 'A page of finished games', query: GAMES_QUERY, answer: GAMES },
    ({ family }, { commands, query }) =>
      readGames(commands.families.stored.store, family, readBody(GAMES_QUERY, query).before),
  ),
  readRoute(
    { name: 'read-game', part: '/games/:game', summary: 'A finished game, with its record or its pad', answer: GAME },
    ({ family }, { commands, params }) => readGame(commands.families.stored.store, family, params.game),
  ),
  readRoute(
    {
      name: 'read-standings',
      part: '/standings',
      summary: 'The standings for a year, or for all time',
      query: STANDINGS_QUERY,
      answer: STANDINGS,
    },
    async ({ family }, { commands, query }) => {
      const asked = readBody(STANDINGS_QUERY, query).year;
      const year = asked === undefined ? null : Number(asked);
      return { year, standings: await readStandings(commands.families.stored.store, family, year) };
    },
  ),
];

const TABLES: readonly Route[] = [
  postRoute(
    { ...post('tables', "Make a table, by the family's usual game and rules unless told otherwise"), answer: CREATED },
    async (call, asked, request) => {
      call.commands.limits.spend('tablesPerMinute', call.caller);
      return call.commands.families.tables.open(await visitorOf(call), asked, request);
    },
  ),
  postRoute(
    post('close-table', 'Organiser, or its host: empty a waiting table, or end its game early'),
    async (call, { table }) => {
      await call.commands.families.tables.close(await visitorOf(call), table);
      return { seq: (await call.commands.families.stored.read(call.id)).seq };
    },
  ),
];

const CHANGES: readonly Route[] = [
  changeRoute(post('add-member', 'Add someone who has no device'), (change, { name }) => {
    const member = addMember(change.family, newShortId(), name, []);
    announce(change, { kind: 'added', name: member.name });
    return { member: member.id };
  }),
  changeRoute(post('rename-member', 'Organiser, or the member: rename a member'), (change, { member, name }) =>
    renameMember(change, member, name),
  ),
  changeRoute(post('remove-member', 'Organiser, or the member: remove a member. Their games stay'), (change, body) =>
    removeMember(change, body.member),
  ),
  changeRoute(post('deny', 'Organiser, or the member: turn a device away'), (change, { request }) =>
    denyDevice(change, request),
  ),
  changeRoute(post('approve', "Organiser: let a device in, in place of the member's others"), (change, { request }) =>
    approveDevice(change, request),
  ),
  changeRoute(post('configure', 'Organiser: change the name, time zone, usual game or house rules'), configureFamily),
  changeRoute(post('merge', 'Organiser: make two members one'), (change, { member, into }) => {
    mergeMembers(change, member, into);
    return recount(change);
  }),
  changeRoute(post('role', 'Organiser: give or take away the role'), (change, { member, organiser }) =>
    setRole(change, member, organiser),
  ),
  changeRoute(post('strike', 'Organiser: strike a game out, or let it count again'), (change, { game, struck }) => {
    requireOrganiser(change);
    announce(change, { kind: struck ? 'struck' : 'restored', game });
    return alterGame(change, game, (finished) => ({ ...finished, struck }));
  }),
  changeRoute(post('correct', "Organiser: change a game's players or scores"), (change, { game, seats }) => {
    requireOrganiser(change);
    announce(change, { kind: 'corrected', game });
    return alterGame(change, game, (finished) => correctedGame(change.family, finished, seats));
  }),
  changeRoute(post('replace-link', 'Organiser: replace the link that lets people join'), (change) => {
    const { family } = change;
    requireOrganiser(change);
    family.link = family.id + newTableId();
    // They came by the old link.
    family.deviceRequests = [];
    announce(change, { kind: 'link-replaced' });
    return { link: family.link };
  }),
  changeRoute(post('delete', 'Organiser: delete the family and its games, for good'), (change) => {
    requireOrganiser(change);
    change.deleted = true;
  }),
];

export const FAMILY_ROUTES: readonly Route[] = [
  ...JOINING_ROUTES,
  ...READS,
  ...TABLES,
  ...CHANGES,
  CALLS_ROUTE,
  ...FILE_ROUTES,
  ...PAD_ROUTES,
  ...NIGHT_ROUTES,
  ...DAILY_ROUTES,
];
