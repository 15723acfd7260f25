import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seatParty, succeed } from '../../server/testing/client.ts';
import { eventually, host } from '../../server/testing/host.ts';
import { ONE_ROUND, playOn, playOut } from '../../server/testing/playing.ts';
import { relay } from '../../server/testing/relay.ts';
import { connect } from '../../server/testing/socket-client.ts';
import { reportOf } from '../failure.ts';
import { linesIn, outsider, scratch, start } from '../testing/potluck.ts';
import { findTable } from './join/requests.ts';
import { join as joinHere } from './join.ts';

const withSignals = test.skipIf(process.platform === 'win32');
const SIXES = { people: 2, rules: { maxRounds: 2, chips: 99 } };

/** Returns a function that runs the command, always with the same user's data. */
function joiner({ url, id }, data = scratch()) {
  return (bot, ...flags) =>
    start(['join', `${url}/#/t/${id}`, '--bot', bot, ...flags], { env: { XDG_DATA_HOME: data } });
}

async function startOnceSeated(party, ...runs) {
  for (const run of runs) expect(await run.until(/Waiting for the host/)).toContain('Seated as');
  await succeed(party.post('start', 0));
}

test('two commands play Ten Pennies beside a person, answering offers early, and check the deal', async () => {
  const { url } = await host();
  const party = await seatParty(url, { ...ONE_ROUND, people: 1 });
  const [folder, data] = [scratch(), scratch()];
  const join = joiner(party, data);
  const built = join('casual', '--seed', '1');
  await built.until(/Waiting for the host/);
  const own = join(outsider('actions', folder), '--encoded', '--results', '--name', 'Marvin', '--timeout', '100');
  await startOnceSeated(party, own);
  const { seats, winners } = await playOut(party);
  expect(seats).toMatchObject([
    { name: 'Player 0' },
    { name: 'casual', program: true },
    { name: 'Marvin', program: true },
  ]);
  for (const { status, stdout, stderr } of await Promise.all([built.done, own.done])) {
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/After round 1: Player 0 \d+, casual \d+, Marvin \d+\n.* with \d+ points?/s);
    expect(stdout).toContain("The deal is verified (1 round). This seat's randomness was in every shuffle.");
  }
  const { proof } = await succeed(party.get('record'));
  expect(proof.chains[0].contributions.map(Boolean)).toEqual([false, true, true]);
  const [lines] = linesIn(folder);
  expect(lines.slice(0, -2).filter(({ view, mask }) => view.toMove !== 2 || !mask)).toEqual([]);
  expect(lines.slice(-2)).toMatchObject([{ result: { of: 'round', seat: 2 } }, { result: { of: 'game', winners } }]);
  expect(readdirSync(`${data}/potluck/joined-seats`)).toEqual([]);
});

test('a lost move, a lost receipt and a restarted server cost no move, and the bot is asked once for each', async () => {
  let server = await host();
  const party = await seatParty(server.url, SIXES);
  let sockets = 0;
  const port = await relay(
    () => server.port,
    () => {
      let [number, sent] = [0, 0];
      return {
        up(bytes) {
          if (number > 0) sent++;
          else if (bytes.includes('/live')) number = ++sockets;
          // The hello is sent first, and then a move.
          return number === 1 && sent === 2 ? null : bytes;
        },
        down: (bytes) => (number === 2 && sent >= 2 ? null : bytes),
      };
    },
  );
  const folder = scratch();
  const run = joiner({ url: `http://127.0.0.1:${port}`, id: party.id })(outsider('last', folder), '--timeout', '100');
  await startOnceSeated(party, run);
  for (let table = await party.look(); table.view.round === 1; table = await party.look()) {
    if (table.view.toMove !== 2) await party.move(table.view.toMove);
  }
  await run.until(/After round 1/);
  server = await server.restart();
  await playOut(party.at(server.url));
  const { status, stdout } = await run.done;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/(No connection.*Connected again.*){3}/s)]);
  const { log } = await succeed(party.at(server.url).get('record'));
  expect(log.filter((entry) => entry.startsWith('2 '))).toEqual(
    linesIn(folder)[0].map(({ legal }) => `2 ${legal.at(-1)}`),
  );
});

