import type { Random } from '../../core/random.ts';
import type { Sixes, SixesSight } from '../../games/sixes/board.ts';
import { legalMoves, playableCards } from '../../games/sixes/check.ts';
import type { Aim, SearchProblem, SearchSettings } from '../search.ts';
import { Sampler } from './sampler.ts';
import { strong } from './strong.ts';
import { edgeOver } from './styles.ts';
import { mayConsiderPass } from './waiting.ts';
import { chanceOfWinning } from './win-chance.ts';

const WORK_A_DEAL = 130;

/** Plays the round out, and values its end by the chance of winning the game, in percent. */
function problemAt(sight: SixesSight, random: Random, aim: Aim): SearchProblem<Sixes> {
  const { board, seat } = sight;
  const first = strong(sight);
  const moves = mayConsiderPass(sight) ? legalMoves(sight) : playableCards(sight);
  let sampler: Sampler;
  let edges: number[];
  let salt = 0;
  let deals = 0;
  return {
    candidates: [first, ...moves.filter((move) => move !== first)],
    batch: 96,
    negligible: 0.1,
    work: () => WORK_A_DEAL * deals,
    deal() {
      sampler ??= new Sampler(sight, random);
      // A person under review may be no better than the others.
      edges ??= sampler.shares.map((shares) => (aim === 'win' ? edgeOver(shares) : 0));
      deals++;
      salt = random.below(2 ** 30);
      return { board, hands: sampler.deal(), stock: [] };
    },
    play: (next) => sampler.styles.play(next, sampler.styleOf[next.seat], salt),
    value: (state) => (state.board.toMove === null ? 100 * chanceOfWinning(state.board, seat, edges) : null),
  };
}

export const expert: SearchSettings<Sixes> = {
  problemAt,
  searchesByDefault: true,
  movesAUnit: 1000,
  caution: 0.8,
  unit: 'percent',
  allowance: 0.5,
};
