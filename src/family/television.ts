// What a television and a server say to each other. Nothing here holds a family's id, which is also its first link.
import { tablePath } from '../room/wire.ts';
import type { Standing } from './protocol.ts';
import { FAMILIES_PATH } from './wire.ts';

/** Digits, because a remote has keys for them. */
export const CODE_DIGITS = 9;
export const CODE_MINUTES = 10;
/** When another joins, the earliest is put out. */
export const TELEVISIONS_A_FAMILY = 10;

/** After the server's address, and also after the page's `#/`. */
export const SHORT_ADDRESS = 'tv';

/** POST takes `{ code }`, and gives `Joined`. GET takes a television's token, and gives a `FamilyOnTelevision`. */
export const TELEVISION_PATH = 'api/television';

/** POST gives a `TelevisionCode`. A family's needs a member's token. */
export const tableCodePath = (table: string): string => `${tablePath(table)}/television-code`;
export const familyCodePath = (family: string): string => `${FAMILIES_PATH}/${family}/television-code`;
export const putOutPath = (family: string): string => `${FAMILIES_PATH}/${family}/put-out-televisions`;

export interface TelevisionCode {
  readonly code: string;
  /** How long it lasts. */
  readonly seconds: number;
}

/** A table to watch as any spectator does, or a token that shows a family. */
export type Joined = { readonly table: string } | { readonly token: string };

export interface FamilyOnTelevision {
  readonly name: string;
  /** The table to watch; null between games. */
  readonly table: string | null;
  readonly standings: readonly Pick<Standing, 'game' | 'name' | 'played' | 'won'>[];
}
