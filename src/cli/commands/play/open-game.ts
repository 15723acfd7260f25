// Turns `play`'s flags into a session, for a new game or for one from a record.
import { existsSync, realpathSync } from 'node:fs';
import { type GameRecord, RECORD_FORMAT } from '../../../core/record.ts';
import { makeRecordText } from '../../../core/record-text.ts';
import type { CheckedRecord } from '../../../games/check-record.ts';
import { findGame } from '../../../games/index.ts';
import { openRecord } from '../../../games/open-record.ts';
import { cleanName, lookOf } from '../../../room/names.ts';
import { checkingCall, WrongCall } from '../../failure.ts';
import { requireSeat } from '../../flags.ts';
import { readLineup, splitBots } from '../../lineup.ts';
import { STANDARD_INPUT, withRecordFile } from '../../record-file.ts';
import { GAME_CHOICE, readSetUp, type SetUpFlags, seedOf } from '../../set-up.ts';
import { holds, SaveFile } from './save-file.ts';
import { PlaySession } from './session.ts';

export interface PlayFlags extends SetUpFlags {
  readonly bots: string;
  readonly seat: number;
  readonly name: string;
  readonly resume?: string;
  readonly before?: number;
  readonly save?: string;
}

export interface OpenedGame {
  readonly session: PlaySession;
  /** One for each seat but the person's. */
  readonly bots: readonly string[];
  readonly file: SaveFile;
}

/** There is one more than a table needs, in case the person has one of these names. */
const BOT_NAMES = ['Basil', 'Olive', 'Ginger', 'Sage', 'Pepper', 'Clove', 'Hazel', 'Thyme'];

function openSession(record: CheckedRecord, flags: PlayFlags): Omit<OpenedGame, 'file'> {
  requireSeat(flags.seat, record.players);
  const bots = readLineup(findGame(record.game), splitBots(flags.bots), record.players - 1);
  return { session: new PlaySession(record, flags.seat, seedOf(flags)), bots };
}

function newFile(path: string): SaveFile {
  if (!existsSync(path)) return new SaveFile(path);
  throw new WrongCall(
    `${path} is already there, and will not be replaced. Choose another name, or play on from it with --resume`,
    'file-exists',
  );
}

function openNew(name: string, flags: PlayFlags): OpenedGame {
  const named = splitBots(flags.bots).length;
  const { game, players, rules } = readSetUp(name, flags, named > 1 ? named + 1 : 0);
  const own = cleanName(flags.name);
  const others = BOT_NAMES.filter((other) => lookOf(other) !== lookOf(own));
  const names = others.slice(0, players - 1).toSpliced(flags.seat, 0, own);
  const record = openRecord({ format: RECORD_FORMAT, game: game.id, players, rules, names, log: [] });
  return {
    ...openSession(record, flags),
    file: flags.save === undefined ? new SaveFile(`${game.id}.json`) : newFile(flags.save),
  };
}

/** The resumed file is written only if `--save` names it, and it holds nothing that a save would drop. */
function fileAfter(resumed: string, record: GameRecord, save: string | undefined): SaveFile {
  if (save === undefined) return new SaveFile(resumed);
  if (!existsSync(save) || realpathSync(save) !== realpathSync(resumed)) return newFile(save);
  return new SaveFile(save, holds(save, makeRecordText(record)) ? record : null);
}

function resume(name: string | undefined, path: string, flags: PlayFlags): Promise<OpenedGame> {
  if (path === STANDARD_INPUT) throw new WrongCall('--resume needs a file: standard input is for your moves');
  const fixed = (['players', 'preset', 'rules'] as const).find((flag) => flags[flag] !== undefined);
  if (fixed) throw new WrongCall(`--${fixed} cannot be used with --resume: the record has settled it`);
  const game = name === undefined ? undefined : checkingCall(() => findGame(name));
  return withRecordFile(path, (whole) => {
    const { before = whole.log.length + 1 } = flags;
    if (before > whole.log.length + 1)
      throw new WrongCall(`${path} has no entry ${before}: it has ${whole.log.length}`);
    const record = { ...whole, log: whole.log.slice(0, before - 1) };
    if (game && game.id !== record.game) throw new WrongCall(`${path} is a game of ${record.game}, not ${game.id}`);
    return { ...openSession(record, flags), file: fileAfter(path, { ...record, proof: undefined }, flags.save) };
  });
}

export async function openGame(name: string | undefined, flags: PlayFlags): Promise<OpenedGame> {
  if (flags.resume !== undefined) return resume(name, flags.resume, flags);
  if (flags.before !== undefined) throw new WrongCall('--before needs --resume');
  if (name !== undefined) return openNew(name, flags);
  throw new WrongCall(`Name a game (${GAME_CHOICE}), or a saved one with --resume FILE`);
}
