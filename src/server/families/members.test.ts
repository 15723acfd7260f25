import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { familyPath, tableFamilyPath } from '../../family/wire.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { eachOwner } from '../store/documents.ts';
import { Party, request, startParty, succeed } from '../testing/client.ts';
import { found, Relative, refusalIn, threeRelatives } from '../testing/family.ts';
import { host } from '../testing/host.ts';
import { connect } from '../testing/socket-client.ts';
import { FAMILY, INVITATION } from './api/answers.ts';

const namesIn = ({ members }) => members.map(({ name }) => name);
const join = (url, link, body = { name: 'Eve' }) => request(url, familyPath(link, 'members'), null, body);
const approveLatest = async (organiser) =>
  organiser.do('approve', { request: (await organiser.look()).deviceRequests.at(-1).id });

async function everyDocument(store) {
  const documents = [];
  for await (const owner of eachOwner(store, 'family')) {
    documents.push(...(await store.listDocuments({ owner, limit: 1000 })));
  }
  return documents;
}

test('the link makes a new member, whatever the name, and only members read the family', async () => {
  const { url, store } = await host();
  const ada = await found(url);
  const impostor = await ada.invite('ada');
  const { member } = await impostor.do('add-member', { name: '<b>Gran</b>' });
  const family = await impostor.look();
  expect(v.parse(FAMILY, family)).toEqual(family);
  expect(family.members).toEqual([
    { id: ada.member, name: 'Ada', organiser: true, hasDevice: true, here: false },
    { id: impostor.member, name: 'ada 2', organiser: false, hasDevice: true, here: false },
    { id: member, name: '<b>Gran</b>', organiser: false, hasDevice: false, here: false },
  ]);
  const invitation = await succeed(request(url, familyPath(ada.id, 'invitation')));
  expect(v.parse(INVITATION, invitation)).toEqual(invitation);
  expect(await refusalIn(request(url, familyPath(ada.id)))).toBe('401 bad-token');
  expect(await refusalIn(request(url, familyPath(ada.id), (await found(url)).token))).toBe('401 bad-token');
  expect(await refusalIn(request(url, familyPath('é%00'), ada.token))).toBe('404 no-such-family');
  expect(await refusalIn(join(url, ada.id, { name: ' ' }))).toBe('400 bad-name');
  expect(await refusalIn(join(url, ada.id, { name: 'Ada', member: ada.member }))).toBe('400 bad-request');
  expect(JSON.stringify(await everyDocument(store))).not.toMatch(new RegExp(`${ada.token}|${impostor.token}`));
});

test('only organisers manage a family, and it always has one', async () => {
  const { url } = await host();
  const [ada, ben, cy] = await threeRelatives(url);
  await cy.newDevice();
  const [{ id: waiting }] = (await ben.look()).deviceRequests;
  const forbidden = {
    approve: { request: waiting },
    deny: { request: waiting },
    'rename-member': { member: cy.member, name: 'X' },
    'remove-member': { member: cy.member },
    merge: { member: ada.member, into: ben.member },
    role: { member: ben.member, organiser: true },
    strike: { game: 'x', struck: true },
    correct: { game: 'x', seats: [] },
    configure: { name: 'Mine' },
    'replace-link': {},
    delete: {},
  };
  for (const [part, body] of Object.entries(forbidden)) {
    expect(await refusalIn(ben.post(part, body)), part).toBe('403 not-organiser');
  }
  await cy.do('deny', { request: waiting });
  await ben.do('rename-member', { member: ben.member, name: 'Benjamin' });
  expect(await refusalIn(ben.post('rename-member', { member: ben.member, name: 'ADA' }))).toBe('409 name-taken');
  expect(await refusalIn(ada.post('role', { member: ada.member, organiser: false }))).toBe('409 last-organiser');
  expect(await refusalIn(ada.post('remove-member', { member: ada.member }))).toBe('409 last-organiser');
  const { member: gran } = await ada.do('add-member', { name: 'Gran' });
  expect(await refusalIn(ada.post('role', { member: gran, organiser: true }))).toBe('409 no-device');
  await ada.do('role', { member: ben.member, organiser: true });
  await ada.do('remove-member', { member: ada.member });
  expect(await refusalIn(ada.get())).toBe('401 bad-token');
  const family = await cy.look();
  expect(namesIn(family)).toEqual(['Benjamin', 'Cy', 'Gran']);
  expect(family.notices.slice(2).map(({ kind }) => kind)).toEqual(['renamed', 'added', 'promoted', 'left']);
});

