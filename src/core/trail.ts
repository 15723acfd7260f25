/** An immutable list that grows at its end in constant time, so that copying a state never copies its history. */
export type Trail<Item> = TrailEnd<Item> | null;

export interface TrailEnd<Item> {
  readonly last: Item;
  readonly before: Trail<Item>;
}

export const extend = <Item>(before: Trail<Item>, last: Item): TrailEnd<Item> => ({ last, before });

export const trailOf = <Item>(items: readonly Item[]): Trail<Item> => items.reduce<Trail<Item>>(extend, null);

/** Oldest first. */
export function listOf<Item>(trail: Trail<Item>): Item[] {
  const items: Item[] = [];
  for (let link = trail; link !== null; link = link.before) items.push(link.last);
  return items.reverse();
}

const NOTHING: readonly never[] = [];

/** Makes a `listOf` that converts each item only once as its trail grows. The lists it returns are shared. */
export function cachedListOf<Item, Out>(convert: (item: Item) => Out): (trail: Trail<Item>) => readonly Out[] {
  const cache = new WeakMap<TrailEnd<Item>, readonly Out[]>();
  return (trail) => {
    if (trail === null) return NOTHING;
    const fresh: Out[] = [];
    let link: Trail<Item> = trail;
    for (; link !== null && !cache.has(link); link = link.before) fresh.push(convert(link.last));
    const known = (link && cache.get(link)) ?? NOTHING;
    if (fresh.length === 0) return known;
    // Keeping every prefix would take quadratic memory.
    if (link !== null) cache.delete(link);
    const list = known.concat(fresh.reverse());
    cache.set(trail, list);
    return list;
  };
}
