function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      next[j] = Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
    }
    row = next;
  }
  return row[b.length];
}

const simplify = (name: string): string =>
  name
    .slice(0, 64)
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** From 0 for the same name to 1 for nothing in common. */
function unlikeness(typed: string, known: string): number {
  const [wanted, name] = [simplify(typed), simplify(known)];
  const distance = editDistance(wanted, name) / Math.max(wanted.length, name.length);
  // Part of a name is a better clue than a few shared letters.
  return wanted.length > 2 && (name.includes(wanted) || wanted.includes(name)) ? distance / 2 : distance;
}

/** The known name that someone who typed `typed` most likely meant. */
export function nearest(typed: string, known: readonly string[]): string {
  const distances = known.map((name) => unlikeness(typed, name));
  return known[distances.indexOf(Math.min(...distances))];
}

const CLOSE = 0.4;

/** The nearest name, if it is close enough to be a slip. */
export function suggestion(typed: string, known: readonly string[]): string | undefined {
  const name = nearest(typed, known);
  return unlikeness(typed, name) <= CLOSE ? name : undefined;
}

/** A sentence to add to a message, with the space before it; or nothing. */
export const didYouMean = (name: string | undefined): string => (name === undefined ? '' : ` Did you mean "${name}"?`);
