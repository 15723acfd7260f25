import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBot } from '../bots/index.ts';
import { sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { outsideMove } from './exec/outside-move.ts';
import type { Program } from './exec/program.ts';
import { withPrograms } from './exec/programs.ts';
import { causeOf } from './failure.ts';
import { aidOf } from './games/aids.ts';
import { tellerOf } from './games/tellers.ts';
import { Conversation, type Opponents } from './play/conversation.ts';
import { Keyboard } from './play/keyboard.ts';
import { type Opening, openGame, type PlayFlags } from './play/opening.ts';
import { requestsFor } from './play/requests.ts';
import { ROUND_ENDED } from './play/sitting.ts';
import { describeSetUp } from './set-up.ts';
import { lastWord, scoreSheet } from './story/score-sheet.ts';
import { wrap } from './terminal/layout.ts';
import { complain, harmless, print } from './terminal/output.ts';
import { listed, shellPath, shellWord } from './terminal/words.ts';

/** How much of a resumed game's story is told again. */
const REMINDER_LINES = 8;

function opponentsOf({ sitting, bots }: Opening, programs: readonly (Program | null)[], keyboard: Keyboard): Opponents {
  const builtIn = bots.map((name, player) => (programs[player] ? null : findBot(sitting.game, name)));
  return async () => {
    const { match, seed } = sitting;
    const seat = sitting.table.toMove as number;
    const player = seat > sitting.seat ? seat - 1 : seat;
    // Seeded by the place in the log, so that after an undo or a resume the same play gets the same replies.
    const random = seededRandom(seed, 'bots', sitting.record().log.length);
    const program = programs[player];
    if (!program) return builtIn[player]?.(sightOf(match.state, seat), random);
    const asked = outsideMove(match, bots[player], (question) => program.ask(question));
    return (await Promise.race([asked, keyboard.interruption]))?.move;
  };
}

function greet({ sitting, bots }: Opening, resumed: boolean): void {
  const { game, table, voice, seat, seed } = sitting;
  const others = voice.names.toSpliced(seat, 1);
  const against =
    new Set(bots).size === 1
      ? `${listed(others)} (${bots[0]})`
      : listed(others.map((name, place) => `${name} (${bots[place]})`));
  print([
    ...wrap(describeSetUp({ game, ...table })).map(voice.bold),
    ...wrap(harmless(`You are playing ${against}, with seed ${seed}.`)),
    'Type "help" for what you can type, "rules" for how to play, or "hint".',
    ...(game.offers ? ['Type "ask useful" to be spared the offers of cards that are no use to you.'] : []),
  ]);
  if (!resumed) return;
  const story = sitting.takeNews().filter((line) => line !== ROUND_ENDED);
  const round = story.slice(story.lastIndexOf('') + 1);
  print(['', 'Where the game stood:', ...round.slice(-REMINDER_LINES)]);
}

/** A game is never lost for want of a folder that can be written. */
function saveSomewhere({ sitting, file }: Opening): string {
  try {
    return file.save(sitting.record());
  } catch (error) {
    complain(causeOf(error));
    return file.save(sitting.record(), join(tmpdir(), `potluck-${sitting.game.id}.json`));
  }
}

function takeLeave({ sitting }: Opening, path: string, flags: PlayFlags): void {
  const { game, table, voice, seat, seed } = sitting;
  const file = shellPath(path);
  const seatFlag = seat === 0 ? '' : ` --seat ${seat}`;
  if (!table.over) {
    const command = `potluck play --resume ${file}${seatFlag} --bots ${shellWord(flags.bots)} --seed ${shellWord(seed)}`;
    print(['', `Saved as ${path}. To play on:`, `  ${command}`].map(harmless));
    return;
  }
  const teller = tellerOf(game.id);
  print([...scoreSheet(teller, table, voice), '', ...lastWord(teller, table, voice), '']);
  print(
    [`Saved as ${path}. To see where you could have done better:`, `  potluck review ${file} --seat ${seat}`].map(
      harmless,
    ),
  );
}

export async function play(name: string | undefined, flags: PlayFlags): Promise<void> {
  const opening = await openGame(name, flags);
  const { sitting, bots, file } = opening;
  const openedWith = sitting.record().log.join();
  // Better to learn now than after an hour that the file cannot be written.
  if (flags.save !== undefined) file.save(sitting.record());

  const requests = requestsFor(sitting, file);
  const keyboard = new Keyboard([...aidOf(sitting.game.id).verbs, ...requests.map(({ words }) => words[0])]);
  greet(opening, flags.resume !== undefined);
  try {
    await withPrograms(bots, flags.timeout, (programs) =>
      new Conversation(sitting, keyboard, requests).run(opponentsOf(opening, programs, keyboard)),
    );
  } finally {
    const untouched = (flags.save ?? flags.before) === undefined && sitting.record().log.join() === openedWith;
    try {
      takeLeave(opening, (untouched && flags.resume) || saveSomewhere(opening), flags);
    } finally {
      // Last, because it can fail on a terminal that has gone.
      keyboard.close();
    }
  }
}
