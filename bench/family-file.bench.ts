// A family at its limits goes in and out of a server, while a table there is played at.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openFamilyFile } from '../src/family/file/family-file.ts';
import { type FileGame, IMPORTS_PATH, type StartedImport } from '../src/family/file/format.ts';
import { FAMILY_LIMITS, timeInId } from '../src/family/protocol.ts';
import { familyPath } from '../src/family/wire.ts';
import { type Party, request, startParty, succeed } from '../src/server/testing/client.ts';
import { serve } from '../src/server/testing/process.ts';
import { report } from './report.ts';

const example = JSON.parse(readFileSync(new URL('../fixtures/families/format-1.json', import.meta.url), 'utf8'));
const played: FileGame = example.games.find(({ corrected }: FileGame) => corrected);
const members = Array.from({ length: FAMILY_LIMITS.members }, (_, number) => {
  return { id: `m${`${number}`.padStart(11, '0')}`, name: `Cousin ${number}`, organiser: false, removed: false };
});

/** Its games are copies of the example's, with other players and dates. */
async function* largestFile(): AsyncGenerator<Uint8Array> {
  yield Buffer.from(JSON.stringify({ ...example, members, night: null, games: [] }).slice(0, -2));
  for (let number = 0; number < FAMILY_LIMITS.games; number++) {
    const endedAt = Date.UTC(2000, 0) + number * 40_000_000;
    const seats = played.seats.map((seat, place) => {
      return { ...seat, member: members[(number + place * (1 + (Math.floor(number / 100) % 49))) % members.length].id };
    });
    const id = `${timeInId(endedAt)}-${`${number}`.padStart(16, '0')}`;
    const game = { ...played, id, endedAt, year: new Date(endedAt).getUTCFullYear(), seats };
    yield Buffer.from((number > 0 ? ',' : '') + JSON.stringify(game));
  }
  yield Buffer.from(']}');
}

async function measure<Result>(label: string, party: Party, work: () => Promise<Result>): Promise<Result> {
  const waits: number[] = [];
  const start = performance.now();
  let busy = true;
  const done = work().finally(() => {
    busy = false;
  });
  while (busy) {
    const sent = performance.now();
    await succeed(party.post('chat', 0, { text: 'Still here' }));
    waits.push(performance.now() - sent);
    await sleep(100);
  }
  waits.sort((a, b) => a - b);
  report(label, (performance.now() - start) / 1000, 's');
  report(`${label}: a change at a table meanwhile, median`, waits[waits.length >> 1], 'ms');
  report(`${label}: the same, slowest`, waits[waits.length - 1], 'ms');
  return done;
}

const folder = mkdtempSync(join(tmpdir(), 'potluck-'));
const { url, stop } = await serve('--data', folder);
try {
  const party = await startParty(url);
  const { head, games, pieces } = await openFamilyFile(largestFile);
  const { id, token } = await measure('Import', party, async () => {
    const asked = { family: head, games, member: members[0].id };
    const started = await succeed(request<StartedImport>(url, IMPORTS_PATH, null, asked));
    for await (const piece of pieces(0))
      await succeed(request(url, familyPath(started.id, 'import'), started.token, piece));
    return started;
  });
  let bytes = 0;
  const exported = await measure('Export', party, () =>
    openFamilyFile(async function* () {
      const { body } = await fetch(`${url}/${familyPath(id, 'export')}`, {
        headers: { authorization: `Bearer ${token}` },
      });
      for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
        bytes += chunk.length;
        yield chunk;
      }
    }),
  );
  report('Games exported', exported.games, 'games', { atLeast: FAMILY_LIMITS.games });
  report('The file', bytes / 1e6, 'MB');
} finally {
  await stop();
  rmSync(folder, { recursive: true });
}
