// Hosting platforms and containers start each run on a fresh disk, and a store there would vanish without a word.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../failure.ts';
import { harmless } from '../terminal/output.ts';

const MOUNTS = '/proc/self/mountinfo';

interface Mount {
  /** The folder of its file system that is mounted. */
  readonly source: string;
  readonly at: string;
  readonly type: string;
}

/** The mount that holds a folder, from the lines of `mountinfo` in proc(5). A later mount covers an earlier one. */
function mountOf(folder: string, mountInfo: string): Mount | undefined {
  return [...mountInfo.matchAll(/^\S+ \S+ \S+ (\S+) (\S+) .*? - (\S+)/gm)]
    .map(([, source, at, type]) => ({
      source,
      at: at.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))),
      type,
    }))
    .filter(({ at }) => at === '/' || `${folder}/`.startsWith(`${at}/`))
    .sort((a, b) => a.at.length - b.at.length)
    .at(-1);
}

/** A volume that the container engine made up, which the next container will not find, or a pod's scratch folder. */
const SHORT_LIVED_VOLUME = /volumes\/[0-9a-f]{64}\b|kubernetes\.io~empty-dir/;

/** Lines to print if a store in the folder would not last. On Render, where that is certain to happen soon, throws. */
export function judgeDisk(folder: string, mountInfo: string, env: NodeJS.ProcessEnv): string[] {
  const mount = mountOf(folder, mountInfo);
  if (!mount) return [];
  const onRender = env.RENDER === 'true';
  const inContainer = onRender || Boolean(env.container) || mountOf('/', mountInfo)?.type === 'overlay';
  const lasts = mount.at !== '/' && mount.type !== 'tmpfs' && !SHORT_LIVED_VOLUME.test(mount.source);
  if (!inContainer || lasts) return [];
  const remedy = onRender
    ? 'Add a disk to the service and set POTLUCK_DATA to a folder on it'
    : `Give the container a named volume, as with "-v potluck:${harmless(folder)}"`;
  const advice = `${remedy}, or set DATABASE_URL to use PostgreSQL`;
  if (onRender && env.POTLUCK_THROWAWAY_DISK !== 'allow') {
    const cause = `Render erases ${folder} at each restart, and every table with it`;
    throw new Failure(
      'throwaway-disk',
      `Cannot serve: ${cause}. ${advice}. To go on, set POTLUCK_THROWAWAY_DISK=allow`,
    );
  }
  const rule = '!'.repeat(78);
  return ['', rule, 'WARNING: EVERY TABLE WILL BE LOST when this container is replaced.', `${advice}.`, rule];
}

/** Follows links as far as the path exists. */
const realPathOf = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));

/** `judgeDisk`, for this machine. Only Linux has such containers. */
export const checkDisk = (folder: string): string[] =>
  existsSync(MOUNTS) ? judgeDisk(realPathOf(folder), readFileSync(MOUNTS, 'utf8'), process.env) : [];
