import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBot } from '../../bots/index.ts';
import { sightOf } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import { chooseAsk } from '../../room/auto-decline.ts';
import { outsideMove, positionOf } from '../exec/outside-move.ts';
import type { Program } from '../exec/program.ts';
import { withPrograms } from '../exec/programs.ts';
import { causeOf } from '../failure.ts';
import { describeSetUp } from '../set-up.ts';
import { Keyboard } from '../terminal/keyboard.ts';
import { wrap } from '../terminal/layout.ts';
import { complain, harmless, print } from '../terminal/output.ts';
import { gameSummary } from '../terminal/score-sheet.ts';
import { listed, shellPath, shellWord } from '../terminal/words.ts';
import { type OpenedGame, openGame, type PlayFlags } from './play/open-game.ts';
import { promptCommands } from './play/prompt-commands.ts';
import { type BotMove, runPromptLoop } from './play/prompt-loop.ts';
import { ROUND_ENDED } from './play/session.ts';

/** How many of a resumed game's last lines are printed again. */
const REMINDER_LINES = 8;

function botMoveOf(
  { session, bots }: OpenedGame,
  programs: readonly (Program | null)[],
  keyboard: Keyboard,
  encoded?: boolean,
): BotMove {
  const builtIn = bots.map((name, player) => (programs[player] ? null : findBot(session.game, name)));
  return async () => {
    const { match, seed } = session;
    const seat = session.board.toMove as number;
    const player = seat > session.seat ? seat - 1 : seat;
    // Seeded by the place in the log, so that after an undo or a resume the same play gets the same replies.
    const random = seededRandom(seed, 'bots', session.record().log.length);
    const program = programs[player];
    if (!program) return builtIn[player]?.(sightOf(match.state, seat), random);
    const asked = outsideMove(positionOf(match), { bot: bots[player], encoded, ask: (line) => program.ask(line) });
    return (await Promise.race([asked, keyboard.interruption]))?.move;
  };
}

function greet({ session, bots }: OpenedGame, resumed: boolean): void {
  const { game, board, display, seat, seed } = session;
  const others = display.names.toSpliced(seat, 1);
  const against =
    new Set(bots).size === 1
      ? `${listed(others)} (${bots[0]})`
      : listed(others.map((name, place) => `${name} (${bots[place]})`));
  print([
    ...wrap(describeSetUp({ game, ...board })).map(display.bold),
    ...wrap(harmless(`You are playing ${against}, with seed ${seed}.`)),
    'Type "help" for what you can type, "rules" for how to play, or "hint".',
    ...(game.offers && session.askSetting.ask === 'always'
      ? ['Type "ask useful" to be spared the offers of cards that are no use to you.']
      : []),
  ]);
  if (!resumed) return;
  const lines = session.takeLines().filter((line) => line !== ROUND_ENDED);
  const round = lines.slice(lines.lastIndexOf('') + 1);
  print(['', 'Where the game stood:', ...round.slice(-REMINDER_LINES)]);
}

/** Falls back on the temporary folder, so that the game is not lost if its own folder cannot be written. */
function saveSomewhere({ session, file }: OpenedGame): string {
  try {
    return file.save(session.record());
  } catch (error) {
    complain(causeOf(error));
    return file.save(session.record(), join(tmpdir(), `potluck-${session.game.id}.json`));
  }
}

function printEnding({ session }: OpenedGame, path: string, flags: PlayFlags): void {
  const { terminal, board, display, seat, seed } = session;
  const file = shellPath(path);
  const seatFlag = seat === 0 ? '' : ` --seat ${seat}`;
  if (!board.over) {
    const botFlags = `--bots ${shellWord(flags.bots)}${flags.encoded ? ' --encoded' : ''}`;
    const command = `potluck play --resume ${file}${seatFlag} ${botFlags} --seed ${shellWord(seed)}`;
    print(['', `Saved as ${path}. To play on:`, `  ${command}`].map(harmless));
    return;
  }
  const next = [
    `Saved as ${path}. To see where you could have done better:`,
    `  potluck review ${file} --seat ${seat}`,
  ];
  print([...gameSummary(terminal.scoring, board, display), '', ...next.map(harmless)]);
}

export async function play(name: string | undefined, flags: PlayFlags): Promise<void> {
  const opened = await openGame(name, flags);
  const { session, bots, file } = opened;
  const openedWith = session.record().log.join();
  // Saving at once shows a file that cannot be written before any time has gone into the game.
  if (flags.save !== undefined) file.save(session.record());

  const commands = promptCommands(session, file);
  const keyboard = new Keyboard([...session.terminal.controls.verbs, ...commands.map(({ words }) => words[0])]);
  // Piped answers are written for a fixed run of questions.
  if (keyboard.live) session.askSetting = chooseAsk(session.askSetting, 'if-needed', session.board.round);
  greet(opened, flags.resume !== undefined);
  try {
    await withPrograms(bots, flags.timeout, (programs) =>
      runPromptLoop(session, keyboard, commands, botMoveOf(opened, programs, keyboard, flags.encoded)),
    );
  } finally {
    const untouched = (flags.save ?? flags.before) === undefined && session.record().log.join() === openedWith;
    try {
      printEnding(opened, (untouched && flags.resume) || saveSomewhere(opened), flags);
    } finally {
      // This comes last, because it can fail if the terminal has been closed.
      keyboard.close();
    }
  }
}
