import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FILE_LIMITS, IMPORTS_PATH } from '../../../family/file/format.ts';
import { familyPath } from '../../../family/wire.ts';
import { calling } from '../../push/testing/calling.ts';
import { keyOf } from '../../secrets.ts';
import { request, succeed } from '../../testing/client.ts';
import { Relative, refusalIn } from '../../testing/family.ts';
import { familyWithPast, pastOf } from '../../testing/family-past.ts';
import { host, inTime } from '../../testing/host.ts';
import { IMPORT_KEPT_MS } from './imports.ts';

const example = () =>
  JSON.parse(readFileSync(new URL('../../../../fixtures/families/format-1.json', import.meta.url), 'utf8'));

const start = (url, { games, ...family }, more = {}) =>
  request(url, IMPORTS_PATH, null, { family, games: games.length, member: family.members[0].id, ...more });
const send = (url, { id, token }, from, games) => request(url, familyPath(id, 'import'), token, { from, games });

test('a family moves to another server with all its past and none of its secrets', async () => {
  const old = await calling();
  const { ada, ben, cy } = await familyWithPast(old.url);
  const phone = await old.subscribe(old.url);
  await ben.do('calls', { device: phone.device });
  const unfinished = await ada.play([ben]);
  const waiting = await ben.newDevice();
  const { link } = await ada.do('replace-link');
  const { tag, night } = await ada.look();
  const file = await succeed(ben.get('export'));
  const tokens = [ada.token, ben.token, cy.token, waiting.token, ...unfinished.tokens, night.calendar.split('/')[2]];
  const secrets = [...tokens, ...tokens.map(keyOf), ada.id, link.slice(26), tag, unfinished.id, phone.device];
  expect(secrets.filter((secret) => JSON.stringify(file).includes(secret))).toEqual([]);
  expect(Object.keys(file)).toEqual(Object.keys(example()));
  expect(await refusalIn(cy.get('export'))).toBe('401 bad-token');

  const { url } = await host({ passphrase: 'blue kettle', clock: old.clock });
  expect(await refusalIn(start(url, file))).toMatch(/bad-passphrase/);
  const asked = { passphrase: 'blue kettle', member: ben.member };
  expect(await refusalIn(start(url, file, { ...asked, member: cy.member }))).toBe('404 no-such-member');
  const newBen = new Relative(url, await succeed(start(url, file, asked)));
  await succeed(send(url, newBen, 0, file.games));
  expect(await pastOf(newBen)).toEqual(await pastOf(ada));
  const moved = await newBen.look();
  expect(moved.games.map(({ struck, corrected }) => `${struck} ${corrected}`).sort()).toEqual([
    'false false',
    'false true',
    'true false',
  ]);
  expect(moved.members.filter((each) => each.organiser || each.hasDevice)).toMatchObject([{ name: 'Ben' }]);
  expect(moved.night).toEqual({ ...night, calendar: expect.not.stringContaining(night.calendar) });
  expect(moved.night.next[0].coming).toEqual([ben.member]);
  expect((await fetch(`${url}/${moved.night.calendar}`)).status).toBe(200);
  expect((await succeed(newBen.get('export'))).games).toEqual(file.games);

  const newAda = await new Relative(url, { ...newBen, member: ada.member }).newDevice();
  await newBen.do('approve', { request: (await newBen.look()).deviceRequests[0].id });
  await succeed((await newAda.play([newBen])).post('end', 0));
  expect((await newAda.look()).gameCount).toBe(4);
});

