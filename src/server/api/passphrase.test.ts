import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../limits.ts';
import { request, startParty, succeed } from '../testing/client.ts';
import { host } from '../testing/host.ts';

const passphrase = "josé's blue kettle";

async function create(url, given) {
  const table = { game: 'sixes', players: 3, name: 'Ada', passphrase: given };
  const { status, body } = await request(url, 'api/tables', null, table);
  return `${status} ${body.error?.code ?? 'made'}`;
}

test('only the passphrase makes a table, however a phone types it', async () => {
  const { url, store } = await host({ passphrase: `${passphrase}\n` });
  for (const wrong of [undefined, null, '', ' ', "josé's blue", "jose's blue kettle", `${passphrase}s`]) {
    expect(await create(url, wrong)).toBe('401 bad-passphrase');
  }
  expect(await store.list('', 9)).toEqual([]);
  for (const right of [passphrase, 'José’s blue kettle ', "jose\u0301's  blue\u00a0kettle", "josé's ｂｌｕｅ kettle"]) {
    expect(await create(url, right)).toBe('200 made');
  }
});

test('joining and a rematch need none, and it is neither stored nor logged', async () => {
  const { url, store, logged } = await host({ passphrase });
  await create(url, 'green kettle');
  const party = await startParty(url, { passphrase });
  await succeed(party.post('end', 0));
  const { id } = await succeed(party.post('rematch', 1));
  const stored = await store.read([party.id, id].map((table) => ({ table, from: 0 })));
  expect(stored.map((log) => log.length > 0)).toEqual([true, true]);
  expect(JSON.stringify([stored, logged, await party.look(0)])).not.toMatch(/kettle|passphrase/);
});

test('past the limit of wrong guesses even the right one waits; asking and knowing cost nothing', async () => {
  const { url, clock } = await host({ passphrase, limits: { ...DEFAULT_LIMITS, guessesPerMinute: 2 } });
  for (const given of [undefined, passphrase, undefined, passphrase, passphrase]) {
    expect(await create(url, given)).toBe(given ? '200 made' : '401 bad-passphrase');
  }
  const answers = await Promise.all(['a', 'b', 'c'].map((guess) => create(url, guess)));
  expect(answers.sort()).toEqual(['401 bad-passphrase', '401 bad-passphrase', '429 too-fast']);
  expect(await create(url, passphrase)).toBe('429 too-fast');
  clock.skip(30_000);
  expect(await create(url, passphrase)).toBe('200 made');
});

test('a server without one ignores the field', async () => {
  expect(await create((await host()).url, 'anything')).toBe('200 made');
});
