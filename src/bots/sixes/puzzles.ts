// What makes a puzzle in Sixes.
import { type Card, rankOf, suitOf } from '../../core/card.ts';
import type { Random } from '../../core/random.ts';
import type { Sixes, SixesSight } from '../../games/sixes/board.ts';
import { playableCards } from '../../games/sixes/check.ts';
import type { Kind, PlayOuts, PuzzleSettings } from '../puzzles/mining/settings.ts';
import type { Theme } from '../puzzles/puzzle.ts';
import { casual } from './casual.ts';
import { ranksBehind } from './columns.ts';
import { readEvidence } from './evidence.ts';
import { strong } from './strong.ts';
import { UniformSampler } from './uniform-sampler.ts';

/** A hand of this many cards or fewer is down to its last. */
const LAST_CARDS = 3;
const MIDDLE_THEMES = ['open-suit', 'open-way', 'hold-back'];

const kind = (theme: Theme): Kind => ({ theme, count: 54, most: { casual: 20, strong: 22 } });
const isDownToLast = ({ board, seat }: SixesSight): boolean => board.handSizes[seat] <= LAST_CARDS;

function kindsAt(sight: SixesSight): string[] {
  if (playableCards(sight).length < 2) return [];
  return isDownToLast(sight) ? ['last-cards'] : MIDDLE_THEMES;
}

function kindOf(sight: SixesSight, best: Card, wrong: Card): Theme | null {
  const { layout } = sight.board;
  const behind = (card: Card): number => ranksBehind(rankOf(card), layout);
  const leadsToOwn = (card: Card): boolean => (behind(card) & sight.hand[suitOf(card)]) !== 0;
  const holdsUpOthers = (card: Card): boolean => (behind(card) & ~sight.hand[suitOf(card)]) !== 0;
  // A choice of two is trivial if a rule of thumb settles it.
  if (playableCards(sight).length === 2 && strong(sight) === best) return null;
  if (isDownToLast(sight)) return 'last-cards';
  if (rankOf(best) === layout.opener || rankOf(wrong) === layout.opener) return 'open-suit';
  if (leadsToOwn(best) && holdsUpOthers(best)) return 'open-way';
  return holdsUpOthers(wrong) ? 'hold-back' : null;
}

/** Deals fit the passes and nothing else. Each of the others is `casual` or `strong`, and the value is in chips. */
function wholeRounds({ board, seat, hand }: SixesSight, _best: Card, random: Random): PlayOuts<Sixes> {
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
  gamesForGrades: 1200,
  kinds: {
    'open-suit': kind('open-suit'),
    'open-way': kind('open-way'),
    'hold-back': kind('hold-back'),
    'last-cards': kind('last-cards'),
  },
  kindsAt,
  kindOf,
  mostAnswers: 1,
  outline: ({ board, hand }) => `${hand.map((cards, suit) => `${cards}/${board.played[suit]}`).sort()}`,
  first: { batch: 100, mostBatches: 10, margin: 0.5, errors: 2 },
  second: { batch: 5000, mostBatches: 4, margin: 0.15, errors: 3 },
  wholeRounds,
};