test('repeats through two servers make one family, and an import that is left makes none', async () => {
  const { url, folder, clock, store } = await host();
  const other = await host({ folder, clock });
  const file = example();
  const asked = { requestId: randomUUID() };
  const [first, again] = await Promise.all([url, other.url].map((each) => succeed(start(each, file, asked))));
  expect(again).toEqual(first);
  const ada = new Relative(url, first);
  await Promise.all([url, other.url].map((each) => succeed(send(each, ada, 0, file.games.slice(0, 1)))));
  expect([await refusalIn(ada.get()), await refusalIn(ada.get('invitation'))]).toEqual(
    Array(2).fill('404 no-such-family'),
  );
  expect(await refusalIn(send(url, ada, 2, file.games.slice(2)))).toBe('400 bad-request');
  expect(await refusalIn(send(url, { ...ada, token: 'x' }, 1, file.games.slice(1)))).toBe('401 bad-token');
  expect(await succeed(start(other.url, file, asked))).toEqual({ ...first, received: 1 });
  for (const each of [url, other.url]) expect(await succeed(send(each, ada, 0, file.games))).toEqual({ received: 3 });
  expect(await succeed(start(url, file, asked))).toEqual({ ...first, received: 3 });

  const left = await succeed(start(url, file));
  await succeed(send(url, left, 0, file.games.slice(0, 2)));
  await inTime(clock, IMPORT_KEPT_MS, () => store.listOwners('family/', '', 9)).toEqual([`family/${ada.id}`]);
  expect(await refusalIn(send(url, left, 2, file.games.slice(2)))).toBe('404 no-such-import');
  expect((await ada.look()).standings.map(({ name, played, won }) => `${name} ${played} ${won}`).sort()).toEqual([
    '=Gran 1 1',
    'Ada 2 0.5',
    'Ben 2 0.5',
    'Cy 1 0',
  ]);
});

test('a family with many pages of games comes out as it went in', async () => {
  const { url } = await host();
  const file = example();
  const [first] = file.games;
  file.games = Array.from({ length: 430 }, (_, n) => ({ ...first, id: first.id.slice(0, -3) + (100 + n) }));
  const ada = new Relative(url, await succeed(start(url, file)));
  for (const from of [0, 200, 400]) await succeed(send(url, ada, from, file.games.slice(from, from + 200)));
  expect((await succeed(ada.get('export'))).games).toMatchObject(file.games);
  expect((await ada.look()).standings[0]).toMatchObject({ played: 430, bestStreak: 430 });
});

test('a file that has been tampered with is refused, with the place of the fault', async () => {
  const { url } = await host();
  const table = (file) => file.games.find(({ corrected }) => corrected);
  const crowd = (count) =>
    Array.from({ length: count }, (_, n) => ({
      id: `m${`${n}`.padStart(11, '0')}`,
      name: `${n}`,
      organiser: false,
      removed: false,
    }));
  const faults = [
    [(file) => (file.kind = 'potluck-score-pad'), /not a family's/],
    [(file) => (file.format = 2), /has format 2/],
    [(file) => (file.members = crowd(101)), /100 members/],
    [(file) => (file.games.length = FILE_LIMITS.games + 1), /20000 games/],
    [(file) => (file.members[1].id = '__proto__'), /"members.1.id" cannot be/],
    [(file) => (file.members[1].name = 'ADA'), /same name/],
    [(file) => (file.timeZone = 'Mars'), /no time zone/],
    [(file) => (file.rules.sixes = { chips: -1 }), /chips/],
    [(file) => (file.night.start = 'Friday'), /There is no "Friday"/],
    [(file) => file.games.reverse(), /Game 2: It is repeated, or out of order/],
    [(file) => (file.games[0].seats[0].score += 1), /Game 1: The figures of seat 0/],
    [(file) => (file.games[0].seats[0].member = 'm00000000000'), /Game 1: .*no such member/],
    [(file) => (file.games[0].year = 1), /Game 1: .*"year"/],
    [(file) => (file.games[0].pad = null), /Game 1: It has no "record" or "pad"/],
    [(file) => (table(file).corrected = false), /not marked "corrected"/],
    [(file) => (table(file).seats[0].score = 0.5), /whole numbers/],
    [(file) => table(file).record.log.splice(2, 1), /Game \d, entry 3: /],
    [(file) => table(file).record.log.pop(), /stops before the end/],
  ];
  for (const [spoil, why] of faults) {
    const file = example();
    spoil(file);
    const started = await start(url, file);
    const { status, body } = started.status === 200 ? await send(url, started.body, 0, file.games) : started;
    expect([status < 500, body.error?.message]).toEqual([true, expect.stringMatching(why)]);
  }
});
