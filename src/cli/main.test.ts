import { expect, test } from 'vitest';
import { findGame, GAME_IDS } from '../games/index.ts';
import { inProject, potluck, potluckJson, readJson, widest } from './testing/potluck.ts';

test('--version gives the version of the package', async () => {
  const { version } = readJson(inProject('package.json'));
  expect(await potluck('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('--help lists every command', async () => {
  const { status, stdout } = await potluck('--help');
  expect(status).toBe(0);
  for (const name of ['play', 'replay', 'verify', 'review', 'simulate', 'arena', 'serve', 'migrate', 'backup']) {
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  }
});

test.each(['play', 'simulate', 'arena'])('the help for %s lists every house rule and preset', async (command) => {
  const { status, stdout } = await potluck([command, '--help']);
  expect(status).toBe(0);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
  for (const { houseRules, presets } of GAME_IDS.map(findGame)) {
    for (const name of Object.keys(houseRules)) expect(stdout).toContain(`\n  ${name} `);
    for (const { id } of presets) expect(stdout).toContain(`--preset ${id}`);
  }
});

test('with no command, it shows the help as a wrong call', async () => {
  expect(await potluck([])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('Usage: potluck') });
});

test.each([
  ['simulat sixes', 'wrong-call', 'Did you mean simulate?'],
  ['replay', 'wrong-call', "argument 'file'"],
  ['replay - -', 'wrong-call', 'only once'],
  ['simulate poker', 'unknown-game', 'ten-pennies and sixes'],
  ['simulate sixes sixes', 'wrong-call', 'Too many arguments'],
  ['simulate sixes --gmes 3', 'wrong-call', 'Did you mean --games?'],
  ['simulate sixes --games 0', 'wrong-call', 'whole number from 1'],
  ['simulate sixes --games 1.5', 'wrong-call', 'whole number'],
  ['simulate sixes --jobs -1', 'wrong-call', 'whole number'],
  ['simulate sixes --players 2', 'bad-players', '3 to 8'],
  ['simulate sixes --bots bot.js', 'wrong-call', 'like "exec:node bot.js"'],
  ['simulate sixes --bots causal', 'unknown-bot', 'Did you mean "casual"?'],
  ['simulate sixes --bots exec:', 'wrong-call', 'needs a command'],
  ['simulate sixes --bots random,casual', 'wrong-call', 'names 2 bots for 5 seats'],
  ['simulate sixes --players 4 --bots random,casual,random', 'wrong-call', 'names 3 bots for 4 seats'],
  ['simulate sixes --rules {chips:3}', 'bad-rules', 'JSON object'],
  ['simulate sixes --rules {"chps":3}', 'unknown-rule', 'Did you mean "chips"?'],
  ['simulate sixes --preset quick', 'unknown-preset', 'cinquillo and sevens'],
  ['simulate ten-pennies --players 8 --rules {"decks":1}', 'too-few-cards', 'Add a deck'],
  ['arena sixes --bot casual', 'wrong-call', '--against'],
])('%s is a wrong call', async (args, code, words) => {
  const { status, json, stderr } = await potluckJson(args);
  expect(status).toBe(2);
  expect(json).toEqual({ error: { entry: null, code, message: expect.stringContaining(words) } });
  expect(stderr).toContain(words);
});
