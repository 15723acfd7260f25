import { once } from 'node:events';
import { constants } from 'node:os';
import type { Audit } from '../../client/deal-check/audit.ts';
import { findGame } from '../../games/index.ts';
import { readName } from '../../room/input.ts';
import { SIGNALS } from '../exec/program.ts';
import { withPrograms } from '../exec/programs.ts';
import { checkingCall } from '../failure.ts';
import { commandOf, readBot } from '../lineup.ts';
import { type SetUpFlags, seedOf } from '../set-up.ts';
import { wrap } from '../terminal/layout.ts';
import { print } from '../terminal/output.ts';
import { commentator, printResult } from './join/commentary.ts';
import { DealWatch, newContribution } from './join/deal-watch.ts';
import { readInvitation } from './join/invitation.ts';
import { LiveSeat } from './join/live-seat.ts';
import { takeSeat } from './join/own-seat.ts';
import { playSeat } from './join/play-seat.ts';
import { Player } from './join/player.ts';
import { findTable } from './join/requests.ts';

export interface JoinFlags extends Pick<SetUpFlags, 'seed' | 'timeout' | 'encoded'> {
  readonly bot: string;
  readonly name?: string;
  readonly results?: boolean;
}

/** Under npm or npx one Ctrl-C arrives twice, so a signal this soon after the first is the same one. */
const SAME_SIGNAL_MS = 500;

/** The first signal asks the command to leave the table. A second ends it at once. */
function stopOnSignal(): AbortSignal {
  const stopping = new AbortController();
  let firstAt: number | undefined;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      firstAt ??= performance.now();
      if (performance.now() - firstAt > SAME_SIGNAL_MS) process.exit();
      stopping.abort();
    });
  }
  return stopping.signal;
}

export async function join(link: string, flags: JoinFlags): Promise<void> {
  const invitation = readInvitation(link);
  const { name: typed } = flags;
  const chosenName = typed === undefined ? null : checkingCall(() => readName(typed));
  const { address, table: arrival } = await findTable(invitation);
  const bot = readBot(findGame(arrival.game), flags.bot);
  const name = chosenName ?? (commandOf(bot) === null ? bot : 'Program');
  const contribution = newContribution();
  const seat = await takeSeat(address, { name, named: chosenName !== null, token: invitation.token, contribution });

  const stop = stopOnSignal();
  const stopped = once(stop, 'abort').then(() => null);
  const deal = new DealWatch();
  if (!seat.returning) deal.noteSitting(arrival, contribution);
  const comment = commentator(seat.returning);
  await withPrograms([bot], flags.timeout, async ([program]) => {
    const player = new Player({ ...flags, bot, seed: seedOf(flags) }, program, arrival);
    const live = new LiveSeat(address, seat.token, (table) => {
      deal.see(table);
      comment(table);
    });
    try {
      const last = await Promise.race([playSeat(live, player, deal, stop), stopped]);
      if (last) printResult(last, deal.verdict as Audit);
    } finally {
      live.close();
      if (live.ending || live.table?.status === 'over') seat.forget();
      else print(wrap(await seat.leave()));
    }
  });
}
