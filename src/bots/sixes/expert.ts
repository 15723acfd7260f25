import type { Random } from '../../core/random.ts';
import type { Sixes, SixesBoard, SixesSight } from '../../games/sixes/board.ts';
import { legalMoves, playableCards } from '../../games/sixes/check.ts';
import type { SixesMove } from '../../games/sixes/move.ts';
import type { Aim, SearchProblem, SearchSettings } from '../search.ts';
import { Planner } from './planner.ts';
import { Sampler } from './sampler.ts';
import { strong } from './strong.ts';
import { edgeOver } from './styles.ts';
import { mayConsiderPass } from './waiting.ts';
import { chanceOfWinning } from './win-chance.ts';

const WORK_A_DEAL = 130;
/** A search that plans is slower for each move, and keeps its candidates for longer, so its work counts this many times. */
const COST_OF_PLANNING = 1.5;
/** By how much `expert` outplays even a careful player, in the unit of `chanceOfWinning`. */
const OWN_EDGE = 0.05;

/**
 * Plays the round out, and values its end by the chance of winning the game, in percent. To win, the seat plans its later
 * turns. A person under review is not expected to, and may be no better than the others.
 */
function problemAt(sight: SixesSight, random: Random, aim: Aim): SearchProblem<Sixes> {
  const { board, seat } = sight;
  const first = strong(sight);
  const moves = mayConsiderPass(sight) ? legalMoves(sight) : playableCards(sight);
  let sampler: Sampler;
  let edges: number[];
  let salt = 0;
  let deals = 0;
  const play = (next: SixesSight): SixesMove => sampler.styles.play(next, sampler.styleOf[next.seat], salt);
  const valueOfEnd = (end: SixesBoard): number => 100 * chanceOfWinning(end, seat, edges);
  const planner = aim === 'win' ? new Planner(seat, play, valueOfEnd) : null;
  return {
    candidates: [first, ...moves.filter((move) => move !== first)],
    batch: 128,
    negligible: 0.1,
    work: () => (planner ? COST_OF_PLANNING * (WORK_A_DEAL * deals + planner.moves) : WORK_A_DEAL * deals),
    deal() {
      sampler ??= new Sampler(sight, random);
      edges ??= sampler.shares.map((shares) => (aim === 'win' ? OWN_EDGE + edgeOver(shares) : 0));
      deals++;
      salt = random.below(2 ** 30);
      return { board, hands: sampler.deal(), stock: [] };
    },
    play,
    value(state) {
      if (planner) return planner.playOut(state);
      return state.board.toMove === null ? valueOfEnd(state.board) : null;
    },
  };
}

export const expert: SearchSettings<Sixes> = {
  problemAt,
  searchesByDefault: true,
  movesAUnit: 1000,
  caution: 0.3,
  unit: 'percent',
  allowance: 0.5,
};
