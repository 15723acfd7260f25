/** How many batches may wait for an earlier one before their threads stop to wait too. */
const MOST_WAITING = 32;

/**
 * Hands on each batch's items in the run's order, whichever thread ends first. A thread awaits what it is given back,
 * so one slow game cannot make the others' rows pile up in memory.
 */
export function inOrder<Item>(take: (item: Item) => void): (from: number, items: readonly Item[]) => Promise<void> {
  const waiting = new Map<number, { items: readonly Item[]; release(): void }>();
  let next = 0;
  return (from, items) =>
    new Promise((release) => {
      waiting.set(from, { items, release });
      for (let batch = waiting.get(next); batch; batch = waiting.get(next)) {
        waiting.delete(next);
        for (const item of batch.items) take(item);
        next += batch.items.length;
        batch.release();
      }
      if (waiting.size <= MOST_WAITING) release();
    });
}
