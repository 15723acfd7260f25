// Again and again: kill -9 a server under load, start it again, and look for what was acknowledged.
// KILLS sets how often, and STORE=sqlite or STORE=postgres tries only that one.
import { type KillTrial, killRepeatedly } from '../src/server/testing/kills.ts';
import { startPostgres } from '../src/server/testing/postgres.ts';
import { report } from './report.ts';
import { inDataFolder } from './server-load.ts';

const TABLES = 12;
const PROGRESS_EVERY = 25;
/** A table that never moves again would otherwise be waited for without end. */
const STUCK_MINUTES = 15;

const STORES: Record<string, (run: (flags: string[]) => Promise<void>) => Promise<void>> = {
  sqlite: (run) => inDataFolder((folder) => run(['--data', folder])),
  async postgres(run) {
    const postgres = await startPostgres();
    await run(['--database', await postgres.createDatabase()]).finally(postgres.remove);
  },
};

function fail(message: string, status: number): never {
  console.error(message);
  process.exit(status);
}

const kills = Number(process.env.KILLS || 1000);
const names = process.env.STORE ? [process.env.STORE] : Object.keys(STORES);
if (!Number.isInteger(kills) || kills < 1) fail('KILLS must be a whole number, 1 or more.', 2);
if (!Object.hasOwn(STORES, names[0])) fail(`STORE must be ${Object.keys(STORES).join(' or ')}.`, 2);

async function trialOn(name: string, store: string[]): Promise<void> {
  const start = performance.now();
  const stuck = setTimeout(() => fail(`Play has been stuck for ${STUCK_MINUTES} minutes.`, 1), STUCK_MINUTES * 60_000);
  function onKill({ kills: done, crowd }: KillTrial): void {
    stuck.refresh();
    if (done % PROGRESS_EVERY !== 0) return;
    const seconds = Math.round((performance.now() - start) / 1000);
    console.log(`  ${name}: ${done} kills, ${crowd.acknowledged} moves, ${crowd.faults.length} faults, ${seconds} s`);
  }
  const { crowd, inOffer } = await killRepeatedly({ store, kills, tables: TABLES, onKill });
  clearTimeout(stuck);
  report(`Servers killed on ${name}`, kills, 'times');
  report("  during an offer's countdown", inOffer, 'times', { atLeast: 1 });
  report('  moves acknowledged', crowd.acknowledged, 'moves');
  report('  moves lost, doubled or changed', crowd.faults.length, 'moves', { atMost: 0 });
  for (const fault of crowd.faults) console.error(fault);
}

for (const name of names) await STORES[name]((flags) => trialOn(name, flags));
