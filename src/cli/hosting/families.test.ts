import { expect, test } from 'vitest';
import { Relative, refusalIn, threeRelatives } from '../../server/testing/family.ts';
import { eventually, host, inTime, StillClock } from '../../server/testing/host.ts';
import { runPotluck } from '../../server/testing/process.ts';

test('a host lists a family, lets its organiser back in, and removes it, while a server runs', async () => {
  const clock = new StillClock();
  const { url, folder, store } = await host({ clock });
  async function families(...args) {
    const { exited, output } = runPotluck(['families', ...args, '--data', folder]);
    return { status: await exited, ...output };
  }
  const [ada, ben, cy] = await threeRelatives(url);
  const party = await ada.play([ben, cy]);
  const line = ben.watch();
  await eventually(() => line.family?.name).toBe('The Okafors');
  const [listed, shown, stranger] = await Promise.all([
    families('list', '--json'),
    families('show', `${url}/#/f/${ada.id}?member=${ada.token}`),
    families('recover', ada.id.slice(0, 8), '--member', 'Eve'),
  ]);
  expect(JSON.parse(listed.stdout)).toMatchObject([{ id: ada.id, games: 0, tables: [{ id: party.id }] }]);
  expect(shown.stdout).toMatch(/Organiser +Ada\n.*Member +Ben/);
  expect(stranger).toMatchObject({ status: 1, stderr: expect.stringContaining('Its members are Ada, Ben, Cy') });

  const recovered = JSON.parse((await families('recover', ada.id, '--json', '--public-url', url)).stdout);
  expect(recovered).toMatchObject({ member: ada.member, link: `${url}/#/f/${ada.id}?member=${recovered.token}` });
  await inTime(clock, 1000, async () => (await party.get('', 0)).status).toBe(401);
  await inTime(clock, 1000, () => line.family.notices.at(-1)).toMatchObject({ kind: 'recovered', by: null });
  expect(await refusalIn(ada.get())).toBe('401 bad-token');
  expect((await new Relative(url, recovered).sit(party.id)).body.seat).toBe(0);

  expect((await families('remove', ada.id)).status).toBe(0);
  expect(await store.listOwners('family/', '', 1)).toEqual([]);
  expect(await refusalIn(ben.get())).toBe('404 no-such-family');
});
