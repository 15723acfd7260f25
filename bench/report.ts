export type Target = { atLeast: number } | { atMost: number };

const format = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 2 : 0 });

/** Prints one figure. A missed target makes the benchmark exit with status 1. */
export function report(label: string, value: number, unit: string, target?: Target): void {
  let verdict = '';
  if (target) {
    const met = 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
    const bound = 'atLeast' in target ? `at least ${format(target.atLeast)}` : `at most ${format(target.atMost)}`;
    verdict = `  ${met ? 'met' : 'MISSED'}: ${bound}`;
    if (!met) process.exitCode = 1;
  }
  console.log(`  ${label.padEnd(58)} ${format(value).padStart(12)} ${unit}${verdict}`);
}
