import { expect } from 'vitest';
import { runPotluck } from '../../server/testing/process.ts';

/** The command's exit status, and all that it printed. */
export async function potluck(...args: string[]): Promise<[number | null, string]> {
  const { exited, output } = runPotluck(args);
  return [await exited, output.stdout + output.stderr];
}

export const saying = (status: number, words: string): unknown[] => [status, expect.stringContaining(words)];
