// Plays a seat to the end of the game. Each step is decided from the latest table alone, so after a dropped connection
// whatever was lost is done again, and a move's prompt keeps it from counting twice.
import { setTimeout as sleep } from 'node:timers/promises';
import { roundsDue } from '../../../client/deal-check/evidence.ts';
import { Refused } from '../../../core/refusal.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { ROOM_REFUSALS } from '../../../room/refusals.ts';
import type { WireCommand } from '../../../room/wire.ts';
import { Failure } from '../../failure.ts';
import type { DealWatch } from './deal-watch.ts';
import type { LiveSeat } from './live-seat.ts';
import type { Player } from './player.ts';
import { fetchRounds, isTemporary, noSuchTable, RETRY_MS } from './requests.ts';

const kinds: Record<string, string> = ROOM_REFUSALS;

/** Whether the table had moved on, or the seat had gone, before a command arrived. The socket says how. */
const isOvertaken = (error: unknown): boolean =>
  error instanceof Refused && (['moment', 'identity'].includes(kinds[error.code]) || error.code === 'no-such-table');

const stageOf = (table: TableSnapshot): string => `${table.status} ${roundsDue(table)}`;

/** Gives the last table, or null once `stop` is signalled. Throws `Failure` if the bot fails or the seat is lost. */
export async function playSeat(
  live: LiveSeat,
  player: Player,
  deal: DealWatch,
  stop: AbortSignal,
): Promise<TableSnapshot | null> {
  let checked = '';
  /** Kept so that the bot is asked once for each decision. */
  let answer: Extract<WireCommand, { type: 'move' }> | undefined;

  async function catchUp(table: TableSnapshot): Promise<void> {
    const record = await fetchRounds(live.address);
    if (!deal.check(table, record)) return sleep(RETRY_MS);
    player.hearResults(table, record);
    checked = stageOf(table);
  }

  async function send(table: TableSnapshot, command: WireCommand): Promise<void> {
    await live.send(command);
    if (live.table === table) await live.changed();
  }

  /** Does the most pressing thing, or waits for one. */
  async function step(table: TableSnapshot): Promise<void> {
    const { view, prompt, seat, status, seats, takeBack } = table;
    const contribution = deal.owed(table);
    if (contribution) return send(table, contribution);
    if (status === 'playing' && seats[seat as number]?.standIn) return send(table, { type: 'return' });
    if (roundsDue(table) > 0 && checked !== stageOf(table)) return catchUp(table);
    // Like the table's own bots, it lets people settle a request to take a move back.
    if (!view || prompt === null || takeBack?.deadline) return live.changed();
    if (answer?.prompt === prompt) return send(table, answer);
    answer = { type: 'move', prompt, move: await player.choose(view) };
  }

  while (!stop.aborted) {
    const { table, ending } = live;
    if (ending === 'no-such-table') throw noSuchTable(live.address);
    if (ending) throw new Failure('seat-lost', 'The host has removed this program, or given its seat a new link');
    if (table?.status === 'over' && checked === stageOf(table)) return table;
    try {
      await (table ? step(table) : live.changed());
    } catch (error) {
      if (!isTemporary(error) && !isOvertaken(error)) throw error;
      if (table && live.table === table) await Promise.race([live.changed(), sleep(RETRY_MS)]);
    }
  }
  return null;
}
