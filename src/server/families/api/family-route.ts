// The three kinds of route under a family: a member's read, a member's change, and any other POST.
import type * as v from 'valibot';
import type { StoredMember } from '../../../family/family.ts';
import { FAMILIES_PATH, familyIdOf } from '../../../family/wire.ts';
import type { Repeatable } from '../../../room/wire.ts';
import { requireToken } from '../../api/bearer.ts';
import { type BodySchema, readBody } from '../../api/requests.ts';
import type { Call, Route } from '../../api/routes.ts';
import type { FamilyChange } from '../family-change.ts';
import { requestOf } from '../family-store.ts';
import type { Visitor } from '../seats.ts';
import { CHANGED } from './answers.ts';
import { FAMILY_BODIES } from './requests.ts';

export const FAMILY_PATH = `/${FAMILIES_PATH}/:id`;

export const visitorOf = ({ commands, id, authorization }: Call): Promise<Visitor> =>
  commands.families.visit(id, requireToken(authorization));

/** A GET for members. */
export const readRoute = (
  about: Pick<Route, 'name' | 'summary' | 'query' | 'answer'> & { part: string },
  read: (visitor: Visitor, call: Call) => Promise<unknown>,
): Route => ({
  ...about,
  method: 'GET',
  path: FAMILY_PATH + about.part,
  token: 'needed',
  handle: async (call) => read(await visitorOf(call), call),
});

interface Post<Schema> extends Pick<Route, 'summary'>, Partial<Pick<Route, 'answer' | 'token'>> {
  readonly part: string;
  readonly body: Schema;
}

export const post = <Part extends keyof typeof FAMILY_BODIES>(part: Part, summary: string) => ({
  part,
  summary,
  body: FAMILY_BODIES[part],
});

type RepeatableSchema = BodySchema & v.GenericSchema<unknown, Repeatable>;
type BodyOf<Schema extends RepeatableSchema> = Omit<v.InferOutput<Schema>, 'requestId'>;

/** A POST, within the limit on changes. `request` is for `FamilyStore.change`, and for deriving tokens. */
export const postRoute = <Schema extends RepeatableSchema>(
  { part, summary, body, answer = CHANGED, token = 'needed' }: Post<Schema>,
  handle: (call: Call, body: BodyOf<Schema>, request: string | undefined) => Promise<unknown>,
): Route => ({
  name: `family-${part}`,
  method: 'POST',
  path: `${FAMILY_PATH}/${part}`,
  summary,
  token,
  body,
  answer,
  handle(call) {
    const sender = token === 'needed' ? requireToken(call.authorization) : undefined;
    const { requestId, ...given } = readBody(body, call.body);
    call.commands.limits.spend('familyChangesPerMinute', call.caller);
    return handle(call, given, requestOf(requestId, familyIdOf(call.id), part, sender));
  },
});

export type MembersChange = FamilyChange & { readonly by: StoredMember };

/** A member's change, made once for a `requestId`. It is answered with `seq`, and whatever `make` returns. */
export const changeRoute = <Schema extends RepeatableSchema>(
  about: Post<Schema>,
  make: (change: MembersChange, body: BodyOf<Schema>) => unknown,
): Route =>
  postRoute(about, ({ commands, id, authorization }, body, request) =>
    commands.families.change(id, { token: requireToken(authorization), request }, async (change) => ({
      seq: change.family.seq,
      ...((await make(change as MembersChange, body)) as object | undefined),
    })),
  );
