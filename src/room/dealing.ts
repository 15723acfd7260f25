// The room's side of the fair deal: chains, contributions, shuffles and what is published.
import { drawChance, makeEntry } from '../core/entry.ts';
import { fixedChance } from '../core/fixed-deal.ts';
import { type LinkedList, listOf } from '../core/linked-list.ts';
import { type GameRecord, RECORD_FORMAT } from '../core/record.ts';
import { CHAIN_LENGTH, chainLink, fairRandom, hashed, isHash, METHOD, placeOfRound } from './fair-deal.ts';
import type { Proof } from './proof.ts';
import type { Commitment } from './protocol.ts';
import { type RoomState, type StartedGame, statusOf } from './state.ts';
import { newChain, refuse, type Transaction } from './transaction.ts';

export const commitmentsOf = (room: RoomState): Commitment[] =>
  room.chains.map(({ commitment }, chain) => ({
    commitment,
    contributions: room.seats.map((seat) => seat?.contributions[chain] ?? null),
    open: statusOf(room) !== 'over' && (room.started?.dealt ?? 0) <= chain * CHAIN_LENGTH,
  }));

/** `commitment` is the one that the sender saw; the latest, if not given. */
export function contribute(tx: Transaction, seat: number, text: string, commitment?: string): void {
  const contribution = text.toLowerCase();
  if (!isHash(contribution)) refuse('bad-contribution', 'A contribution is 64 hexadecimal digits');
  const all = commitmentsOf(tx.room);
  const chain = commitment === undefined ? all.at(-1) : all.find((each) => each.commitment === commitment);
  if (!chain) refuse('bad-contribution', 'This table has made no such commitment');
  const given = chain.contributions[seat];
  if (given === contribution) return;
  if (given !== null) refuse('already-contributed', 'This seat has already given another contribution, which stands');
  if (!chain.open) refuse('contributions-closed', 'Cards have already been dealt from that commitment');
  tx.emit({ type: 'contributed', seat, contribution });
}

/** Shuffles for the cut, deck or restock that the game waits for. */
export function dealChance(tx: Transaction, started: StartedGame): void {
  const { room, context } = tx;
  const { board } = started.state;
  const round = board.rounds + 1;
  // The next chain's commitment is shown a round ahead, so that players have that round in which to contribute to it.
  while (room.chains.length <= placeOfRound(round + 1).chain) tx.emit(newChain(context.randomBytes));
  const { chain, place } = placeOfRound(round);
  const contributions = commitmentsOf(room)
    .slice(0, chain + 1)
    .flatMap((each) => each.contributions);
  const index = started.dealt === round ? started.shuffles : 0;
  const random = fairRandom(chainLink(room.chains[chain].root, place), contributions, index);
  const { game, deal } = room;
  const entry = deal ? fixedChance(game, started.state, deal, index) : drawChance(game, board, random);
  tx.emit({ type: 'entry', text: makeEntry(game, entry), at: context.now });
}

function proofOf(room: RoomState, after: number, rounds: number): Proof {
  const used = commitmentsOf(room).slice(0, Math.max(1, Math.ceil(rounds / CHAIN_LENGTH)));
  const chains = used.map(({ commitment, contributions }) => ({ commitment, contributions, secrets: [] as string[] }));
  // From the last round back, since each secret is the hash of the next.
  for (let round = rounds; round > after; round--) {
    const { chain, place } = placeOfRound(round);
    const { secrets } = chains[chain];
    secrets.unshift(secrets.length > 0 ? hashed(secrets[0]) : chainLink(room.chains[chain].root, place));
  }
  return { method: METHOD, chains };
}

/** Reads from the end of the log, so its cost does not grow with the earlier rounds. */
function lastRoundsOf(log: LinkedList<string>, rounds: number): string[] {
  const entries: string[] = [];
  for (let link = log, left = rounds; link && left > 0; link = link.before) {
    entries.push(link.last);
    if (link.last.startsWith('deck ')) left--;
  }
  return entries.reverse();
}

/**
 * The finished rounds with their secrets; everything, once the table is over. The entries and secrets of the first
 * `after` rounds are left out.
 */
export function publishedRecord(room: RoomState, after = 0): GameRecord {
  const { started, setUp } = room;
  if (!started) refuse('not-started', 'The game has not started yet');
  const over = statusOf(room) === 'over';
  const [log, rounds] = over ? [started.log, started.dealt] : [started.published, started.state.board.rounds];
  return {
    format: RECORD_FORMAT,
    game: setUp.game,
    players: setUp.players,
    rules: setUp.rules,
    names: room.seats.map((seat) => seat?.name ?? ''),
    log: after === 0 ? listOf(log) : lastRoundsOf(log, rounds - after),
    ...(room.endedEarly && { endedEarly: true }),
    ...(room.prelude.length === 0 && !room.deal && { proof: proofOf(room, after, rounds) }),
  };
}
