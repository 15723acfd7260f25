// Lengthens the list of daily deals: `npx tsx scripts/daily-deals.ts MONTHS`. The months that it has are left as they are.
import { writeFileSync } from 'node:fs';
import { chooseDay } from '../src/daily/choose.ts';
import { CHOSEN } from '../src/daily/chosen.ts';
import { GAME_IDS, type GameId } from '../src/games/index.ts';

const months = Number(process.argv[2]);
if (!Number.isInteger(months) || months < 1) {
  console.error('Say how many months the list should have, such as 48.');
  process.exit(2);
}

function listOf(id: GameId): string {
  const lines = [...(CHOSEN[id] ?? [])];
  while (lines.length < months) {
    lines.push(
      Array.from({ length: 31 }, (_, before) => chooseDay(id, lines.length, before + 1).toString(36)).join(''),
    );
  }
  return `  ${id.includes('-') ? `'${id}'` : id}: [\n${lines.map((line) => `    '${line}',\n`).join('')}  ],\n`;
}

writeFileSync(
  new URL('../src/daily/chosen.ts', import.meta.url),
  `// Made by scripts/daily-deals.ts. Stored results rest on these lines, so add to them but never change one.
import type { GameId } from '../games/index.ts';

/** A line for each month, and in it a digit of base 36 for each day: which of the day's candidates is dealt. */
export const CHOSEN: Readonly<Record<GameId, readonly string[]>> = {
${GAME_IDS.map(listOf).join('')}};
`,
);
