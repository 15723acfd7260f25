// What makes a puzzle in Sixes.
import { type Card, rankOf, suitOf } from '../../core/card.ts';
import type { Random } from '../../core/random.ts';
import type { Sixes, SixesSight } from '../../games/sixes/board.ts';
import { playableCards } from '../../games/sixes/check.ts';
import type { PlayOuts, PuzzleSettings } from '../puzzles/mining/settings.ts';
import type { Grade, Theme } from '../puzzles/puzzle.ts';
import { casual } from './casual.ts';
import { ranksBehind } from './columns.ts';
import { readEvidence } from './evidence.ts';
import { expert } from './expert.ts';
import { strong } from './strong.ts';
import { UniformSampler } from './uniform-sampler.ts';

/** A hand of this many cards or fewer is down to its last. */
const LAST_CARDS = 3;
const MIDDLE_THEMES = ['open-suit', 'open-way', 'hold-back'];

const isDownToLast = ({ board, seat }: SixesSight): boolean => board.handSizes[seat] <= LAST_CARDS;

function kindsAt(sight: SixesSight): string[] {
  if (playableCards(sight).length < 2) return [];
  return isDownToLast(sight) ? ['last-cards'] : MIDDLE_THEMES;
}

function kindOf(sight: SixesSight, best: Card, wrong: Card, grade: Grade): Theme | null {
  const { layout } = sight.board;
  const behind = (card: Card): number => ranksBehind(rankOf(card), layout);
  const leadsToOwn = (card: Card): boolean => (behind(card) & sight.hand[suitOf(card)]) !== 0;
  const holdsUpOthers = (card: Card): boolean => (behind(card) & ~sight.hand[suitOf(card)]) !== 0;
  // A choice of two is trivial if the simplest bot gets it right.
  if (playableCards(sight).length === 2 && grade === 'casual') return null;
  if (isDownToLast(sight)) return 'last-cards';
  if (rankOf(best) === layout.opener || rankOf(wrong) === layout.opener) return 'open-suit';
  if (leadsToOwn(best) && holdsUpOthers(best)) return 'open-way';
  return holdsUpOthers(wrong) ? 'hold-back' : null;
}

/** Deals fit the passes and nothing else. Each of the others is `casual` or `strong`, and the value is in chips. */
function wholeRounds({ board, seat, hand }: SixesSight, random: Random): PlayOuts<Sixes> {
  const sampler = new UniformSampler({ board, seat, hand }, readEvidence(board.steps, board.players, board.layout));
  let casualSeats = 0;
  return {
    deal() {
      casualSeats = random.below(1 << board.players) & ~(1 << seat);
      return { board, hands: sampler.deal(random), stock: [] };
    },
    play: (next) => ((casualSeats >> next.seat) & 1 ? casual(next, random) : strong(next)),
    value: (state) => (state.board.toMove === null ? state.board.scores[seat] : null),
  };
}

export const puzzles: PuzzleSettings<Sixes> = {
  tables: [5, 5, 5, 4],
  gamesForGrades: 2800,
  kinds: {
    'open-suit': { theme: 'open-suit', count: 70, most: { casual: 10, strong: 40 } },
    'open-way': { theme: 'open-way', count: 60, most: { casual: 16, strong: 40 } },
    'hold-back': { theme: 'hold-back', count: 40, most: { casual: 30 } },
    'last-cards': { theme: 'last-cards', count: 40, most: { casual: 16, strong: 18 } },
  },
  kindsAt,
  kindOf,
  mostAnswers: 1,
  outline: ({ board, hand }) => `${hand.map((cards, suit) => `${cards}/${board.played[suit]}`).sort()}`,
  shortTrials: [
    { playOuts: wholeRounds, batch: 150, mostBatches: 8, margin: 0.05, errors: 1.5 },
    {
      playOuts: (sight, random) => expert.problemAt(sight, random, 'explain'),
      batch: 400,
      mostBatches: 4,
      margin: 0.1,
      errors: 2,
    },
  ],
  longTrial: { playOuts: wholeRounds, batch: 6000, mostBatches: 5, margin: 0.1, errors: 3 },
};
