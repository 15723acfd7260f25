import { isSame, type PadGame } from './pad-game.ts';

const setUpOf = ({ game, names, rules, firstDealer, started }: PadGame): unknown => [
  game,
  names,
  rules,
  firstDealer,
  started,
];

/** Whether `later` is `earlier`, or `earlier` played on. */
const continues = (later: PadGame, earlier: PadGame): boolean =>
  isSame(setUpOf(later), setUpOf(earlier)) && isSame(later.entries.slice(0, earlier.entries.length), earlier.entries);

/**
 * The games to save when a file is imported. One that is here already is left alone, one that was played on
 * elsewhere is brought up to date, and one that differs is kept beside ours: an import never costs an entry.
 */
export function gamesToImport(kept: readonly PadGame[], imported: readonly PadGame[], newId: () => string): PadGame[] {
  const all = new Map(kept.map((pad) => [pad.id, pad]));
  const byStart = new Map<string, PadGame[]>();
  const remember = (pad: PadGame): unknown => byStart.get(pad.started)?.push(pad) ?? byStart.set(pad.started, [pad]);
  kept.forEach(remember);
  const saved = new Map<string, PadGame>();
  for (const pad of imported) {
    if (byStart.get(pad.started)?.some((ours) => continues(ours, pad))) continue;
    const namesake = all.get(pad.id);
    const fresh = namesake && !continues(pad, namesake) ? { ...pad, id: newId() } : pad;
    all.set(fresh.id, fresh);
    remember(fresh);
    saved.set(fresh.id, fresh);
  }
  return [...saved.values()];
}
