// The routes that give a device a member's token.
import { randomInt } from 'node:crypto';
import { claimedBy, claimMember, renewKey, requestDevice } from '../../../family/devices.ts';
import {
  announce,
  currentMembers,
  memberWithKey,
  refuse,
  requireLink,
  type StoredMember,
} from '../../../family/family.ts';
import { addMember } from '../../../family/members.ts';
import { FAMILIES_PATH, type FamilyGets, familyIdOf, type Membership, type TableFamily } from '../../../family/wire.ts';
import { requireToken } from '../../api/bearer.ts';
import { readBody } from '../../api/requests.ts';
import { type Call, type Route, TABLE_PATH } from '../../api/routes.ts';
import { keyOf, newToken } from '../../secrets.ts';
import type { FamilyChange } from '../family-change.ts';
import { type ChangeOptions, requestOf, tagOf } from '../family-store.ts';
import { foundFamily, newShortId } from '../founding.ts';
import { DEVICE_REQUESTED, INVITATION, MEMBERSHIP, TABLE_FAMILY } from './answers.ts';
import { FAMILY_PATH, postRoute } from './family-route.ts';
import { FAMILY_BODIES, NEW_FAMILY, NOTHING } from './requests.ts';

/** Makes a token, and a change that stores its key. The token itself stays out of the stored answer. */
async function withNewToken<Answer extends { member: string }>(
  { commands, id }: Pick<Call, 'commands' | 'id'>,
  options: ChangeOptions,
  make: (change: FamilyChange, key: string) => Answer,
): Promise<Membership & Answer> {
  const token = newToken(options.request);
  const answer = await commands.families.change(id, options, (change) => make(change, keyOf(token)));
  return { id: familyIdOf(id), ...answer, token };
}

async function seatAndFamily({ commands, caller, id, authorization }: Call) {
  const room = await commands.rooms.find(id);
  const seatKey = commands.admit(caller, room, requireToken(authorization));
  return { seatKey, family: await commands.families.tables.familyOf(room) };
}

export const JOINING_ROUTES: readonly Route[] = [
  {
    name: 'create-family',
    method: 'POST',
    path: `/${FAMILIES_PATH}`,
    summary: 'Start a family, perhaps from a finished table. Its founder is an organiser',
    token: 'unused',
    body: NEW_FAMILY,
    bodyLimit: 256 * 1024,
    answer: MEMBERSHIP,
    handle({ commands, caller, body }) {
      const { passphrase, ...asked } = readBody(NEW_FAMILY, body);
      commands.passphrase.require(caller, passphrase);
      commands.limits.spend('tablesPerMinute', caller);
      return foundFamily(commands.families.stored, asked);
    },
  },
  {
    name: 'read-invitation',
    method: 'GET',
    path: `${FAMILY_PATH}/invitation`,
    summary: "The family's name and members, for anyone who has its link",
    token: 'unused',
    answer: INVITATION,
    async handle({ commands, id }): Promise<FamilyGets['invitation']> {
      const family = await commands.families.stored.read(id);
      requireLink(family, id);
      return {
        id: family.id,
        name: family.name,
        members: currentMembers(family).map(({ id, name }) => ({ id, name })),
      };
    },
  },
  postRoute(
    {
      part: 'members',
      summary: "Join as someone new, by the family's link",
      token: 'unused',
      body: FAMILY_BODIES.members,
      answer: MEMBERSHIP,
    },
    (call, { name }, request) =>
      withNewToken(call, { request }, (change, key) => {
        // A repeat may come after the family has forgotten the request.
        const known = memberWithKey(change.family, key);
        if (known) return { member: known.id };
        requireLink(change.family, call.id);
        const member = addMember(change.family, newShortId(), name, [key]);
        announce(change, { kind: 'joined', name: member.name });
        return { member: member.id };
      }),
  ),
  postRoute(
    {
      part: 'device-requests',
      summary: "Ask, by the family's link, to be let in as a member. The token works once an organiser approves",
      token: 'unused',
      body: FAMILY_BODIES['device-requests'],
      answer: DEVICE_REQUESTED,
    },
    (call, { member }, request) =>
      withNewToken(call, { request }, (change, key) => {
        requireLink(change.family, call.id);
        const code = `${randomInt(1000, 10_000)}`;
        requestDevice(change, { id: newShortId(), member, code, key });
        return { member, code };
      }),
  ),
  postRoute(
    {
      part: 'renew-token',
      summary: "Get a new token. The member's other tokens stop working, and their seats are reissued",
      body: FAMILY_BODIES['renew-token'],
      answer: MEMBERSHIP,
    },
    (call, _, request) =>
      withNewToken(call, { token: requireToken(call.authorization), request }, (change, key) => {
        const member = change.by as StoredMember;
        renewKey(change, member, key);
        return { member: member.id };
      }),
  ),
  {
    name: 'read-table-family',
    method: 'GET',
    path: `${TABLE_PATH}/family`,
    summary: 'For a seat: the name of the family that the table belongs to, or that was started from it',
    token: 'needed',
    answer: TABLE_FAMILY,
    async handle(call): Promise<TableFamily> {
      const { seatKey, family } = await seatAndFamily(call);
      if (!family) return { family };
      return { family: { name: family.name, tag: tagOf(family.id), claim: claimedBy(family, seatKey)?.name ?? null } };
    },
  },
  {
    name: 'claim-member',
    method: 'POST',
    path: `${TABLE_PATH}/family`,
    summary: 'For a seat: become its member in the family that was started from the table',
    token: 'needed',
    body: NOTHING,
    answer: MEMBERSHIP,
    async handle(call) {
      const { commands, caller, authorization } = call;
      const { requestId } = readBody(NOTHING, call.body);
      commands.limits.spend('familyChangesPerMinute', caller);
      const { seatKey, family } = await seatAndFamily(call);
      const { id } = family ?? refuse('nothing-to-claim', 'No family was started from this table');
      const request = requestOf(requestId, id, 'claim', requireToken(authorization));
      return withNewToken({ commands, id }, { request }, (change, key) => {
        return { member: claimMember(change, seatKey, key).id };
      });
    },
  },
];
