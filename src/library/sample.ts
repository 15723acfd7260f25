import { Match as EngineMatch } from '../core/match.ts';
import { seededRandom } from '../core/random.ts';
import type { GameId, GameView } from '../games/index.ts';
import { type Match, publicMatch, viewOf } from './match.ts';
import { checkOptions } from './options.ts';
import { readView } from './read-view.ts';
import { seedOr } from './seed.ts';

/** A match that gives `before`'s views of named seats until it is asked for anything else, as if it dealt only then. */
function dealtWhenNeeded(match: Match, before: (seat: number | null) => GameView): Match {
  let waiting = true;
  function dealt(): Match {
    waiting = false;
    return match;
  }
  return {
    game: match.game,
    players: match.players,
    get toMove() {
      return dealt().toMove;
    },
    get over() {
      return dealt().over;
    },
    view: (seat) => (waiting && seat !== undefined ? before(seat) : dealt().view(seat)),
    legalMoves: () => dealt().legalMoves(),
    check: (move) => dealt().check(move),
    play: (move) => dealt().play(move),
    result: () => dealt().result(),
    record: match.record,
    clone: () => (waiting ? dealtWhenNeeded(match.clone(), before) : match.clone()),
  };
}

/**
 * A match in which the view's seat has this same view. The hidden cards and the later deals are drawn at random, from
 * those that fit all that the seat could know. They depend only on the view and the seed. The match has no record.
 * @throws {Refused} as `bad-view`, for a view that no game could give.
 */
export function sampleGame<Id extends GameId>(
  view: GameView & { readonly game: Id },
  options: { seed?: string | number } = {},
): Match<Id> {
  checkOptions(options, ['seed']);
  const { game, deals } = readView(view);
  // A seed that the true game also has must not deal its later rounds.
  const seed = `sample/${seedOr(options.seed)}`;
  const state = deals(seededRandom(seed));
  const match = publicMatch(new EngineMatch(game, game.clone(state), seed, null));
  return (state.board.due === null ? match : dealtWhenNeeded(match, (seat) => viewOf(game, state, seat))) as Match<Id>;
}
