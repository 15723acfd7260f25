// Makes the README's pictures from real games in the built page: `npm run screenshots`.
import { fileURLToPath } from 'node:url';
import { DESKTOP, launchBrowser, newVisitor, type VisitorOptions } from '../e2e/testing/browser.ts';
import { servePage } from '../e2e/testing/site.ts';
import { playedUntil, type Scene, sitAt } from '../e2e/testing/table-scenes.ts';
import { botName } from '../src/room/names.ts';

const names = ['You'];
while (names.length < 5) names.push(botName(names));

const tenPennies = playedUntil(
  { game: 'ten-pennies', players: 5, names },
  ({ round, toMove, phase, hand, sets, setOwners, down }) =>
    round >= 3 &&
    toMove === 0 &&
    phase === 'play' &&
    down[0] &&
    hand.length >= 8 &&
    sets.length <= 8 &&
    new Set(setOwners).size >= 3 &&
    hand.some((card) => sets.some((set) => set[0][0] === card[0] && !set.includes(card))),
);

const sixes = playedUntil(
  { game: 'sixes', players: 5, names },
  ({ toMove, played, playable, hand, pot }) =>
    toMove === 0 &&
    pot >= 2 &&
    hand.length >= 5 &&
    new Set(played.map((card) => card[1])).size === 4 &&
    hand.filter((card) => playable.includes(card)).length === 2,
);

const [browser, site] = await Promise.all([launchBrowser(), servePage()]);

async function shoot(name: string, scene: Scene, options: VisitorOptions): Promise<void> {
  const page = await newVisitor(browser, { ...options, colorScheme: 'light' });
  await sitAt(page, site.url, scene);
  // A picked card lights the sets that it fits. In Sixes the same click would play it.
  await page
    .locator(scene.game === 'sixes' ? '.bar h1' : '.held.lit')
    .first()
    .click();
  await page.mouse.move(0, 0);
  const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  await page.screenshot({ path });
  console.log(path);
}

await shoot('desktop', tenPennies, DESKTOP);
await shoot('phone', sixes, { viewport: { width: 375, height: 720 }, deviceScaleFactor: 2 });
await Promise.all([browser.close(), site.close()]);
