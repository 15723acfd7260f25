import { commandOf } from '../lineup.ts';
import { complain } from '../terminal/output.ts';
import { Program } from './program.ts';

async function stop(program: Program | null, bot: string): Promise<void> {
  const trouble = await program?.stop();
  if (trouble) complain(`The bot (${bot}) ${trouble}. It may not have saved what it learnt.`);
}

/** Starts a program for each `exec:` bot, and stops them all when `use` ends, however it ends. */
export async function withPrograms<Value>(
  bots: readonly string[],
  seconds: number,
  use: (programs: readonly (Program | null)[]) => Promise<Value>,
): Promise<Value> {
  const programs = bots.map(commandOf).map((command) => (command === null ? null : new Program(command, seconds)));
  try {
    return await use(programs);
  } finally {
    await Promise.all(programs.map((program, player) => stop(program, bots[player])));
  }
}
