import { Refused } from '../../../core/refusal.ts';
import { reloadIfReplaced } from '../offline/new-version.ts';
import type { Reply, Task, Tasks } from './tasks.ts';

/** A worker does one task at a time, so a long review never delays a move. One is kept warm. */
let spare: Worker | null = null;

const aborted = (): Error => new DOMException('The work was called off', 'AbortError');

/**
 * Calls one of the bots' `Tasks` in a worker, which is fetched on first use: `await askBots('hint', [question])`.
 * Aborting `signal` stops the work. Rejects with `Refused` where the function would throw it.
 * `onProgress` hears how much of a review is done, from 0 to 1.
 */
export function askBots<Called extends keyof Tasks>(
  name: Called,
  args: Parameters<Tasks[Called]>,
  signal?: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<ReturnType<Tasks[Called]>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw aborted();
    const worker = spare ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    spare = null;
    const fail = (reason: unknown): void => {
      worker.terminate();
      reject(reason);
    };
    const abort = (): void => fail(aborted());
    signal?.addEventListener('abort', abort);
    const notLoaded = (): void => {
      void reloadIfReplaced();
      fail(new Error('The bots could not be loaded'));
    };
    worker.onerror = notLoaded;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('unloaded' in data) return notLoaded();
      if ('done' in data) return onProgress?.(data.done);
      signal?.removeEventListener('abort', abort);
      spare?.terminate();
      spare = worker;
      if ('result' in data) resolve(data.result as ReturnType<Tasks[Called]>);
      else reject('refusal' in data ? new Refused(data.refusal) : new Error(data.fault));
    };
    worker.postMessage({ name, args } satisfies Task);
  });
}
