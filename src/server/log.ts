import type { FastifyBaseLogger } from 'fastify';
import { Refused } from '../core/refusal.ts';

export type Log = Pick<FastifyBaseLogger, 'debug' | 'info' | 'warn' | 'error'>;

/** An error as it may be logged. A refusal's message can name cards, and a parser's quotes what it read. */
export function loggedError(error: unknown): object {
  if (error instanceof Refused) return { type: error.name, code: error.code };
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  return { type: error.name, ...(!(error instanceof SyntaxError) && { message: error.message }), frames };
}
