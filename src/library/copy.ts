/** A deep copy of JSON. The engine shares its lists between views, so none of them may reach a caller. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (!Array.isArray(value)) return withCopiedParts({ ...value });
  const items = value.slice();
  for (let place = 0; place < items.length; place++) {
    if (typeof items[place] === 'object') items[place] = copyOf(items[place]);
  }
  return items as Value;
}

/** Does the same in place, for an object that is itself new. */
export function withCopiedParts<Value extends object>(fresh: Value): Value {
  for (const key in fresh) {
    const part = fresh[key];
    if (typeof part === 'object') fresh[key] = copyOf(part);
  }
  return fresh;
}
