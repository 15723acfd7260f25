import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seatParty } from '../../../server/testing/client.ts';
import { host } from '../../../server/testing/host.ts';
import { scratch } from '../../testing/potluck.ts';
import { newContribution } from './deal-watch.ts';
import { takeSeat } from './own-seat.ts';

test('a private link or a saved seat is taken back, and a damaged or outdated one gives way to a new seat', async () => {
  const data = scratch();
  vi.stubEnv('XDG_DATA_HOME', data);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { url } = await host();
  const party = await seatParty(url, { players: 6, people: 1 });
  const address = { home: `${url}/`, id: party.id };
  const take = (wish = {}) =>
    takeSeat(address, { name: 'Marvin', named: false, token: null, contribution: newContribution(), ...wish });

  const { token } = await take();
  expect(await take({ name: 'casual' })).toMatchObject({ token, returning: true });
  expect(await take({ name: 'Other', named: true })).toMatchObject({ returning: false });
  expect(await take({ token })).toMatchObject({ token, returning: true });
  const folder = join(data, 'potluck', 'joined-seats');
  for (const text of ['{"name":"Marvin","tok', '{"name":"Marvin","token":"revoked"}']) {
    writeFileSync(join(folder, readdirSync(folder)[0]), text);
    expect(await take()).toMatchObject({ returning: false });
  }
});
