import { copyFileSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../index.ts';
import { example, potluck, readJson, scratch, start, widest } from '../../testing/potluck.ts';

const NEW_GAME = 'play ten-pennies --seed 1';
/** A terminal asks only about cards that are worth it. */
const FIRST_CARD_WANTED = 'play ten-pennies --seed 8';
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
const logIn = (folder, name) => readJson(join(folder, name)).log;

describe('a game is saved, with status 0', () => {
  test.each([
    ['at quit, though the input stays open', (game) => game.type('quit'), false],
    ['at the end of input', (game) => game.child.stdin.end(), false],
    ['on SIGINT', (game) => game.child.kill('SIGINT'), false],
    ['on SIGTERM', (game) => game.child.kill('SIGTERM'), false],
    ['on SIGHUP', (game) => game.child.kill('SIGHUP'), false],
    ['on Ctrl-C in a terminal', (game) => game.child.stdin.write('dis\x03'), true],
    ['on Ctrl-D in a terminal', (game) => game.child.stdin.write('\x04'), true],
  ])('%s', async (_, leave, terminal) => {
    const cwd = scratch();
    const game = start(FIRST_CARD_WANTED, { cwd, terminal });
    await game.until(/Buy .*> /);
    game.type('y');
    await game.until(/You bought[\s\S]*> /);
    leave(game);
    const { status, stdout, stderr } = await game.done;
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain('potluck play --resume ten-pennies.json');
    expect(logIn(cwd, 'ten-pennies.json').at(-1)).toBe('0 buy');
  });

  test('after fewer questions in a terminal than through a pipe', async () => {
    const firstPrompt = async (terminal) => {
      const game = start(NEW_GAME, { cwd: scratch(), terminal });
      const screen = await game.until(/(Buy|Your move) .*> /);
      game.type('quit');
      expect((await game.done).status).toBe(0);
      return /(Buy|Your move) .*> /.exec(screen)[1];
    };
    expect([await firstPrompt(false), await firstPrompt(true)]).toEqual(['Buy', 'Your move']);
  });

  test('when nobody reads the output', async () => {
    const cwd = scratch();
    const game = start(NEW_GAME, { cwd });
    await game.until(/> $/);
    game.child.stdout.destroy();
    game.type('y');
    expect(await game.done).toMatchObject({ status: 0, stderr: '' });
    expect(logIn(cwd, 'ten-pennies.json')).toContain('0 buy');
  });

  test('on SIGINT while an exec: bot thinks', async () => {
    const cwd = scratch();
    const game = start(['play', 'sixes', '--seed', '1', '--bots', 'exec:sleep 600', '--timeout', '600'], { cwd });
    await game.until(/"hint"/);
    game.child.kill('SIGINT');
    expect(await game.done).toMatchObject({ status: 0, stderr: '' });
    expect(logIn(cwd, 'sixes.json')).toHaveLength(1);
  });
});

test('a game that an exec: bot breaks off is saved, with status 1', async () => {
  const cwd = scratch();
  const { status, stderr } = await potluck(['play', 'sixes', '--seed', '1', '--bots', 'exec:exit 3'], { cwd });
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('The bot in seat 1 (exec:exit 3) exited'),
  });
  expect(replay(readJson(join(cwd, 'sixes.json'))).toMove).toBe(1);
});

test('the command that it prints plays on as if there had been no break', async () => {
  const [broken, unbroken] = [scratch(), scratch()];
  const args = `${NEW_GAME} --bots random --seat 2`;
  await potluck(args, { cwd: unbroken, input: 'n\n'.repeat(12) });
  const { stdout } = await potluck(args, { cwd: broken });
  await potluck(/potluck (play --resume .*)/.exec(stdout)[1], { cwd: broken, input: 'n\n'.repeat(12) });
  expect(logIn(broken, 'ten-pennies-2.json')).toEqual(logIn(unbroken, 'ten-pennies.json'));
  expect(logIn(broken, 'ten-pennies-2.json').length).toBeGreaterThan(logIn(broken, 'ten-pennies.json').length);
});

