// The routes for families that need no open page. Each rejects with `Refused`.

import { request } from '../../../client/request.ts';
import type { FamilySnapshot } from '../../../family/protocol.ts';
import {
  FAMILIES_PATH,
  type FamilyGets,
  type FamilyPosts,
  familyPath,
  type Membership,
  type NewFamily,
  type TableFamily,
  tableFamilyPath,
} from '../../../family/wire.ts';
import { tablePath, type WireReceipt } from '../../../room/wire.ts';
import { postOnce } from '../online/api.ts';
import { keepToken } from '../online/tokens.ts';
import { keepMembership, keepRequest } from './memberships.ts';

export type Invitation = FamilyGets['invitation'];

/** Resolves with the family's id. */
async function becomeMember(path: string, body: object, token?: string): Promise<string> {
  const membership = await postOnce<Membership>(path, body, token);
  keepMembership(membership);
  return membership.id;
}

export const startFamily = (family: NewFamily): Promise<string> => becomeMember(FAMILIES_PATH, family);

export const joinFamily = (link: string, name: string): Promise<string> =>
  becomeMember(familyPath(link, 'members'), { name });

/** Makes the holder of a seat its member, in the family that was started from the table. */
export const claimMember = (table: string, seatToken: string): Promise<string> =>
  becomeMember(tableFamilyPath(table), {}, seatToken);

export async function askToBeLetIn(link: string, { id: member, name }: Invitation['members'][number]): Promise<void> {
  type Answer = FamilyPosts['device-requests']['answer'];
  const { id, code, token } = await postOnce<Answer>(familyPath(link, 'device-requests'), { member });
  keepRequest(id, { name, code, token });
}

export const fetchInvitation = (link: string): Promise<Invitation> => request(familyPath(link, 'invitation'));

export const fetchFamily = (id: string, token: string): Promise<FamilySnapshot> => request(familyPath(id), { token });

export const fetchTableFamily = async (table: string, seatToken: string): Promise<TableFamily['family']> =>
  (await request<TableFamily>(tableFamilyPath(table), { token: seatToken })).family;

/** Seats a member, or gives back the seat that they hold. Resolves with the seat's token. */
export async function seatMember(table: string, memberToken: string): Promise<string> {
  const { token } = await request<Required<WireReceipt>>(tablePath(table, 'seats'), { body: {}, token: memberToken });
  keepToken(table, token);
  return token;
}
