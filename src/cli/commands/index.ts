// What each command takes. Its code is loaded only when it runs.
import { type Command, Option } from 'commander';
import { BOT_LEVELS } from '../../bots/levels.ts';
import { decimalNumber, wholeNumber } from '../flags.ts';
import { addSetUpFlags, GAME_CHOICE } from '../set-up.ts';

const BOT_CHOICE = `${BOT_LEVELS.join(', ')}, expert:N or exec:COMMAND`;
const RECORD = 'a game record; - is standard input';
const BOT_FLAG = '--bot <a>';
const AGAINST_FLAG = '--against <b>';
const JSON_FLAG = ['--json', 'print one JSON value and nothing else'] as const;

const addExecFlags = (command: Command): Command =>
  command
    .option('--timeout <seconds>', 'time for each answer of an exec: bot', decimalNumber(0.01, 86_400), 10)
    .option('--encoded', 'give exec: bots the observation and the mask too, and take an action as an answer');

const addBotGameFlags = (command: Command): Command => addExecFlags(addSetUpFlags(command));

const addRunFlags = (command: Command): Command =>
  addBotGameFlags(command.argument('<game>', GAME_CHOICE))
    .option('--games <n>', 'how many games to play', wholeNumber(1, 1e9), 1000)
    .option('--records <dir>', 'write a record of each game in this folder')
    .option('--results', "tell exec: bots each round's and game's result; they then play one game at a time")
    .option('--jobs <n>', 'threads to use (default: every core; one with an exec: bot)', wholeNumber(1, 256))
    .option(...JSON_FLAG);

export function addGameCommands(program: Command): void {
  addBotGameFlags(
    program
      .command('play')
      .description('play against bots in the terminal')
      .argument('[game]', `${GAME_CHOICE}; not needed with --resume`)
      .option('--bot, --bots <a,b…>', `one bot for all the other seats, or one for each: ${BOT_CHOICE}`, 'casual')
      .option('--seat <n>', 'your seat, from 0', wholeNumber(0, 99), 0)
      .option('--name <name>', 'your name in the record', 'Player')
      .option('--resume <file>', 'play on from a record, which is left as it is')
      .option('--before <entry>', 'with --resume: go back to just before this log entry', wholeNumber(1, 1e9))
      .option('--save <file>', 'where to save (default: a new file, GAME.json or the like)'),
  ).action(async (game, flags) => (await import('./play.ts')).play(game, flags));

  addExecFlags(
    program
      .command('join')
      .description('have a bot play a seat at an online table, from this machine')
      .argument('<link>', "the table's invitation, in quotes")
      .requiredOption('--bot <name>', BOT_CHOICE)
      .option('--name <text>', "its name at the table (default: the bot's, or Program)")
      .option('--seed <s>', "any text, for a built-in bot's choices (default: a new one)")
      .option('--results', "tell an exec: bot each round's and the game's result"),
  ).action(async (link, flags) => (await import('./join.ts')).join(link, flags));

  program
    .command('replay')
    .description('check records, and tell each game with its score sheet')
    .argument('<file...>', RECORD)
    .option(...JSON_FLAG)
    .action(async (files, flags) => (await import('./replay.ts')).replay(files, flags));

  program
    .command('verify')
    .description("check a record's proof that its cards were fairly dealt")
    .argument('<record>', RECORD)
    .option(...JSON_FLAG)
    .action(async (file, flags) => (await import('./verify.ts')).verify(file, flags));

  program
    .command('review')
    .description("find a seat's costliest decisions in a record")
    .argument('<record>', RECORD)
    .requiredOption('--seat <n>', 'whose decisions, from 0', wholeNumber(0, 99))
    .option(...JSON_FLAG)
    .action(async (file, flags) => (await import('./review.ts')).review(file, flags));

  addRunFlags(
    program
      .command('simulate')
      .description('have bots play whole games, and sum them up')
      .option('--bots <a,b…>', `one bot for every seat, or one for each: ${BOT_CHOICE}`, 'casual')
      .option('--dataset <file>', 'write every decision and its outcome in this .npz file, for NumPy')
      .option('--force', 'with --dataset: replace the file if it is there'),
  ).action(async (game, flags) => (await import('./simulate.ts')).simulate(game, flags));

  addRunFlags(
    program
      .command('arena')
      .description('measure one bot against a table of another, or rate several')
      .option(BOT_FLAG, `the bot to measure: ${BOT_CHOICE}`)
      .option(AGAINST_FLAG, 'the bot in every other seat')
      .addOption(
        new Option('--bots <a,b…>', 'instead, rate these bots against each other').conflicts(['bot', 'against']),
      ),
  ).action(async (game, flags, command) => {
    if (flags.bots !== undefined) return (await import('./tournament.ts')).tournament(game, flags);
    const missing = flags.bot === undefined ? BOT_FLAG : flags.against === undefined && AGAINST_FLAG;
    if (missing) command.error(`error: required option '${missing}' not specified`);
    return (await import('./arena.ts')).arena(game, flags);
  });
}