withSignals(
  'Ctrl-C frees a seat in the lobby, a killed one is had again, and a failed bot leaves a stand-in',
  async () => {
    const { url } = await host();
    const party = await seatParty(url, SIXES);
    const join = joiner(party);
    const seat = async () => (await party.look()).seats[2];
    const leaving = join('random');
    await leaving.until(/Waiting/);
    leaving.child.kill('SIGINT');
    expect(await leaving.done).toMatchObject({ status: 130, stdout: expect.stringContaining('Left the table.') });
    expect(await seat()).toBeNull();

    const killed = join('random');
    await startOnceSeated(party, killed);
    killed.child.kill('SIGKILL');
    await killed.done;

    const failing = join(outsider('illegal'), '--timeout', '100');
    expect(await failing.until(/seat 2/)).toContain('Back as random');
    for (const person of [0, 1]) playOn(await connect(party, person));
    const { status, stdout, stderr } = await failing.done;
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringContaining('A stand-in has the seat'),
      expect.stringContaining('answered "play JK"'),
    ]);
    expect(await seat()).toMatchObject({ standIn: true, program: true });
  },
);

withSignals('it takes its seat back from a stand-in, and says when the host removes it', async () => {
  const { url, clock } = await host();
  const party = await seatParty(url, SIXES);
  const join = joiner(party);
  const first = join('random');
  await startOnceSeated(party, first);
  first.child.kill('SIGTERM');
  await first.done;
  const second = join('random');
  await second.until(/Back as/);
  await eventually(async () => (await party.look()).seats[2].standIn).toBe(false);

  second.child.kill('SIGSTOP');
  await succeed(party.post('configure', 0, { settings: { turnSeconds: 5 } }));
  for (let { view } = await party.look(); view.toMove !== 2; { view } = await party.look()) await party.next();
  clock.skip(5000);
  await eventually(async () => (await party.look()).seats[2].standIn).toBe(true);
  second.child.kill('SIGCONT');
  await eventually(async () => (await party.look()).seats[2].standIn).toBe(false);

  await succeed(party.post('remove', 0, { seat: 2 }));
  expect(await second.done).toMatchObject({ status: 1, stderr: expect.stringContaining('has removed this program') });
});

test('each reason that it cannot sit has its own words and status', async () => {
  const { url } = await host();
  const gone = await host();
  const [full, started] = [await seatParty(url), await seatParty(url)];
  await succeed(started.post('start', 0));
  await gone.stop();
  vi.stubEnv('XDG_DATA_HOME', scratch());
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [link, flags, status, words] of [
    [`${url}/#/t/abc`, {}, 2, 'not a whole link'],
    [`${url}/#/t/${full.id}`, { name: ' ' }, 2, 'A name needs 1 to 40'],
    [`${url}/#/t/${full.id}`, { bot: 'nobody' }, 2, 'nobody'],
    [`${url}/#/t/${'a'.repeat(26)}`, {}, 1, 'no such table'],
    [`${url}/elsewhere/#/t/${full.id}`, {}, 1, 'No Potluck server answers'],
    [`${gone.url}/#/t/${full.id}`, {}, 1, 'Cannot reach the server'],
    [`${url}/#/t/${full.id}`, {}, 1, 'Every seat at this table is taken'],
    [`${url}/#/t/${started.id}`, {}, 1, 'already started'],
    [`${url}/#/t/${full.id}?seat=${full.tokens[1]}`, {}, 1, "a person's seat"],
    [`${url}/#/t/${full.id}?seat=abc`, {}, 1, 'holds no seat'],
  ]) {
    const failure = await joinHere(link, { bot: 'random', timeout: 10, ...flags }).catch((error) => error);
    expect([failure.status, reportOf(failure).message]).toEqual([status, expect.stringContaining(words)]);
  }
});

test('a link that redirects is followed to where the table is', async () => {
  const { url } = await host();
  const { id } = await seatParty(url);
  const old = createServer((asked, answer) => answer.writeHead(301, { location: url + asked.url }).end());
  await once(old.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void old.close());
  const { address } = await findTable({ home: `http://127.0.0.1:${old.address().port}/`, id });
  expect(address).toEqual({ home: `${url}/`, id });
});
