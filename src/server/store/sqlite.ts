import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { FolderChannel } from './folder-channel.ts';
import { startSqliteThread } from './sqlite-thread.ts';
import type { Call, Reply } from './sqlite-worker.ts';
import { type Store, StoreFault } from './store.ts';

export const sqliteFileIn = (folder: string): string => join(folder, 'potluck.sqlite');

/** The file holds every hand and the secrets of deals to come, so only its owner may read it. */
function createPrivately(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Closing a file drops this process's locks on it, so one that exists is left alone.
    if (!existsSync(sqliteFileIn(folder))) closeSync(openSync(sqliteFileIn(folder), 'a', 0o600));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StoreFault('unavailable', code === 'EEXIST' || code === 'ENOTDIR' ? 'that is not a folder' : message);
  }
}

/** Opens the store in a folder, creating both if need be. */
export async function openSqlite(folder: string): Promise<Store> {
  createPrivately(folder);
  const worker = await startSqliteThread('sqlite', sqliteFileIn(folder));
  const waiting: ((reply: Reply) => void)[] = [];
  let ended: Reply | undefined;
  const end = (message: string): void => {
    ended ??= { fault: 'unavailable', message };
    for (const settle of waiting.splice(0)) settle(ended);
  };
  worker.on('message', (reply: Reply) => waiting.shift()?.(reply));
  worker.on('error', (error: Error) => end(error.message));
  worker.on('exit', () => end('the store is closed'));

  const call = <Result>(...message: Call): Promise<Result> =>
    new Promise((resolve, reject) => {
      const settle = (reply: Reply): void =>
        'fault' in reply ? reject(new StoreFault(reply.fault, reply.message)) : resolve(reply.result as Result);
      if (ended) return settle(ended);
      waiting.push(settle);
      worker.postMessage(message);
    });

  try {
    await call('open');
  } catch (error) {
    await worker.terminate();
    throw error;
  }
  const channel = new FolderChannel(folder);
  return {
    channel,
    append: (writes) => call('append', writes),
    read: (cursors) => call('read', cursors),
    closeGap: (write) => call('closeGap', write),
    setAlarms: (alarms) => call('setAlarms', alarms),
    claimDue: (now, retryAt, limit) => call('claimDue', now, retryAt, limit),
    touch: (tables, before, now) => call('touch', tables, before, now),
    expire: (before, limit) => call('expire', before, limit),
    remove: (table) => call('remove', table),
    probe: (bytes) => call('probe', bytes),
    list: (after, limit) => call('list', after, limit),
    saveDocuments: (first, others) => call('saveDocuments', first, others),
    readDocuments: (keys) => call('readDocuments', keys),
    listDocuments: (range) => call('listDocuments', range),
    listOwners: (prefix, after, limit) => call('listOwners', prefix, after, limit),
    claimDocuments: (prefix, now, retryAt, limit) => call('claimDocuments', prefix, now, retryAt, limit),
    removeOwner: (owner) => call('removeOwner', owner),
    check: () => call('check'),
    async close() {
      // If the last checkpoint fails, the log beside the file still holds everything.
      const closed = call('close').catch(() => {});
      // Ending the thread in the middle of a later call would abort the whole process.
      ended ??= { fault: 'unavailable', message: 'the store is closed' };
      await Promise.all([closed, channel.close()]);
      await worker.terminate();
    },
  };
}
