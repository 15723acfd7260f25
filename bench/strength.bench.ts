// How often `expert` wins Ten Pennies at a table of four, by the built command's arena, on a seed that tuned nothing.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { HELD_OUT } from '../training/rules.ts';
import { report } from './report.ts';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

function measure(label: string, against: string, games: number, atLeast: number, ...rules: string[]): void {
  const table = ['--bot', 'expert', '--against', against, '--players', '4', '--games', `${games}`, '--seed', 'manual'];
  const output = execFileSync(process.execPath, [MAIN, 'arena', 'ten-pennies', ...table, ...rules, '--json']);
  const { winRate, interval }: { winRate: number; interval: number[] } = JSON.parse(output.toString());
  const range = interval.map((end) => (100 * end).toFixed(1)).join('–');
  report(`Against three ${against}, ${label}`, 100 * winRate, `% (${range})`, { atLeast });
}

measure('standard rules', 'casual', 2000, 58);
measure('standard rules', 'strong', 2000, 45);
measure('Draw Two', 'strong', 1200, 38, '--preset', 'draw-two');
for (const [name, { unseen, others }] of Object.entries(HELD_OUT)) {
  measure(`unseen rules: ${name}`, 'strong', 1200, 38, '--rules', JSON.stringify({ ...unseen, ...others }));
}
