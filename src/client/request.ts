import { isObject } from '../core/is-object.ts';
import { type Refusal, Refused } from '../core/refusal.ts';

const PATIENCE_MS = 20_000;

export const fetchOptions = () => ({ cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) }) as const;

export const unreachable = (): Refused =>
  new Refused({ code: 'unreachable', message: 'The server could not be reached', details: {} });

/** For the body of an answer that is not a success. */
export const refusalIn = (answer: unknown): Refused =>
  isObject(answer) && isObject(answer.error) ? new Refused(answer.error as unknown as Refusal) : unreachable();

/** Rejects with `Refused`: the server's own, or `unreachable` for anything that is not its answer. */
export async function request<Answer>(
  path: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<Answer> {
  let answer: unknown;
  try {
    const response = await fetch(path, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      ...fetchOptions(),
    });
    answer = await response.json();
    if (response.ok) return answer as Answer;
  } catch {
    throw unreachable();
  }
  throw refusalIn(answer);
}

/** Whether the server is there, and not only a proxy that cannot reach it. */
export const isServerUp = (home = ''): Promise<boolean> =>
  fetch(`${home}healthz`, fetchOptions()).then(
    ({ status }) => status < 500,
    () => false,
  );
