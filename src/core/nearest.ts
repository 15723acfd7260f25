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

/** The known name that someone who typed `typed` most likely meant. */
export function nearest(typed: string, known: readonly string[]): string {
  const wanted = simplify(typed);
  const distances = known.map(simplify).map((name) => {
    const distance = editDistance(wanted, name) / Math.max(wanted.length, name.length);
    // Part of a name is a better clue than a few shared letters.
    return wanted.length > 2 && (name.includes(wanted) || wanted.includes(name)) ? distance / 2 : distance;
  });
  return known[distances.indexOf(Math.min(...distances))];
}
