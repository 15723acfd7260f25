import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  CODE_DIGITS,
  CODE_MINUTES,
  type FamilyOnTelevision,
  familyCodePath,
  putOutPath,
  TELEVISION_PATH,
  TELEVISIONS_A_FAMILY,
  tableCodePath,
} from '../../family/television.ts';
import { tablePath } from '../../room/wire.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { request, succeed } from '../testing/client.ts';
import { found, type Relative, refusalIn, threeRelatives } from '../testing/family.ts';
import { eventually, host, inTime } from '../testing/host.ts';
import { CODE_OWNER } from './codes.ts';
import { REVIEW_MS, TELEVISION_OWNER } from './family-televisions.ts';
import { EVENING_MS } from './shown-table.ts';

const MINUTE = 60_000;

const join = (url: string, code: string, more = {}) => request(url, TELEVISION_PATH, null, { code, ...more });
const look = (url: string, token: string) => request<FamilyOnTelevision>(url, TELEVISION_PATH, token);
const familyCode = async ({ url, id, token }: Relative): Promise<string> =>
  (await succeed(request(url, familyCodePath(id), token, {}))).code;
const televisionOf = async (member: Relative): Promise<string> =>
  (await succeed(join(member.url, await familyCode(member)))).token;

async function tableAt(url: string) {
  const { id } = await succeed(request(url, 'api/tables', null, { game: 'sixes', players: 3, name: 'Ada' }));
  return { id, newCode: async () => (await succeed(request(url, tableCodePath(id), null, {}))).code };
}