describe('no file is lost', () => {
  test('by a new game, a save under a name that is taken, or a link to nowhere', async () => {
    const cwd = scratch();
    for (const name of ['ten-pennies.json', 'My notes.txt']) writeFileSync(join(cwd, name), 'mine');
    symlinkSync('elsewhere.json', join(cwd, 'ten-pennies-2.json'));
    const { stdout } = await potluck(NEW_GAME, { cwd, input: 'save\nsave "My notes.txt"\ny\n' });
    expect(stdout.match(/(?<=Saved as ).*?\.(json|txt)/g)).toEqual([
      'ten-pennies-3.json',
      'My notes-2.txt',
      'My notes-2.txt',
    ]);
    expect(stdout).toContain("--resume 'My notes-2.txt'");
    for (const name of ['ten-pennies.json', 'My notes.txt']) expect(readFileSync(join(cwd, name), 'utf8')).toBe('mine');
    expect(readdirSync(cwd)).toHaveLength(5);
  });

  test('when someone changes the saved file during the game', async () => {
    const cwd = scratch();
    const game = start(`${NEW_GAME} --save game.json`, { cwd });
    await game.until(/> $/);
    writeFileSync(join(cwd, 'game.json'), 'mine');
    game.type('quit');
    await game.done;
    expect(filesIn(cwd)).toEqual({ 'game.json': 'mine', 'game-2.json': expect.stringContaining('"log"') });
  });

  test('by resuming, which writes nothing if nothing was played', async () => {
    const cwd = scratch();
    copyFileSync(example('ten-pennies-first-turn'), join(cwd, 'old.json'));
    copyFileSync(example('sixes'), join(cwd, 'over.json'));
    const before = filesIn(cwd);
    await potluck('play --resume old.json --seat 2', { cwd });
    expect((await potluck('play --resume over.json', { cwd })).stdout).toContain('Seat 3 won with 23 chips');
    expect(filesIn(cwd)).toEqual(before);
    await potluck('play ten-pennies --resume old.json --seat 2', { cwd, input: 'ok\n' });
    expect(filesIn(cwd)).toEqual({ ...before, 'old-2.json': expect.any(String) });
    expect(logIn(cwd, 'old-2.json').slice(0, logIn(cwd, 'old.json').length)).toEqual(logIn(cwd, 'old.json'));
  });

  test('by --save naming the resumed file, which is only ever added to', async () => {
    const cwd = scratch();
    const inPlace = (input) => potluck('play --resume game.json --save ./game.json', { cwd, input });
    await potluck(`${NEW_GAME} --save game.json`, { cwd });
    await inPlace('y\n');
    expect(readdirSync(cwd)).toEqual(['game.json']);
    expect(logIn(cwd, 'game.json').at(-1)).toBe('0 buy');

    await inPlace('undo\nn\n');
    expect(logIn(cwd, 'game.json').at(-1)).toBe('0 buy');
    expect(logIn(cwd, 'game-2.json')).toContain('0 decline');

    const annotated = JSON.stringify({ ...readJson(join(cwd, 'game.json')), note: 'Christmas' });
    writeFileSync(join(cwd, 'game.json'), annotated);
    await inPlace('ok\n');
    expect(filesIn(cwd)).toMatchObject({ 'game.json': annotated, 'game-3.json': expect.any(String) });
  });

  test.each([
    ['play sixes --save bad.json', 2, 'already there'],
    ['play --resume old.json --save bad.json', 2, 'already there'],
    ['play --resume bad.json', 1, 'bad.json: entry 2: '],
    ['play --resume missing.json', 1, 'no such file'],
    ['play ten-pennies --resume old.json', 2, 'is a game of sixes'],
    ['play --resume old.json --players 3', 2, 'cannot be used with --resume'],
    ['play --resume old.json --seat 5', 2, 'seats are 0 to 4'],
    ['play sixes --save no/such/folder.json', 1, 'Cannot save the game'],
    ['play --resume old.json --before 999', 2, 'has no entry 999'],
    ['play sixes --before 3', 2, 'needs --resume'],
    ['play', 2, 'Name a game'],
  ])('by a call that is refused: %s', async (args, status, words) => {
    const cwd = scratch();
    copyFileSync(example('sixes-unfinished'), join(cwd, 'old.json'));
    copyFileSync(example('bad-sixes-pass-when-able'), join(cwd, 'bad.json'));
    const before = filesIn(cwd);
    expect(await potluck(args, { cwd })).toEqual({ status, stdout: '', stderr: expect.stringContaining(words) });
    expect(filesIn(cwd)).toEqual(before);
  });
});

test('names in a record are kept, but cannot send codes to the terminal or spoil the table', async () => {
  const cwd = scratch();
  const names = ['\x1b]0;title\x07', '\x9b2J\r\n', 'Me', 'You', 'Wolfeschlegelsteinhausenbergerdorff'];
  writeFileSync(join(cwd, 'old.json'), JSON.stringify({ ...readJson(example('sixes-unfinished')), names }));
  const { stdout } = await potluck('play --resume old.json --seat 2 --seed 1', { cwd, input: 'scores\nok\n' });
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(stdout).toContain('You (3)');
  expect(widest(stdout)).toBeLessThanOrEqual(80);
  expect(readJson(join(cwd, 'old-2.json')).names).toEqual(names);
});
