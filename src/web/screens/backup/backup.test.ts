import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { browserFixture, exampleGame, fillDatabase, openTab, stubBrowser } from '../../testing/history.ts';
import { kindOf } from '../files/file-kind.ts';

afterEach(() => vi.restoreAllMocks());

const FIXTURES = ['0.1.0', 'drafts-format-1', 'family-format-1', 'own-rules-format-2', 'passphrase-format-1'];
const LIVED_IN = Object.assign({}, ...FIXTURES.map(browserFixture));
const EXAMPLE = readFileSync('fixtures/backups/format-1.json', 'utf8');
const { review } = browserFixture('history-database-1').reviews[0];

const stored = (values, format = 1) =>
  Object.fromEntries(Object.entries(values).map(([key, data]) => [`potluck:${key}`, JSON.stringify({ format, data })]));

/** The browser that the page's code sees from now on. */
async function device(items = {}, games = []) {
  const browser = stubBrowser();
  Object.assign(browser.items, items);
  for (const game of games) browser.finish(game);
  const tab = await openTab();
  await tab.moveWaitingGames();
  await import('../../../pad/testing/pads.ts');
  const { makeBackup } = await import('./make-backup.ts');
  const { readBackup } = await import('./read-backup.ts');
  const { importBackup } = await import('./import-backup.ts');
  return {
    ...browser,
    ...tab,
    data: (key) => JSON.parse(browser.items[`potluck:${key}`] ?? '{}').data,
    backUp: async () => (await makeBackup()).file.text(),
    bringIn: async (text) => importBackup(await readBackup(text), 'backup.json'),
  };
}

const fileOf = async (items, games) => (await device(items, games)).backUp();

