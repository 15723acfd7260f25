import { StoreFault } from './store.ts';

const LARGEST_GROUP = 2000;

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns a function of lists into a function of single items. One list is under way at a time and the next gathers
 * meanwhile, so the slower the disk or the busier the server, the more items share a flush.
 */
export function grouped<Item, Result = void>(
  run: (items: Item[]) => Promise<readonly Result[]> | Promise<void>,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let busy = false;

  async function settle(group: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = ((await run(group.map(({ item }) => item))) ?? []) as readonly Result[];
      for (let i = 0; i < group.length; i++) group[i].resolve(results[i]);
    } catch (error) {
      const damaged = error instanceof StoreFault && error.kind === 'damaged';
      // A damaged page must not take the other tables in its group with it.
      if (damaged && group.length > 1) for (const one of group) await settle([one]);
      else for (const { reject } of group) reject(error);
    }
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) await settle(queue.splice(0, LARGEST_GROUP));
    busy = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (busy) return;
      busy = true;
      setImmediate(drain);
    });
}
