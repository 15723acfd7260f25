// What the home page knows of this browser's families without opening them.
import { type Format, keysUnder, load } from '../storage.ts';

export interface FamilyBookmark {
  /** As it was last seen. */
  readonly link: string;
  /** Empty, as is `tag`, until the family has been opened here. */
  readonly name: string;
  readonly tag: string;
  /** Whether the member is known to have their private link somewhere else. */
  readonly linkSaved: boolean;
  /** Whether they want this device told when a table opens. */
  readonly calls?: boolean;
}

export const FAMILIES = 'family/';

/** Where score pads wait to be sent to their families. */
export const UNSENT_PADS = 'pad-unsent/';

export const BOOKMARK: Format<FamilyBookmark> = {
  version: 1,
  read(data) {
    const bookmark = data as FamilyBookmark;
    if (typeof bookmark.link !== 'string') throw new Error('Not a family');
    return bookmark;
  },
};

export const familyBookmark = (id: string): FamilyBookmark =>
  load(`${FAMILIES + id}/bookmark`, BOOKMARK) ?? { link: id, name: '', tag: '', linkSaved: false };

/** The families that this browser has a member's token for. */
export const familyIds = (): string[] =>
  keysUnder(FAMILIES)
    .sort()
    .flatMap((key) => /([^/]+)\/token$/.exec(key)?.[1] ?? []);

export const familyBookmarks = (): FamilyBookmark[] => familyIds().map(familyBookmark);