test('a replaced link lets nobody in, and members go on by any link', async () => {
  const { url } = await host();
  const [ada, ben] = await threeRelatives(url);
  const waiting = await ben.newDevice();
  const { link: leaked } = await ada.do('replace-link');
  const { link } = await ada.do('replace-link');
  for (const old of [ada.id, leaked]) {
    expect(await refusalIn(join(url, old))).toBe('403 link-replaced');
    expect(await refusalIn(request(url, familyPath(old, 'invitation')))).toBe('403 link-replaced');
    const asking = request(url, familyPath(old, 'device-requests'), null, { member: ben.member });
    expect(await refusalIn(asking)).toBe('403 link-replaced');
    expect(await succeed(request(url, familyPath(old), ben.token))).toMatchObject({ id: ada.id, link });
  }
  expect(await refusalIn(waiting.get())).toBe('401 bad-token');
  expect(await succeed(join(url, link))).toMatchObject({ id: ada.id });
  const escaped = await fetch(`${url}/%23/f/${link}%3Fmember%3D${ben.token}.`, { redirect: 'manual' });
  expect(new URL(escaped.headers.get('location'), url).hash).toBe(`#/f/${link}?member=${ben.token}`);
});

test('a member gets the same seat and token back, and nothing at the table reveals the family', async () => {
  const { url, logged } = await host();
  const [ada, ben, cy] = await threeRelatives(url);
  const party = await ada.play([ben, cy]);
  const { seq } = await party.look();
  expect(await succeed(ben.sit(party.id))).toEqual({ seq, seat: 1, token: party.tokens[1] });
  expect(await refusalIn((await ada.invite('Ben')).sit(party.id))).toBe('409 already-started');
  expect(await refusalIn((await found(url)).sit(party.id))).toBe('401 bad-token');
  expect(await refusalIn(request(url, `api/tables/${party.id}`, ben.token))).toBe('401 bad-token');
  expect(await refusalIn(request(url, familyPath(ada.id), party.tokens[0]))).toBe('401 bad-token');
  await party.post('end', 0);
  const seen = [await party.look(), await party.look(0), (await party.get('record')).body, logged];
  const { family } = await succeed(party.get('family', 1));
  expect(family).toEqual({ name: 'The Okafors', tag: (await ada.look()).tag, claim: null });
  expect(JSON.stringify([seen, family])).not.toContain(ada.id);
  expect(seen[0].seats.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Cy']);
  expect(await refusalIn(party.post('family', 1))).toBe('409 nothing-to-claim');
});

test('an approval revokes the old tokens at once, tells everyone, and the seat follows', async () => {
  const { url, clock } = await host();
  const [ada, ben, cy] = await threeRelatives(url);
  const party = await ada.play([ben, cy]);
  const [lostSeat, lostPage] = [await connect(party, 1), ben.watch()];
  const phone = await ben.newDevice();
  expect(await refusalIn(phone.get())).toBe('403 not-approved-yet');
  expect(await refusalIn(phone.sit(party.id))).toBe('403 not-approved-yet');
  await approveLatest(ada);
  expect(await refusalIn(party.get('', 1))).toBe('401 bad-token');
  expect(await refusalIn(ben.sit(party.id))).toBe('401 bad-token');
  expect([await lostSeat.closed, await lostPage.closed]).toEqual([4401, 4401]);
  expect((await cy.look()).notices.at(-1)).toMatchObject({ kind: 'approved', name: 'Ben', by: 'Ada' });
  party.tokens[1] = (await succeed(phone.sit(party.id))).token;
  expect(await party.look(1)).toMatchObject({ seat: 1, chat: [{ kind: 'reissued', seat: 1 }] });

  await cy.newDevice();
  const [{ id }] = (await ada.look()).deviceRequests;
  clock.skip(25 * 3_600_000);
  expect(await refusalIn(ada.post('approve', { request: id }))).toBe('404 no-such-request');
});

test('a merge or a second token moves a seat only in sight of all, and never revives a revoked token', async () => {
  const { url } = await host();
  const [ada, ben, cy] = await threeRelatives(url);
  const party = await ada.play([ben, cy]);
  const second = await ada.invite('Ben');
  await ada.do('merge', { member: second.member, into: ben.member });
  expect((await second.look()).member).toBe(ben.member);
  const moved = await succeed(second.sit(party.id));
  expect(moved.seat).toBe(1);
  expect(await refusalIn(party.get('', 1))).toBe('401 bad-token');
  const back = await succeed(ben.sit(party.id));
  expect([party.tokens[1], moved.token]).not.toContain(back.token);
  expect((await party.look()).chat.map(({ kind }) => kind)).toEqual(['reissued', 'reissued']);
  await party.post('remove', 0, { seat: 2 });
  expect(await refusalIn(cy.sit(party.id))).toBe('409 seat-removed');
});

test('a removed member leaves every table, and a revoked token holds nothing at a rematch', async () => {
  const { url } = await host();
  const [ada, ben, cy] = await threeRelatives(url);
  const [over, playing] = [await ada.play([ben, cy]), await ada.play([ben, cy])];
  await over.post('end', 0);
  const waiting = await cy.do('tables', { game: 'sixes' });
  await ada.do('remove-member', { member: cy.member });
  expect(await refusalIn(playing.get('', 2))).toBe('401 bad-token');
  expect((await playing.look()).seats[2].standIn).toBe(true);
  expect(await refusalIn(request(url, `api/tables/${waiting.id}`, waiting.token))).toBe('401 bad-token');
  const renewed = new Relative(url, await ben.do('renew-token'));
  const rematch = new Party(url, (await succeed(over.post('rematch', 1))).id, over.tokens);
  for (const seat of [1, 2]) expect(await refusalIn(rematch.get('', seat))).toBe('401 bad-token');
  expect((await succeed(renewed.sit(rematch.id))).seat).toBe(1);
  expect((await ada.look()).tables.map(({ id }) => id).sort()).toEqual([playing.id, rematch.id].sort());
});

test("a finished table brings its people and result, and each seat's token claims only its own member", async () => {
  const { url } = await host();
  const party = await startParty(url, { players: 4, bots: ['random'], rules: { chips: 12 } });
  const foundBy = (token) =>
    request(url, 'api/families', null, { name: 'Us', founder: 'Ben', table: { id: party.id, token } });
  expect(await refusalIn(foundBy(party.tokens[1]))).toBe('409 not-over');
  await party.post('end', 0);
  expect(await refusalIn(foundBy('spectator'))).toBe('401 bad-token');
  expect(await succeed(party.get('family', 0))).toEqual({ family: null });
  const ben = new Relative(url, await succeed(foundBy(party.tokens[1])));
  expect(await refusalIn(foundBy(party.tokens[0]))).toBe('409 has-family');
  const family = await ben.look();
  expect(family).toMatchObject({ usual: { game: 'sixes', players: 4 }, rules: { sixes: { chips: 12 } } });
  expect(namesIn(family)).toEqual(['Ben', 'Player 0', 'Player 2']);
  const [, first, last] = family.members.map(({ id }) => id);
  expect(family.games[0].seats.map(({ member }) => member)).toEqual([first, ben.member, last, null]);

  const { token: taken } = await succeed(party.post('reissue', 0, { seat: 2 }));
  expect(await refusalIn(request(url, tableFamilyPath(party.id), taken, {}))).toBe('409 nothing-to-claim');
  expect(await refusalIn(party.post('family', null))).toBe('401 bad-token');
  expect((await succeed(party.get('family', 0))).family.claim).toBe('Player 0');
  const requestId = randomUUID();
  const claimed = await succeed(party.post('family', 0, { requestId }));
  expect((await new Relative(url, claimed).look()).member).toBe(first);
  expect(await succeed(party.post('family', 0, { requestId }))).toEqual(claimed);
  expect(await refusalIn(party.post('family', 0))).toBe('409 nothing-to-claim');

  const { id } = await succeed(party.post('rematch', 1));
  expect((await ben.look()).tables).toMatchObject([{ id, seats: [{ member: first }, { member: ben.member }, {}, {}] }]);
});

test('one tap makes the usual game by the family rules, and a table can be closed', async () => {
  const { url } = await host();
  const [ada, ben, cy] = await threeRelatives(url);
  expect(await refusalIn(ben.post('tables'))).toBe('409 no-usual-game');
  const usual = { game: 'sixes', players: 4, pace: 'relaxed' };
  for (const wrong of [{ usual: { ...usual, players: 99 } }, { rules: { sixes: { chip: 1 } } }, { timeZone: 'Mars' }]) {
    expect((await ada.post('configure', wrong)).status).toBe(400);
  }
  await ada.do('configure', { usual, rules: { sixes: { chips: 7 } } });
  const { id } = await ben.do('tables');
  const table = await new Party(url, id, []).look();
  expect(table).toMatchObject({ players: 4, rules: { chips: 7 }, settings: { pace: 'relaxed' }, host: 0 });
  await succeed(request(url, `api/tables/${id}/seats`, null, { name: 'Guest' }));
  const seats = [{ name: 'Ben', member: ben.member, bot: null }, { name: 'Guest', member: null }, null, null];
  expect((await cy.look()).tables).toMatchObject([{ id, game: 'sixes', status: 'waiting', seats }]);
  expect(await refusalIn(cy.post('close-table', { table: id }))).toBe('403 not-organiser');
  await ben.do('close-table', { table: id });
  await ada.do('close-table', { table: (await ben.play([cy])).id });
  expect(await cy.look()).toMatchObject({ tables: [], games: [{ endedEarly: true }] });
});

test('a request whose answer was lost is carried out once, and gives the same token', async () => {
  const { url } = await host();
  async function twice(path, token, body) {
    const sent = { ...body, requestId: randomUUID() };
    const [first, second] = await Promise.all([0, 1].map(() => succeed(request(url, path, token, sent))));
    expect([second, await succeed(request(url, path, token, sent))]).toEqual([first, first]);
    return first;
  }
  const { id, token, member } = await twice('api/families', null, { name: 'Us', founder: 'Ada' });
  await twice(familyPath(id, 'members'), null, { name: 'Ben' });
  await twice(familyPath(id, 'add-member'), token, { name: 'Gran' });
  await twice(familyPath(id, 'tables'), token, { game: 'sixes' });
  await twice(familyPath(id, 'device-requests'), null, { member });
  const { link } = await twice(familyPath(id, 'replace-link'), token, {});
  const family = await new Relative(url, await twice(familyPath(id, 'renew-token'), token, {})).look();
  expect([namesIn(family), family.tables.length, family.link]).toEqual([['Ada', 'Ben', 'Gran'], 1, link]);
});

test('deleting a family leaves none of its documents, and its tables play on', async () => {
  const { url, store } = await host();
  const party = await startParty(url);
  await party.post('end', 0);
  const ada = await found(url, { table: { id: party.id, token: party.tokens[0] } });
  const playing = await ada.play([await ada.invite('Ben'), await ada.invite('Cy')]);
  const line = ada.watch();
  await ada.do('delete');
  expect([await refusalIn(ada.get()), await line.closed]).toEqual(['404 no-such-family', 4404]);
  expect(await everyDocument(store)).toEqual([]);
  expect((await playing.next()).status).toBe(200);
});

test('making a family needs the passphrase, and its routes check origins and rates', async () => {
  const { url } = await host({ passphrase: 'open sesame', limits: { ...DEFAULT_LIMITS, tablesPerMinute: 2 } });
  expect(await refusalIn(request(url, 'api/families', null, { name: 'Us', founder: 'A' }))).toBe('401 bad-passphrase');
  const ada = await found(url, { passphrase: 'open sesame' });
  await ada.do('tables', { game: 'sixes' });
  const foreign = await fetch(`${url}/${familyPath(ada.id)}`, { headers: { origin: 'https://elsewhere.example' } });
  expect(foreign.status).toBe(403);
  for (const name of ['Ben', 'Cy', 'Di']) await ada.invite(name);
  expect(await refusalIn(join(url, ada.id))).toBe('429 too-fast');
});
