import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { replay, resumeGame } from '../../index.ts';
import { example, outsider, potluck, readJson, scratch, start, widest } from '../testing/potluck.ts';

const PROMPT = /> $/;
// On a terminal the prompt is followed by a code that places the cursor.
const TERMINAL_PROMPT = /> (\p{Cc}\[\d+G)?$/u;

/** Types these lines through a pipe, and gives what was printed and what was saved. */
async function session(args, lines, options) {
  const cwd = scratch();
  const result = await potluck(args, { cwd, input: lines.map((line) => `${line}\n`).join(''), ...options });
  const [saved] = readdirSync(cwd);
  return { ...result, said: result.stdout.replace(/\s+/g, ' '), record: saved && readJson(join(cwd, saved)) };
}

const lastLine = (screen, label) => screen.match(new RegExp(`^  ${label} +(.*)$`, 'm'))?.[1];

describe('a whole game', () => {
  /** Answers each prompt from what is on the screen, as a person would. */
  async function playThrough(args, answer, options = {}) {
    const cwd = scratch();
    const game = start(args, { cwd, ...options });
    const prompt = options.terminal ? TERMINAL_PROMPT : PROMPT;
    for (let screen = await game.until(prompt); screen !== null; screen = await game.until(prompt)) {
      game.type(answer(stripVTControlCharacters(screen).replaceAll('\r', '')));
    }
    const { status, stdout, stderr } = await game.done;
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const record = readJson(join(cwd, readdirSync(cwd)[0]));
    const { over, winners } = replay(record);
    expect(over).toBe(true);
    const text = stripVTControlCharacters(stdout).replaceAll('\r', '');
    expect(text.split('Score sheet')[1]).toMatch(
      new RegExp(`${record.names[winners[0]].replace('Player', 'You')}.* (won|shared the win)`),
    );
    expect(widest(text)).toBeLessThanOrEqual(80);
    return { stdout, text, record };
  }

  test('of Ten Pennies with free discards and swaps, by its short cuts', async () => {
    const rules = '{"contracts":[[3],[3],[3]],"freeDiscard":true,"swapWilds":true,"twosWildFrom":1,"duplicates":true}';
    const { text } = await playThrough(
      `play ten-pennies --seed 2 --players 3 --bots casual --rules ${rules}`,
      (screen) => {
        if (screen.includes('for nothing? (y, b to buy it, or Enter')) return /Take (JK|\S+\*)/.test(screen) ? 'y' : '';
        if (screen.includes('Buy ')) return '';
        const [, command] =
          [
            ['Can swap', 'swap'],
            ['Can meld', 'm'],
            ['Can lay', 'l'],
          ].find(([row]) => lastLine(screen, row)) ?? [];
        return command ?? `d ${lastLine(screen, 'Your hand').slice(0, 2)}`;
      },
    );
    expect(text).toContain('Jokers and 2s are wild');
    expect(text.replace(/\s+/g, ' ')).toMatch(/ took \w\w/);
    expect(text.replace(/\s+/g, ' ')).toMatch(/You [^.]*swapped \w\w for \w\w in set \d/);
  });

  test('of Sixes, by its cards, through a pipe', async () => {
    const { stdout, record } = await playThrough(
      'play sixes --seed 1 --players 8 --seat 3 --rules {"deck":52}',
      (screen) => lastLine(screen, 'Playable').slice(0, 2).toLowerCase(),
    );
    expect(stdout).not.toContain('\x1b');
    expect(stdout).toContain('You could not play, and paid a chip.');
    expect(record).toMatchObject({ players: 8, rules: { deck: 52 }, names: { 3: 'Player' } });
  });

  test('of Ten Pennies, by short cuts, through a pipe', async () => {
    let offers = 0;
    const { record } = await playThrough('play ten-pennies --seed 1 --players 3 --bots casual', (screen) => {
      if (/Buy \S+\? .*$/.test(screen)) return ++offers % 5 === 0 ? 'y' : '';
      if (lastLine(screen, 'Can meld')) return 'm';
      if (lastLine(screen, 'Can lay')) return 'l';
      const groups = screen
        .split('Your hand')[1]
        .split(/Contract|Your move/)[0]
        .trim()
        .split(/\s{2,}/);
      return `d ${groups.sort((a, b) => a.length - b.length)[0].slice(0, 2)}`;
    });
    const own = new Set(record.log.filter((entry) => entry.startsWith('0 ')).map((entry) => entry.split(' ')[1]));
    expect(own).toEqual(new Set(['buy', 'decline', 'meld', 'layoff', 'discard']));
  });

  test('of Sixes, by its hints, in colour on a terminal that pauses between rounds', async () => {
    const answer = (screen) => (screen.includes('Press Enter') ? '' : (/Hint: (play \w+)/.exec(screen)?.[1] ?? 'hint'));
    const { stdout, text, record } = await playThrough(
      'play sixes --seed 2 --rules {"chips":6} --bots random',
      answer,
      {
        terminal: true,
      },
    );
    expect(stdout).toContain('\x1b[31m6♦\x1b[39m');
    expect(text.match(/Press Enter for the next round/g)).toHaveLength(replay(record).rounds - 1);
  });

  test('against an exec: bot', async () => {
    const args = ['play', 'sixes', '--seed', '1', '--rules', '{"chips":1}', '--bots', `strong,${outsider('last')}`];
    const cwd = scratch();
    const game = start(args, { cwd });
    for (let screen = await game.until(PROMPT); screen !== null; screen = await game.until(PROMPT)) {
      game.type(lastLine(screen, 'Playable').slice(0, 2));
    }
    expect((await game.done).status).toBe(0);
    expect(replay(readJson(join(cwd, 'sixes.json')))).toMatchObject({ over: true, scores: { length: 3 } });
  });
});

describe('at the prompt', () => {
  // Seat 1 holds 3C 3D 3H 3H 4C 9S KC KD KH JK JK, and is offered the ace of hearts.
  const firstTurn = readJson(example('ten-pennies-first-turn'));
  async function atFirstTurn(entries, lines) {
    const cwd = scratch();
    writeFileSync(join(cwd, 'old.json'), JSON.stringify({ ...firstTurn, log: firstTurn.log.slice(0, entries) }));
    const { stdout, status } = await potluck('play --resume old.json --seat 1 --seed 1 --save new.json', {
      cwd,
      input: lines.join('\n'),
    });
    expect(status).toBe(0);
    return { stdout, said: stdout.replace(/\s+/g, ' '), added: readJson(join(cwd, 'new.json')).log.slice(entries) };
  }

  test('notation and short cuts give the same moves', async () => {
    const wanted = firstTurn.log.slice(4);
    for (const lines of [wanted, ['M 3♣ 3d 3h kc kd joker', 'lay off kh', 'l jk 1', ' 9s\r']]) {
      expect((await atFirstTurn(4, lines)).added.slice(0, wanted.length)).toEqual(wanted);
    }
  });

  test('a slip gets a helpful message, and costs nothing', async () => {
    const slips = {
      'discrad 9s': 'Did you mean "discard"?',
      '9x': '"9x" is not a card',
      qs: "You don't have the queen of spades",
      'q s': '"q s" is not a move',
      y: 'Nothing is on offer now',
      'm 3c 3d 3h': 'Round 1 needs two sets of three',
      'm 3c 3h 3h / kc kd kh': 'cannot hold the 3 of hearts twice',
      'l kh': 'Round 1 needs two sets of three first',
      jk: 'The joker is wild. Type "d jk" to discard it anyway',
      'ask never': 'Type "ask always"',
      'save no/such/folder.json': 'Cannot save the game',
      '\x1b[2J': 'is not a move',
      '': 'Type a card to discard it',
    };
    const { stdout, added } = await atFirstTurn(4, [...Object.keys(slips), '']);
    const replies = stdout.replace(/\s+/g, ' ').split('discards it)>').slice(1);
    for (const [place, words] of Object.values(slips).entries()) expect(replies[place]).toContain(words);
    expect(stdout).not.toContain('\x1b');
    expect(added).toEqual([]);
  });

  test('a card alone is not thrown away if it could be laid off', async () => {
    const { said, added } = await atFirstTurn(5, ['kh', 'l 4c', 'l 3h', 'd kh']);
    expect(said).toContain('The king of hearts fits set 2');
    expect(said).toContain('The 4 of clubs fits no set');
    expect(said).toContain('That set already has the 3 of hearts');
    expect(added[0]).toBe('1 discard KH');
  });

  test("the table shows your cards, and nobody else's", async () => {
    const { stdout, said } = await atFirstTurn(5, []);
    expect(said).toContain('Sets [1] 3C 3D 3H [2] KC KD JK Your hand 2S 3H 4C 9S KH JK');
    const hidden = [0, 2].flatMap(
      (seat) => resumeGame({ ...firstTurn, log: firstTurn.log.slice(0, 5) }).view(seat).hand,
    );
    // The ace of hearts was bought in sight of all.
    expect(hidden.filter((card) => stdout.includes(card))).toEqual(['AH']);
  });

  test("undo takes back a decision and the bots' replies, and the same move brings the same replies", async () => {
    const args = 'play ten-pennies --seed 1 --bots random';
    const straight = await session(args, ['n', 'n']);
    const roundabout = await session(args, ['undo', 'y', 'undo', 'n', 'u', 'n', 'n']);
    expect(roundabout.said).toMatch(/no move to take back.*You bought.*Took back: buy.*Took back: decline/);
    expect(roundabout.record).toEqual(straight.record);
  });

  test('"ask useful" and "ask no" decline for you', async () => {
    const asked = async (setting) => {
      const game = start('play ten-pennies --seed 3 --players 8 --bots random', { cwd: scratch() });
      let questions = 0;
      game.type(setting);
      await game.until(/asked.*\n[\s\S]*> $/);
      game.type('table');
      for (let turns = 0; turns < 4; ) {
        const screen = await game.until(PROMPT);
        if (/Buy \S+\? .*$/.test(screen)) questions++;
        if (/Your move.*$/.test(screen)) turns++;
        game.type(/Your move.*$/.test(screen) ? `d ${lastLine(screen, 'Your hand').slice(0, 2)}` : '');
      }
      return questions;
    };
    const [always, useful, no] = [await asked('ask always'), await asked('ask useful'), await asked('ask no')];
    expect(no).toBe(0);
    expect(useful).toBeGreaterThan(no);
    expect(always).toBeGreaterThan(useful);
  });

  test.each([
    ['sixes --preset sevens', ['The 7 of diamonds begins', '30 chips', 'a chip for each card left']],
    [
      'ten-pennies --preset quick --players 8',
      ['after 3 rounds', '5 buys', 'Identical cards may share', '3 JK A 2 1 two sets of four'],
    ],
  ])('help, rules, table and scores fit 80 columns, and tell of this table: %s', async (args, facts) => {
    const { stdout, said } = await session(`play ${args} --seed 1`, [
      'help',
      'RULES',
      'table',
      'scores',
      'quit',
      'help',
    ]);
    for (const fact of [...facts, 'Score sheet']) expect(said).toContain(fact);
    expect(said.match(/Take back your last decision/g)).toHaveLength(1);
    expect(widest(stdout)).toBeLessThanOrEqual(80);
  });

  test('NO_COLOR leaves a terminal without colour', async () => {
    const game = start('play sixes --seed 1', { cwd: scratch(), terminal: true, env: { NO_COLOR: '1' } });
    const screen = await game.until(TERMINAL_PROMPT);
    expect(screen).toContain('6♦');
    expect(screen).not.toMatch(/\p{Cc}\[[\d;]*m/u);
  });
});
