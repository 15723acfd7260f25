// Families in `backup`, `migrate`, `tables`, `families export` and `families import`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../server/store/postgres.ts';
import { sqliteFileIn } from '../../server/store/sqlite.ts';
import { succeed } from '../../server/testing/client.ts';
import { zeroPage } from '../../server/testing/damage.ts';
import { Relative } from '../../server/testing/family.ts';
import { familyWithPast, pastOf } from '../../server/testing/family-past.ts';
import { temporaryFolder } from '../../server/testing/folders.ts';
import { host } from '../../server/testing/host.ts';
import { startPostgres } from '../../server/testing/postgres.ts';
import { killAll } from '../../server/testing/process.ts';
import { potluck, saying } from '../testing/hosting.ts';

afterEach(killAll);

async function imported(url, ...args) {
  const [status, output] = await potluck('families', 'import', ...args, '--json');
  expect([status, output]).toEqual(saying(0, '"link"'));
  return new Relative(url, JSON.parse(output));
}

test('a family migrates whole, again if it has grown, and is exported and imported on both databases', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const database = ['--database', await postgres.createDatabase()];
  const old = await host();
  const data = ['--data', old.folder];
  const migrate = () => potluck('migrate', ...data, ...database);
  const { ada, ben } = await familyWithPast(old.url);
  const playOnce = async () => succeed((await ada.play([ben])).post('end', 0));
  expect(await migrate()).toEqual(saying(0, 'Copied 2 tables and 1 family with 3 games from'));
  const party = await ada.play([ben]);
  await succeed(party.post('end', 0));
  const past = await pastOf(ada);
  expect(await migrate()).toEqual(saying(0, 'Copied 1 table and 1 family with 4 games from'));

  const { url, store } = await host({ store: await openPostgres(database[1]), clock: old.clock });
  expect(await potluck('tables', 'show', party.id, ...database)).toEqual(saying(0, ada.id));
  expect(await potluck('tables', 'remove', party.id, ...database)).toEqual(
    saying(0, 'Its family keeps the finished game'),
  );
  expect(await pastOf(ada.at(url))).toEqual(past);

  const [file, csv, spoilt] = ['family.json', 'standings.csv', 'spoilt.json'].map((name) => join(old.folder, name));
  const exports = await Promise.all([
    potluck('families', 'export', ada.id, file, ...database),
    potluck('families', 'export', ada.id, csv, '--csv', ...data),
  ]);
  expect(exports).toEqual([saying(0, 'Exported The Okafors, with 4 games'), saying(0, 'the standings')]);
  expect(readFileSync(csv, 'utf8')).toContain(`"ten-pennies","'=Gran",1,1,`);
  writeFileSync(spoilt, readFileSync(file, 'utf8').replace('"corrected":true', '"corrected":false'));
  const [here, there, again, refused] = await Promise.all([
    imported(old.url, file, ...data),
    imported(url, file, '--member', 'ben', ...database),
    potluck('families', 'export', ada.id, file, ...data),
    potluck('families', 'import', spoilt, ...database),
  ]);
  expect([here.member, there.member, await pastOf(here), await pastOf(there)]).toEqual([
    ada.member,
    ben.member,
    past,
    past,
  ]);
  expect([again, refused]).toEqual([saying(1, 'Add --force'), saying(1, 'not marked "corrected"')]);
  expect([
    ...(await store.listOwners('family/', '', 9)),
    ...(await store.listOwners('family-import/', '', 9)),
  ]).toHaveLength(2);

  await ada.at(url).do('configure', { name: 'New home' });
  await playOnce();
  await ada.look();
  expect(await migrate()).toEqual(saying(1, `family ${ada.id.slice(0, 8)}…`));
  expect(await pastOf(ada.at(url))).toEqual({ ...past, name: 'New home' });
});

test("a backup holds families, and a damaged store's says what each has lost", async () => {
  const { url, folder, stop } = await host();
  const [{ ada }, { ada: headless }] = [await familyWithPast(url), await familyWithPast(url)];
  const past = await pastOf(ada);
  await stop();
  const [whole, restored] = [temporaryFolder(), temporaryFolder()];
  expect(await potluck('backup', sqliteFileIn(whole), '--data', folder)).toEqual(
    saying(0, 'Copied 4 tables and 2 families with 6 games to'),
  );
  const copy = await host({ folder: whole });
  expect(await pastOf(ada.at(copy.url))).toEqual(past);
  await copy.stop();

  // Which rows share a page is chance, so the losses are made by hand, beside a page that is really damaged.
  const db = new Database(sqliteFileIn(whole));
  const lose = (id, name) =>
    db.prepare('DELETE FROM documents WHERE owner = ? AND name = ?').run([`family/${id}`, name]);
  const [pad, corrected] = [past.games.at(-1), past.games.find((game) => game.corrected)];
  for (const name of [`game/${pad.id}`, `detail/${corrected.id}`, 'tally/all']) lose(ada.id, name);
  lose(headless.id, 'family');
  db.prepare("INSERT INTO documents VALUES ('padding', 'x', NULL, ?)").run([`"${'~'.repeat(20_000)}"`]);
  db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  db.close();
  zeroPage(whole, readFileSync(sqliteFileIn(whole)).indexOf('~'.repeat(4092)));
  const [status, said] = await potluck('backup', sqliteFileIn(restored), '--data', whole);
  expect([status, said]).toEqual(saying(1, 'and 2 families with 5 games'));
  expect(said).toContain(
    `${ada.id.slice(0, 8)}… is saved with 2 games, 1 of them without a score sheet; 1 more cannot be read`,
  );
  expect(said).toContain(`${headless.id.slice(0, 8)}… is saved with 3 games, but not its name`);

  const rescued = await host({ folder: restored });
  const mended = await pastOf(ada.at(rescued.url));
  expect(mended.standings.map(({ name, played }) => `${name} ${played}`).sort()).toEqual(['Ada 1', 'Ben 1', 'Cy 1']);
  const file = join(restored, 'family.json');
  const [[, recovered]] = await Promise.all([
    potluck('families', 'recover', headless.id, '--member', headless.member, '--json', '--data', restored),
    potluck('families', 'export', ada.id, file, '--data', restored),
  ]);
  expect((await new Relative(rescued.url, JSON.parse(recovered)).look()).games).toHaveLength(3);
  expect(await pastOf(await imported(rescued.url, file, '--data', restored))).toEqual(mended);
});
