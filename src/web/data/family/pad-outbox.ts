// The latest version of each family's pad waits here, through closed tabs and days offline, until the server answers.
import { signal } from '@preact/signals';
import { request } from '../../../client/request.ts';
import type { Refusal } from '../../../core/refusal.ts';
import { FAMILY_REFUSALS } from '../../../family/protocol.ts';
import { familyPath, type PadReceipt } from '../../../family/wire.ts';
import type { FamilyPad } from '../../../pad/versions.ts';
import { type Format, forget, keysUnder, load, save, watch } from '../storage.ts';
import { familyBookmark, familyIds, UNSENT_PADS } from './bookmarks.ts';
import { memberToken } from './memberships.ts';

const RECEIPTS = 'pad-receipt/';
const RETRY_MS = 10_000;

interface Unsent {
  readonly pad: FamilyPad;
  readonly deleted: boolean;
}

const UNSENT: Format<Unsent> = {
  version: 1,
  read(data) {
    const unsent = data as Unsent;
    if (typeof unsent.pad.family.tag !== 'string') throw new Error("Not a family's pad");
    return unsent;
  },
};
const RECEIPT: Format<PadReceipt> = { version: 1, read: (data) => data as PadReceipt };

/** Why each pad was last refused, if trying again would not help. It is set anew on every change, in any tab. */
const refusals = signal<Readonly<Record<string, Refusal | undefined>>>({});
function changed(id: string, refusal?: Refusal): void {
  refusals.value = { ...refusals.peek(), [id]: refusal };
}
for (const prefix of [UNSENT_PADS, RECEIPTS]) watch(prefix, (key) => changed(key.slice(prefix.length)));

/** The id of a pad's family, if this browser is a member's. */
export const familyOfPad = ({ family }: FamilyPad): string | undefined =>
  familyIds().find((id) => familyBookmark(id).tag === family.tag);

export function deliveryOf(id: string): { unsent: boolean; refusal?: Refusal; receipt?: PadReceipt } {
  return {
    refusal: refusals.value[id],
    unsent: keysUnder(UNSENT_PADS).includes(UNSENT_PADS + id),
    receipt: load(RECEIPTS + id, RECEIPT),
  };
}

/** False if it is worth trying again soon. */
async function send(key: string): Promise<boolean> {
  const unsent = load(key, UNSENT);
  const family = unsent && familyOfPad(unsent.pad);
  const token = family && memberToken(family);
  if (!token) return true;
  const { id } = unsent.pad;
  try {
    const receipt = await request<PadReceipt>(familyPath(family, 'pads'), { body: unsent, token });
    // A later version has taken its place, and is sent next.
    if (JSON.stringify(load(key, UNSENT)) !== JSON.stringify(unsent)) return true;
    if (!unsent.deleted) save(RECEIPTS + id, RECEIPT, receipt);
    forget(key);
    changed(id);
    return true;
  } catch (error) {
    const refusal = error as Refusal;
    const lasting = refusal.code === 'bad-token' || refusal.code in FAMILY_REFUSALS;
    changed(id, lasting ? refusal : undefined);
    return lasting;
  }
}

let sending = false;
let askedAgain = false;
let retry: number | undefined;

/** Sends all that is waiting, one at a time. Never rejects. */
export async function sendPads(): Promise<void> {
  askedAgain = true;
  if (sending) return;
  sending = true;
  while (askedAgain) {
    askedAgain = false;
    clearTimeout(retry);
    let settled = true;
    for (const key of keysUnder(UNSENT_PADS)) settled = (await send(key)) && settled;
    if (!settled) retry = window.setTimeout(sendPads, RETRY_MS);
  }
  sending = false;
}
addEventListener('online', sendPads);

/** A pad that is deleted is sent too, since its game may have ended unsent. */
export function queuePad(pad: FamilyPad, deleted = false): void {
  save(UNSENT_PADS + pad.id, UNSENT, { pad: { ...pad, drafts: [] }, deleted });
  if (deleted) forget(RECEIPTS + pad.id);
  changed(pad.id);
  void sendPads();
}
