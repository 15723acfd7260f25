import type { JSX } from 'preact';
import { familyAddress } from '../../../family/wire.ts';
import type { FamilyPad } from '../../../pad/versions.ts';
import { familyBookmark } from '../../data/family/bookmarks.ts';
import { deliveryOf, familyOfPad } from '../../data/family/pad-outbox.ts';
import { t } from '../../messages/family-pads/index.ts';
import { useLasted } from '../online/use-lasted.ts';

const SLOW_MS = 1500;

/** The address of a pad's family, or of a page under it. Undefined unless this browser is a member's. */
export function addressInFamily(pad: FamilyPad, ...path: string[]): string | undefined {
  const id = familyOfPad(pad);
  return id && [familyAddress(familyBookmark(id).link), ...path].join('/');
}

/** Whether the family has this pad, and what it has made of it. */
export function FamilyNote({ pad }: { readonly pad: FamilyPad }): JSX.Element {
  const { name, key, endedAt } = pad.family;
  const { unsent, refusal, receipt } = deliveryOf(pad.id);
  const late = useLasted(unsent, SLOW_MS);
  const address = addressInFamily(pad, ...(receipt?.game && endedAt !== null ? ['game', receipt.game] : ['pad', key]));

  function tell(): string {
    if (!address || refusal?.code === 'bad-token') return t.notMember(name);
    if (refusal) return t.refused(name, refusal.message);
    if (late) return t.unsent(name);
    if (!receipt || (unsent && endedAt !== null)) return t.sending(name);
    if (!receipt.latest) return t.behind(name);
    if (receipt.struck) return t.struck(name);
    if (!receipt.game) return t.followed(name);
    return endedAt === null ? t.reopened(name) : t.counted(name);
  }

  return (
    <p class="note small pad-family">
      <span role="status">{tell()}</span> {address && receipt && !late && <a href={address}>{t.seeThere}</a>}
    </p>
  );
}