test('a code leads one television to its table, through any server, and again if the answer was lost', async () => {
  const first = await host();
  const second = await host({ folder: first.folder, clock: first.clock });
  const { id, newCode } = await tableAt(first.url);
  const code = await newCode();
  const asked = { requestId: 'a'.repeat(32) };
  expect(await succeed(join(second.url, code, asked))).toEqual({ table: id });
  expect(await succeed(join(first.url, code, asked))).toEqual({ table: id });
  expect(await refusalIn(join(first.url, code))).toBe('404 bad-code');

  const raced = await newCode();
  const answers = await Promise.all([first, second, first, second].map(({ url }) => join(url, raced)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
  expect((await join(first.url, '12345')).body.error?.message).toMatch(/9 digits/);
  expect(await refusalIn(request(first.url, tableCodePath('x'.repeat(26)), null, {}))).toBe('404 no-such-table');
});

test('a code expires, and is deleted', async () => {
  const { url, clock, store } = await host();
  const { newCode } = await tableAt(url);
  const [early, late] = [await newCode(), await newCode()];
  clock.skip(CODE_MINUTES * MINUTE - 1);
  await succeed(join(url, early));
  clock.skip(1);
  expect(await refusalIn(join(url, late))).toBe('404 bad-code');
  await inTime(clock, MINUTE, () => store.listDocuments({ owner: CODE_OWNER, limit: 9 })).toEqual([]);
});

test('in the life of a code, the limits allow only the tries and the odds that the manual states', async () => {
  const { url, clock } = await host({ limits: DEFAULT_LIMITS, trustProxy: 'loopback' });
  /** Sends tries together, and counts those that were looked up. */
  async function allowed(addresses: string[]): Promise<number> {
    const body = JSON.stringify({ code: '0'.repeat(CODE_DIGITS) });
    const tries = addresses.map(async (address) => {
      const init = { method: 'POST', body, headers: { 'x-forwarded-for': address } };
      return (await (await fetch(`${url}/${TELEVISION_PATH}`, init)).json()).error.code;
    });
    return (await Promise.all(tries)).filter((code) => code !== 'too-fast').length;
  }
  const manual = readFileSync('docs/programmers/television.md', 'utf8');
  const one = Array(15).fill('192.0.2.1');
  const many = Array.from({ length: 210 }, (_, last) => `198.51.100.${last}`);
  for (const addresses of [one, many]) {
    clock.skip(MINUTE);
    const atOnce = await allowed(addresses);
    clock.skip(MINUTE / 10);
    const aMinute = 10 * (await allowed(addresses.slice(0, 30)));
    const tries = atOnce + CODE_MINUTES * aMinute;
    const odds = Number((10 ** CODE_DIGITS / tries).toPrecision(2));
    expect(odds).toBeGreaterThan(400_000);
    expect(manual).toContain(`| ${aMinute} | ${tries.toLocaleString('en')} | 1 in ${odds.toLocaleString('en')} |`);
  }
});

test("a family's television follows the game in the room, and learns no link, token or hand", async () => {
  const server = await host();
  const [ada, ben] = await threeRelatives(server.url);
  const joined = await succeed(join(server.url, await familyCode(ben)));
  const received: unknown[] = [joined];
  async function shown(url = server.url) {
    const family = await succeed(look(url, joined.token));
    const table = family.table && (await succeed(request(url, `${tablePath(family.table)}?events=true`)));
    expect(table?.view?.hand ?? []).toEqual([]);
    received.push(family, table);
    return family;
  }
  expect(await shown()).toEqual({ name: 'The Okafors', table: null, standings: [] });

  const party = await ada.play([ben]);
  const other = await ben.do('tables', { game: 'sixes', players: 3 });
  await succeed(request(server.url, tablePath(party.id), party.tokens[0]));
  await succeed(request(server.url, tablePath(other.id), other.token));
  expect((await shown()).table).toBe(party.id);
  await succeed(party.post('end', 0));
  await eventually(async () => (await shown()).standings.map(({ name }) => name).sort()).toEqual(['Ada', 'Ben']);
  expect((await shown()).table).toBe(other.id);

  const { url } = await server.restart(EVENING_MS);
  expect((await shown(url)).table).toBeNull();
  for (const secret of [ada.id, ada.token, ben.token, ...party.tokens]) {
    expect(JSON.stringify(received)).not.toContain(secret);
  }
  expect(await refusalIn(request(url, `api/families/${ada.id}`, joined.token))).toBe('401 bad-token');
  expect(await refusalIn(request(url, familyCodePath(ada.id), joined.token, {}))).toBe('401 bad-token');
});

test('an organiser puts televisions out, and voids the codes that are waiting', async () => {
  const { url } = await host();
  const [ada, ben] = await threeRelatives(url);
  const [token, waiting] = [await televisionOf(ben), await familyCode(ben)];
  expect(await refusalIn(request(url, putOutPath(ada.id), ben.token, {}))).toBe('403 not-organiser');
  await succeed(look(url, token));
  await succeed(request(url, putOutPath(ada.id), ada.token, {}));
  expect(await refusalIn(look(url, token))).toBe('401 bad-token');
  expect(await refusalIn(join(url, waiting))).toBe('404 bad-code');
  await succeed(look(url, await televisionOf(ben)));
});

test('a television goes with its member or its family, or to make room, and nothing of it is kept', async () => {
  const { url, clock, store } = await host();
  const [ada, ben] = await threeRelatives(url);
  const bens = await televisionOf(ben);
  await ada.do('remove-member', { member: ben.member });
  expect(await refusalIn(look(url, bens))).toBe('401 bad-token');

  const tokens: string[] = [];
  while (tokens.length <= TELEVISIONS_A_FAMILY) tokens.push(await televisionOf(ada));
  expect(await refusalIn(look(url, tokens[0]))).toBe('401 bad-token');
  await succeed(look(url, tokens[1]));

  const staying = await televisionOf(await found(url));
  await ada.do('delete');
  const kept = () => store.listDocuments({ owner: TELEVISION_OWNER, limit: 99 });
  await inTime(clock, REVIEW_MS, kept).toHaveLength(1);
  expect(JSON.stringify(await kept())).not.toContain(staying);
  await succeed(look(url, staying));
});

test('the short address leads to the page, however a remote spells it', async () => {
  const { url } = await host();
  for (const path of ['tv', 'TV', 'tv/']) {
    const { headers } = await fetch(`${url}/${path}`, { redirect: 'manual' });
    expect(new URL(headers.get('location') as string, `${url}/${path}`).href).toBe(`${url}/#/tv`);
  }
});
