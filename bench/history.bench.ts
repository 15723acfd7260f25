// How long a browser with thousands of finished games takes to import, list and export them.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchBrowser, newVisitor, PHONE } from '../e2e/testing/browser.ts';
import { servePage } from '../e2e/testing/site.ts';
import { playGame } from '../src/bots/testing/play-game.ts';
import { GAME_IDS } from '../src/games/index.ts';
import { report } from './report.ts';

const GAMES = 3000;
const MOST_MS = 1000;

const examples = GAME_IDS.map((id) => playGame({ id, players: 4 }));
const history = Array.from({ length: GAMES }, (_, number) => {
  const { board, record } = examples[number % examples.length];
  const { winners, rules } = board;
  const bots = [null, 'casual', 'casual', 'casual'];
  // Two seats, so that no review starts while the page is being timed.
  const seats = number < GAMES - 10 ? [0] : [0, 1];
  return {
    id: `${number}`.padStart(12, '0'),
    endedAt: number,
    seats,
    winners,
    bots,
    reviews: [],
    record: { ...record, format: 1, rules },
  };
});
const folder = mkdtempSync(join(tmpdir(), 'potluck-history-'));
const path = join(folder, 'backup.json');
writeFileSync(path, JSON.stringify({ kind: 'potluck-backup', format: 1, values: {}, unreadable: {}, history }));

async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const [site, browser] = [await servePage(), await launchBrowser()];
try {
  const page = await newVisitor(browser, PHONE);
  page.setDefaultTimeout(300_000);
  await page.goto(`${site.url}#/backup`);
  report(`A backup of ${GAMES} games`, statSync(path).size / 2 ** 20, 'MB');
  const importing = await millisecondsFor(async () => {
    await page.locator('input[type=file]').setInputFiles(path);
    await page.getByRole('button', { name: 'Add to this device' }).click();
    await page.getByText(`New finished games: ${GAMES}.`).waitFor();
  });
  report('Checking and importing it', importing / 1000, 's');
  const exporting = await millisecondsFor(() =>
    Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Save a backup' }).click()]),
  );
  report('Exporting it', exporting / 1000, 's');
  for (const [name, address, shown] of [
    ['the last page of replays', `#/replay?page=${GAMES / 20}`, '.replay-games'],
    ['Progress', '#/progress', '.chart'],
    ['the last game on the home page', '#/', '.home-last'],
  ]) {
    const opening = await millisecondsFor(() => page.goto(site.url + address).then(() => page.waitForSelector(shown)));
    report(`Opening ${name}`, opening, 'ms', { atMost: MOST_MS });
  }
} finally {
  await browser.close();
  await site.close();
  rmSync(folder, { recursive: true, force: true });
}
