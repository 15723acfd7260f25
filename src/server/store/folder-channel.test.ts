import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../testing/folders.ts';
import { eventually } from '../testing/host.ts';
import { FolderChannel } from './folder-channel.ts';

async function listening(folder) {
  const channel = new FolderChannel(folder);
  const heard = [];
  await channel.listen((_, notice) => heard.push(notice));
  await channel.follow(['topic']);
  onTestFinished(() => channel.close());
  return { channel, heard };
}

test('notices reach the others in order, over several files, and a latecomer hears only new ones', async () => {
  const folder = temporaryFolder();
  const [two, one] = [await listening(folder), await listening(folder)];
  const notices = Array.from({ length: 30 }, (_, i) => [i, 'é\n'.repeat(30_000)]);
  for (const notice of notices)
    await one.channel.send([
      ['another', 'unheard'],
      ['topic', notice],
    ]);
  await eventually(() => two.heard.length).toBe(notices.length);
  expect(two.heard).toEqual(notices);
  const late = await listening(folder);
  await two.channel.send(Array(2).fill(['topic', 'same']));
  await eventually(() => [one.heard, late.heard]).toEqual(Array(2).fill(['same', 'same']));
});

test('a server has company from the start of another until that has been silent a while, and leaves nothing', async () => {
  const folder = temporaryFolder();
  const { channel } = await listening(folder);
  expect(channel.hasCompany()).toBe(false);
  const other = await listening(folder);
  await other.channel.close();
  expect(channel.hasCompany()).toBe(true);
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  await eventually(() => vi.advanceTimersByTime(60_000) && channel.hasCompany()).toBe(false);
  await channel.close();
  expect(readdirSync(folder)).toEqual([]);
});
