// Looks for what a page was shown among the positions that the fair shuffles lead to.
import { applyEntry, checkEntry, parseEntry } from '../../core/entry.ts';
import type { State } from '../../core/game.ts';
import { type GameRecord, replay } from '../../core/record.ts';
import { makeView } from '../../core/view.ts';
import { type AnyGame, findGame } from '../../games/index.ts';
import { fairChance, type ProofChain } from '../../room/proof.ts';
import { type Sighting, sightingsIn, type Variation } from './sightings.ts';

/** Plays a round's moves, from the state before its deal, for as long as they are legal and the round lasts. */
function playVariation(
  game: AnyGame,
  state: State,
  chains: readonly ProofChain[],
  [round, moves]: Variation,
  reached: (state: State) => void,
): void {
  const unplayed = moves.filter((move) => move !== 'restock');
  for (let shuffles = 0; state.board.due !== null || unplayed.length > 0; ) {
    const entry = state.board.due
      ? fairChance(game, state.board, chains, shuffles++)
      : parseEntry(game, unplayed.shift() as string);
    if (!entry || checkEntry(game, state, entry)) return;
    applyEntry(game, state, entry);
    if (state.board.rounds === round) return;
    reached(state);
  }
}

/**
 * Whether every sighting is in the record, or in moves that the page saw and the server then lost. Those are played
 * again from the same shuffles, so going back excuses no card. A round's result must be the record's.
 */
export function allFound(
  record: GameRecord,
  chains: readonly ProofChain[],
  sightings: readonly Sighting[],
  variations: readonly Variation[],
): boolean {
  const game = findGame(record.game);
  const unfound = new Set(sightings.map(String));
  const rounds = new Set(sightings.map(([round]) => round));
  const seats = new Set(sightings.map(([, seat]) => seat).filter((seat) => seat === null || seat < record.players));
  function reached(state: State): void {
    if (!rounds.has(state.board.round)) return;
    for (const seat of seats) {
      for (const sighting of sightingsIn(makeView(game, state, seat))) unfound.delete(String(sighting));
    }
  }

  const beforeDeals = new Map<number, State>();
  const last = replay(game, record, {
    before(_, state) {
      const round = state.board.rounds + 1;
      if (rounds.has(round) && !beforeDeals.has(round)) beforeDeals.set(round, game.clone(state));
    },
    after: (_, state) => reached(state),
  });
  if (record.endedEarly) {
    game.endEarly(last.board);
    reached(last);
  }
  for (const variation of variations) {
    const start = beforeDeals.get(variation[0]);
    if (start && unfound.size > 0) playVariation(game, game.clone(start), chains, variation, reached);
  }
  return unfound.size === 0;
}
