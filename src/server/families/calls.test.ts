import { expect, test } from 'vitest';
import { calling, HOUR, playUntil } from '../push/testing/calling.ts';
import { Party, succeed } from '../testing/client.ts';
import { refusalIn, threeRelatives } from '../testing/family.ts';
import { host } from '../testing/host.ts';

async function notified() {
  const server = await calling();
  async function phoneOf(relative, choices = {}) {
    const phone = await server.subscribe(server.url, choices);
    await relative.do('calls', { device: phone.device });
    return phone;
  }
  const [ada, ben, cy] = await threeRelatives(server.url);
  return { ...server, ada, ben, cy, phoneOf };
}

test('those who asked hear once of a new table, through two servers, and its opener does not', async () => {
  const { url, folder, clock, service, pass, subscribe, ada, ben, cy, phoneOf } = await notified();
  const other = await host({ folder, clock, pushHosts: [service.origin] });
  const [adas, bens, cys] = [await phoneOf(ada), await phoneOf(ben, { language: 'kk' }), await phoneOf(cy)];
  const neverAsked = await subscribe(url);
  await cy.do('calls', { device: cys.device, on: false });
  const body = { game: 'sixes', players: 4, requestId: 'r'.repeat(32) };
  const [{ id }] = await Promise.all([ada.do('tables', body), ada.at(other.url).do('tables', body)]);
  // It is answered before anything is posted.
  expect(bens.received).toEqual([]);
  await pass();
  await succeed(cy.at(other.url).sit(id));
  await pass();
  expect(bens.received.map(({ message }) => message)).toEqual([
    { kind: 'opened', link: `#/t/${id}`, game: 'sixes', names: ['Ada'], language: 'kk', badge: 0 },
  ]);
  expect([adas, cys, neverAsked].flatMap(({ received }) => received)).toEqual([]);
  expect(await refusalIn(ben.post('calls', { device: 'x'.repeat(43) }))).toBe('400 bad-request');
});

test('after quiet hours it goes only to those who are still members, on devices that still count', async () => {
  const { pass, ada, ben, cy, phoneOf } = await notified();
  const [dee, eve] = [await ada.invite('Dee'), await ada.invite('Eve')];
  const quiet = { from: '07:00', to: '10:00', timeZone: 'UTC' };
  const phones = await Promise.all([ben, cy, dee, eve].map((each) => phoneOf(each, { quiet })));
  const { id } = await ada.do('tables', { game: 'sixes', players: 4 });
  await succeed((await ada.play([])).post('end', 0));
  await pass();
  expect(phones.flatMap(({ received }) => received)).toEqual([]);
  await ada.do('remove-member', { member: cy.member });
  await dee.do('renew-token');
  await succeed(eve.sit(id));
  await pass(3 * HOUR);
  expect(phones.map(({ kinds }) => kinds())).toEqual([['opened'], [], [], []]);
  await ada.do('tables', { game: 'sixes' });
  await pass();
  expect(phones.map(({ kinds }) => kinds().length)).toEqual([2, 0, 0, 1]);
});

test("a member is called at the family's tables, whenever they asked, until their token is revoked", async () => {
  const { url, pass, ada, ben, cy, phoneOf } = await notified();
  const bens = await phoneOf(ben);
  const party = await ada.play([ben, cy], { rules: { chips: 50 } });
  const cys = await phoneOf(cy);
  for (const seat of [1, 2]) {
    await playUntil(party, seat);
    await pass(60_000);
  }
  expect([bens.kinds().at(-1), cys.kinds().at(-1)]).toEqual(['turn', 'turn']);
  const calls = bens.received.length;
  const renewed = ben.at(url);
  Object.assign(renewed, await ben.do('renew-token'));
  const { token } = await succeed(renewed.sit(party.id));
  await playUntil(new Party(url, party.id, party.tokens.with(1, token)), 1);
  await pass(60_000);
  expect(bens.received).toHaveLength(calls);
});
