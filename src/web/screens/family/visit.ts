// What each part of a family's pages is given, and what they all need of it.
import type { FamilySnapshot, Member } from '../../../family/protocol.ts';
import { familyAddress } from '../../../family/wire.ts';
import type { FamilySession } from '../../data/family/session.ts';
import type { ScreenProps } from '../../data/router.ts';

/** A member's visit to their family. */
export interface Visit {
  readonly family: FamilySnapshot;
  /** The reader. */
  readonly me: Member;
  readonly session: FamilySession;
}

export interface VisitProps {
  readonly visit: Visit;
}

/** For `#/f/LINK/games/ID`, `path` is `['ID']`. */
export type FamilyPageProps = VisitProps & ScreenProps;

/** The address of the family's page, or of one under it. */
export const addressIn = ({ link }: Pick<FamilySnapshot, 'link'>, ...path: string[]): string =>
  [familyAddress(link), ...path.map(encodeURIComponent)].join('/');

/** The link that lets people join. With a member's token it is their private link. */
export const wholeLink = ({ link }: FamilySnapshot, token?: string): string =>
  location.origin + location.pathname + familyAddress(link, token);