test('a new device gets all that a browser holds, but for what is bound to the old one, and only once', async () => {
  const bound = stored({ 'game/bb662977a07e/tab': 'ab', 'carried/x': 'y' });
  const calls = { secret: 'of the subscription', declinedAt: 5, quiet: { from: 22, to: 7 } };
  const damaged = { 'potluck:pad/torn': '{"format":3,"da', 'potluck-unreadable:old': '?' };
  const old = await device({ ...LIVED_IN, ...bound, ...damaged, ...stored({ calls, 'not-yet-invented': [1] }) });
  await old.keepReview({ id: 'd0ac21cd00ff', seat: 0, review });
  const [file, games] = [await old.backUp(), await old.reviewedGames(9)];
  expect(kindOf(Buffer.from(file).subarray(0, 100))).toBe('backup');
  expect(file).not.toContain(calls.secret);

  const fresh = await device();
  const { preferences } = await import('../../data/preferences.ts');
  expect(await fresh.bringIn(file)).toEqual({ games: 1, changed: true });
  expect(preferences.value.name).toBe('Zoë');
  expect(await fresh.reviewedGames(9)).toEqual(games);
  for (const [name, text] of Object.entries(LIVED_IN)) {
    if (!/^potluck:(pad|finished)\//.test(name)) expect(fresh.items[name], name).toBe(text);
  }
  expect(fresh.data('pad/1k3j9x0b7qw2ma').pad.names).toEqual(['Amina', 'José', 'Әлия']);
  expect([fresh.data('not-yet-invented'), fresh.data('calls').quiet]).toEqual([[1], calls.quiet]);
  expect(fresh.items).toMatchObject({
    'potluck-unreadable:pad/torn': '{"format":3,"da',
    'potluck-unreadable:old': '?',
  });
  expect(Object.keys(bound).filter((name) => name in fresh.items)).toEqual([]);

  const after = { ...fresh.items };
  expect(await fresh.bringIn(file)).toEqual({ games: 0, changed: false });
  expect(await fresh.bringIn(await fresh.backUp())).toEqual({ games: 0, changed: false });
  expect({ ...fresh.items }).toEqual(after);
});

test('games that the database would not take are backed up, and so is one that is damaged', async () => {
  const full = fillDatabase('games');
  const file = await fileOf(stored({ 'finished/torn': { id: 'torn' } }), [exampleGame('a')]);
  full.mockRestore();
  const fresh = await device();
  expect((await fresh.bringIn(file)).games).toBe(1);
  expect(fresh.items['potluck-unreadable:finished/torn']).toContain('torn');
});

test('a finished game keeps all that is known of it', async () => {
  const game = exampleGame('whole', { bots: [null, 'casual'], botsVersion: 3, helped: true, practice: true });
  const file = await fileOf({}, [game]);
  const fresh = await device();
  await fresh.bringIn(file);
  expect(await fresh.finishedGame('whole')).toEqual(game);
});

test('the first format still imports', async () => {
  const fresh = await device();
  await fresh.bringIn(EXAMPLE);
  expect(await fresh.reviewedGames(9)).toMatchObject([{ id: '5e1f0c9a77b2', review }]);
  expect(fresh.data('family/7c1kq0w3m9zs5hv2xd8e4rtbny/token')).toBe('q4n8w2kd7xc5m1vz9e3hr6ts0byg8j2p5f7a4d1c');
});

test('the puzzles solved on two devices add up, and show at once', async () => {
  const file = await fileOf(browserFixture('puzzles-format-1'));
  const solved = { solved: true, misses: 0, at: 1 };
  const ours = await device(stored({ puzzles: { 'own-0b7c1de2a4': solved, other: solved } }));
  const { puzzleResults } = await import('../../data/puzzle-results.ts');
  await ours.bringIn(file);
  expect(puzzleResults.value).toMatchObject({
    '4995a9125e': { solved: true },
    'own-0b7c1de2a4': solved,
    other: solved,
  });
  expect((await ours.bringIn(file)).changed).toBe(false);
});

test('daily results add up, and a first try that was made or begun here stands', async () => {
  const [day, begun] = ['daily/sixes/2026-12-20', 'game/daily-sixes-2026-12-22/log/'];
  const page = [[{ type: 'created' }]];
  const rooms = { [`${begun}0`]: page, [`${begun}1`]: page, 'game/daily-sixes-2026-12-23/log/0': page };
  const file = await fileOf({ ...browserFixture('daily-format-1'), ...stored(rooms) });
  const own = { game: 'sixes', date: '2026-12-20', bots: 1, score: 3, cardsLeft: 2, place: 4, moves: [] };
  const ours = await device(stored({ [day]: own, [`${begun}0`]: [[{ type: 'created', seed: 'own' }]] }));
  await ours.bringIn(file);
  expect([ours.data(day), ours.data('daily/ten-pennies/2026-12-21').score]).toEqual([own, 30]);
  expect(
    Object.keys(localStorage)
      .filter((key) => key.includes('/log/'))
      .sort(),
  ).toEqual([`potluck:${begun}0`, 'potluck:game/daily-sixes-2026-12-23/log/0']);
  expect((await ours.bringIn(file)).changed).toBe(false);
});

const bookmark = (id, changes = {}) => ({ id, game: 'sixes', others: [], seenAt: 1, ...changes });

test('what a device has of its own stands', async () => {
  const sets = (...all) => ({ 'own-rules/sixes': { sets: all.map(([name, chips]) => ({ name, rules: { chips } })) } });
  const file = await fileOf({
    ...stored({
      preferences: { name: 'Ben', theme: 'dark' },
      passphrase: 'theirs',
      'game/seated/token': 'theirs',
      'game/seated/deal': {},
      'game/watched/token': 'theirs',
      'bookmark/watched': bookmark('watched', { seat: 2 }),
      'family/f/token': 'theirs',
      'family/g/request': {},
      'hand-only': ['a', 'b'],
    }),
    ...stored(sets(['Gran’s', 7], ['Long', 30], ['Same', 9]), 2),
  });
  const ours = await device({
    ...stored({
      preferences: { name: 'Ada', theme: 'auto' },
      passphrase: 'ours',
      'game/seated/token': 'ours',
      'bookmark/watched': bookmark('watched', { seat: null }),
      'family/f/token': 'ours',
      'family/g/token': 'ours',
      'hand-only': ['b', 'c'],
    }),
    ...stored(sets(['Gran’s', 5], ['Same', 9]), 2),
  });
  await ours.bringIn(file);
  expect((await ours.bringIn(file)).changed).toBe(false);
  expect(ours.data('preferences')).toEqual({ name: 'Ada', theme: 'dark' });
  expect(['passphrase', 'game/seated/token', 'family/f/token'].map(ours.data)).toEqual(['ours', 'ours', 'ours']);
  expect(['game/seated/deal', 'family/g/request'].map(ours.data)).toEqual([undefined, undefined]);
  expect([ours.data('game/watched/token'), ours.data('bookmark/watched').seat]).toEqual(['theirs', 2]);
  expect(ours.data('hand-only')).toEqual(['b', 'c', 'a']);
  expect(ours.data('own-rules/sixes').sets.map(({ name }) => name)).toEqual(['Gran’s', 'Same', 'Gran’s 2', 'Long']);
});

const inPlay = (moves) =>
  stored({ 'bookmark/g': bookmark('g'), 'game/g/log/0': [...moves].map((text) => [{ type: 'entry', text }]) });

const playsOn = ({ items, data }) =>
  Object.keys(items)
    .flatMap((name) => /bookmark\/(.*)/.exec(name)?.[1] ?? [])
    .map((id) => data(`game/${data(`bookmark/${id}`).id}/log/0`).map(([{ text }]) => text))
    .map((moves) => moves.join(''));

test.each([
  ['ab', 'abc', ['abc']],
  ['abc', 'ab', ['abc']],
  ['abx', 'abyz', ['abx', 'abyz']],
])('a game at %s here and at %s in the file leaves %j, on both devices', async (here, there, left) => {
  const file = await fileOf(inPlay(there));
  const ours = await device(inPlay(here));
  await ours.bringIn(file);
  await ours.bringIn(file);
  expect(playsOn(ours)).toEqual(left);
  const back = await ours.backUp();
  const theirs = await device(inPlay(there));
  await theirs.bringIn(back);
  expect(playsOn(theirs).sort()).toEqual(left);
});

test('a game that was finished here does not come back, and one that ended in two ways is kept twice', async () => {
  const { record } = exampleGame('g');
  const stopped = exampleGame('g', { record: { ...record, log: record.log.slice(0, 5) } });
  const [unfinished, other] = [await fileOf(inPlay('ab')), await fileOf({}, [stopped])];
  const ours = await device({}, [exampleGame('g')]);
  expect((await ours.bringIn(unfinished)).changed).toBe(false);
  expect([(await ours.bringIn(other)).games, (await ours.bringIn(other)).games]).toEqual([1, 0]);
  const back = await ours.backUp();
  expect((await (await device({}, [stopped])).bringIn(back)).games).toBe(1);
});

test('a family’s pad keeps its undo history, and not the name of the other device’s copy', async () => {
  const saved = browserFixture('pad-format-3');
  saved.data.undos = [{ act: { kind: 'stop' }, at: 2, removed: 1, added: [] }];
  const { undos, editor, pad } = saved.data;
  const [name, text] = [`potluck:pad/${pad.id}`, JSON.stringify(saved)];
  const file = await fileOf({ [name]: text });
  const fresh = await device();
  await fresh.bringIn(file);
  expect(editor).toBeDefined();
  expect(JSON.parse(fresh.items[name]).data).toMatchObject({ undos });
  expect(JSON.parse(fresh.items[name]).data.editor).toBeUndefined();
});

const changed = (change) => {
  const file = JSON.parse(EXAMPLE);
  change(file);
  return JSON.stringify(file);
};

test('a bad file is refused with its cause, and changes nothing', async () => {
  const ours = await device();
  for (const [text, code, details = {}] of [
    ['', 'empty-file'],
    [EXAMPLE.slice(0, -40), 'bad-json'],
    ['[]', 'wrong-kind', { seems: 'json' }],
    [readFileSync('fixtures/score-pad/format-1.json'), 'wrong-kind', { seems: 'pad' }],
    [readFileSync('fixtures/families/format-1.json'), 'wrong-kind', { seems: 'family' }],
    [{ length: 201 * 2 ** 20 }, 'too-large'],
    [changed((file) => (file.format = 2)), 'backup-format'],
    [changed((file) => delete file.history), 'bad-backup', { part: 'history' }],
    [changed((file) => file.history[0].record.log.reverse()), 'bad-backup', { part: 'history[0]' }],
    [changed((file) => (file.history[0].seats = [7])), 'bad-backup', { part: 'history[0]' }],
    [changed((file) => (file.values['pad/x'] = { format: 3, data: {} })), 'bad-backup', { part: '"pad/x"' }],
    [changed((file) => (file.values['bookmark/x'] = { format: 1, data: 4 })), 'bad-backup', { part: '"bookmark/x"' }],
  ]) {
    await expect(ours.bringIn(text)).rejects.toMatchObject({ code, details });
  }
  expect([Object.keys(ours.items), await ours.allSummaries()]).toEqual([[], []]);
});

test.each([
  ['localStorage', ({ limits }) => (limits.room = 600)],
  ['the database', () => fillDatabase('reviews')],
])('nothing is imported if %s runs out of room part of the way', async (_, fill) => {
  const before = stored({ preferences: { theme: 'dark' } });
  const ours = await device(before);
  fill(ours);
  await expect(ours.bringIn(EXAMPLE)).rejects.toMatchObject({ code: 'storage-full' });
  expect([{ ...ours.items }, await ours.allSummaries()]).toEqual([before, []]);
});
