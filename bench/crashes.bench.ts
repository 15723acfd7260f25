// A hundred times over: kill -9 a server under load, start it again, and look for what was acknowledged.
import { killRepeatedly } from '../src/server/testing/kills.ts';
import { report } from './report.ts';
import { inDataFolder } from './server-load.ts';

const KILLS = 100;

const { crowd, inOffer } = await inDataFolder((folder) => killRepeatedly(folder, KILLS, 12));
report('Servers killed', KILLS, 'times');
report("  during an offer's countdown", inOffer, 'times', { atLeast: 1 });
report('Moves acknowledged', crowd.acknowledged, 'moves');
report('Moves lost, doubled or changed', crowd.faults.length, 'moves', { atMost: 0 });
for (const fault of crowd.faults) console.error(fault);
