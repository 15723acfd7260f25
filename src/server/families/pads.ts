// Keeps the latest version of each of a family's score pads, and its game in step with it.
import { Refused } from '../../core/refusal.ts';
import { announce, type Family, memberBehind, refuse, requireOrganiser } from '../../family/family.ts';
import { resultOfPad, withPadChange } from '../../family/pads.ts';
import { FAMILY_LIMITS, type FinishedGame, type GameDetail } from '../../family/protocol.ts';
import { padResult } from '../../family/results.ts';
import type { FamilyGets, PadReceipt } from '../../family/wire.ts';
import '../../pad/games/index.ts';
import { readPadGame } from '../../pad/pad-file.ts';
import { isSame, PAD_ID } from '../../pad/pad-game.ts';
import { lastRoundOf, sheetOf } from '../../pad/sheet.ts';
import { type FamilyPad, hasSeen, isFamilyPad, replaces } from '../../pad/versions.ts';
import type { Documents } from '../store/documents.ts';
import { type FamilyChange, readDocument } from './family-change.ts';
import { tagOf } from './family-store.ts';
import { addPadGame, alterGame, detailName, gameOfPad, readGame } from './games.ts';

/** Holds a pad until it first ends. From then on it is kept with its game. */
const unfinishedName = (key: string): string => `pad/${key}`;
/** Holds the id of the member who sent a pad's ending. */
const scorerName = (key: string): string => `scorer/${key}`;

function readFamilyPad(family: Family, given: unknown): FamilyPad {
  try {
    const pad = readPadGame(given);
    if (isFamilyPad(pad) && pad.family.tag === tagOf(family.id)) return { ...pad, drafts: [] };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    refuse('bad-result', `This pad cannot be read${error.entry ? ` at entry ${error.entry}` : ''}: ${error.message}`);
  }
  refuse('bad-result', 'This pad was not started from this family');
}

async function findPad(store: Documents, family: Family, key: string) {
  if (!PAD_ID.test(key)) return null;
  const id = await gameOfPad(store, family, key);
  const game = id === null ? null : await readGame(store, family, id);
  const kept = game?.pad ?? (await readDocument(store, family.id, unfinishedName(key)));
  // Reading it again fills in any house rules that are newer than it.
  return kept ? { pad: readPadGame(kept) as FamilyPad, game } : null;
}

export async function readPad(store: Documents, family: Family, key: string): Promise<FamilyGets[`pads/${string}`]> {
  const { pad, game } = (await findPad(store, family, key)) ?? refuse('no-such-game', 'This family has no such pad');
  return { pad, game: game?.id ?? null };
}

/** Takes a pad off the family's page. Its device still has it, and can send it again. */
function unlist(change: FamilyChange, key: string): void {
  change.family.pads = change.family.pads?.filter((each) => each.key !== key);
  change.save(unfinishedName(key), null);
}

function list(change: FamilyChange, pad: FamilyPad): void {
  const { family, now } = change;
  const { game, names, family: own } = pad;
  const sheet = sheetOf(pad);
  const live = { key: own.key, game, names, scores: sheet.ledger.scores, round: lastRoundOf(sheet).round, at: now };
  family.pads = [live, ...(family.pads ?? []).filter(({ key }) => key !== own.key)];
  for (const { key } of family.pads.slice(FAMILY_LIMITS.livePads)) unlist(change, key);
}

async function changeGame(change: FamilyChange, id: string, before: FamilyPad, pad: FamilyPad): Promise<void> {
  const { family, now } = change;
  const [was, is] = [before, pad].map((each) => padResult(family, { ...resultOfPad(each), endedAt: 0 }, now));
  change.save(detailName(id), { record: null, pad } satisfies GameDetail);
  if (isSame(was, is)) return;
  if (sheetOf(before).over) announce(change, { kind: 'corrected', game: id });
  await alterGame(change, id, (game) => withPadChange(family, game, was, is));
}

/** Every member can read a finished pad, and so could send it back changed, even someone who joined years later. */
async function requirePartIn(change: FamilyChange, game: FinishedGame, key: string): Promise<void> {
  if (game.seats.some(({ member }) => member === change.by?.id)) return;
  requireOrganiser(change, memberBehind(change.family, await change.read<string>(scorerName(key)))?.id);
}

/** Any version can be sent any number of times, in any order. `deleted` says that its device no longer has it. */
export async function keepPad(change: FamilyChange, given: unknown, deleted: boolean): Promise<PadReceipt> {
  const { store, family, now } = change;
  const pad = readFamilyPad(family, given);
  const { key } = pad.family;
  const result = resultOfPad(pad);
  // What would be refused at the end is refused from the start.
  padResult(family, result, now);

  const kept = await findPad(store, family, key);
  const receipt = { game: kept?.game?.id ?? null, struck: kept?.game?.struck ?? false, latest: true };
  if (kept && (kept.pad.game !== pad.game || kept.pad.names.length !== pad.names.length)) {
    refuse('bad-result', 'A pad cannot change its game, or its number of players');
  }
  const isNew = !kept || replaces(pad, kept.pad);
  if (!isNew && !hasSeen(pad.family, kept.pad.family)) return { ...receipt, latest: false };
  if (isNew && kept?.game) await requirePartIn(change, kept.game, key);

  const { over } = sheetOf(pad);
  if (over || deleted) unlist(change, key);
  else if (isNew) list(change, pad);
  if (!isNew) return receipt;
  if (kept?.game) await changeGame(change, kept.game.id, kept.pad, pad);
  else if (over) {
    receipt.game = await addPadGame(change, key, result, pad);
    change.save(scorerName(key), change.by?.id ?? null);
  } else if (!deleted) change.save(unfinishedName(key), pad);
  return receipt;
}
