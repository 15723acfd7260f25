import type { Random } from '../../core/random.ts';
import type { TenPennies, TenPenniesBoard, TenPenniesSight, TenPenniesState } from '../../games/ten-pennies/board.ts';
import { makeMove, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { Network, unpackWeights } from '../network.ts';
import type { Aim, SearchProblem, SearchSettings } from '../search.ts';
import { priceOfBuysMade } from './buy-price.ts';
import { type Breadth, Evaluator, type Judgement } from './evaluator.ts';
import { FEATURE_COUNTS } from './features.ts';
import { pointScale } from './point-scale.ts';
import { samplerOf } from './sampler.ts';
import { strong } from './strong.ts';
import { DOWN, WAITING } from './weights.ts';
import { chanceOfWinning, marginOf } from './win-chance.ts';

const evaluator = new Evaluator({
  waiting: new Network(FEATURE_COUNTS.waiting, unpackWeights(WAITING)),
  down: new Network(FEATURE_COUNTS.down, unpackWeights(DOWN)),
});

const MOST_CANDIDATES = 4;
const IN_A_PLAY_OUT: Breadth = { plans: 4, poorDiscards: [] };
const WORK_A_CHOICE = 10;
const WORK_A_SEAT_DEALT = 8;
/** In standard points: how far behind the best a move may be, by the networks, and still be searched. */
const TOLERANCE = { offer: 4, discard: 1, otherPlan: 3 };
/** With aces and 2s wild, more is at stake, and the networks' errors are larger. */
const TOLERANCE_WHEN_WILD = 2;
/** The points that winning is worth. Points still count a little, so that play stays sensible in a game that is decided. */
const WIN = 400;

/** The moves worth searching, best first. */
function closeMoves(sight: TenPenniesSight): TenPenniesMove[] {
  const { phase, terms } = sight.board;
  const { best, choices } = evaluator.judge(sight);
  const close = choices.filter(({ plan, value }) => {
    const tolerance =
      phase === 'offer' ? TOLERANCE.offer : plan === choices[0].plan ? TOLERANCE.discard : TOLERANCE.otherPlan;
    return value >= choices[0].value - tolerance * (terms.acesWild ? TOLERANCE_WHEN_WILD : 1);
  });
  return [best, ...close.map(({ move }) => move)];
}

const distinct = (moves: readonly TenPenniesMove[]): TenPenniesMove[] => [
  ...new Map(moves.map((move) => [makeMove(move), move])).values(),
];

/** Every turn ends with a discard. */
function isSameTurn(board: TenPenniesBoard, earlier: TenPenniesBoard): boolean {
  for (let link = board.steps; link !== null && link !== earlier.steps; link = link.before) {
    if (link.last === 'restock' || link.last.move.kind === 'discard') return false;
  }
  return earlier.phase === 'play';
}

function beginsTurn({ toMove, phase, steps }: TenPenniesBoard, seat: number): boolean {
  if (toMove !== seat || phase !== 'play') return false;
  const last = steps?.last ?? 'restock';
  return last === 'restock' || !['meld', 'layoff', 'swap'].includes(last.move.kind);
}

/** Plays on to the seat's next turn, and has the networks value that. */
function problemAt(sight: TenPenniesSight, random: Random, aim: Aim): SearchProblem<TenPennies> {
  const { board, seat } = sight;
  const scale = pointScale(board.rules);
  let sample: ((random: Random) => TenPenniesState) | undefined;

  let work = 0;
  // The rest of the seat's own turn is the same in every deal.
  const restOfTurn = new Map<string, TenPenniesMove>();

  function judge(next: TenPenniesSight): Judgement {
    const judgement = evaluator.judge(next, IN_A_PLAY_OUT);
    work += 2 + WORK_A_CHOICE * judgement.choices.length;
    return judgement;
  }

  function play(next: TenPenniesSight): TenPenniesMove {
    const offer = next.board.phase === 'offer';
    if (next.seat !== seat) {
      work += offer ? 2 : next.hand.length;
      return strong(next);
    }
    if (offer || !isSameTurn(next.board, board)) return judge(next).best;
    const key = `${next.hand}/${next.board.sets.map(({ cards }) => cards.length)}`;
    const move = restOfTurn.get(key) ?? judge(next).best;
    restOfTurn.set(key, move);
    return move;
  }

  function worth(state: TenPenniesState, margin: number | null): number {
    const spent = priceOfBuysMade(board, state.board, seat, scale);
    const points = (margin ?? marginOf(state.board, seat)) - spent;
    return aim === 'explain' ? points : points + WIN * chanceOfWinning(state, seat, margin, spent);
  }

  return {
    candidates: distinct(closeMoves(sight)).slice(0, MOST_CANDIDATES),
    batch: 16,
    negligible: 1.5,
    work: () => work,
    deal() {
      work += WORK_A_SEAT_DEALT * board.players;
      sample ??= samplerOf(sight);
      return sample(random);
    },
    play,
    value(state) {
      if (state.board.rounds > board.rounds) return worth(state, null);
      if (!beginsTurn(state.board, seat)) return null;
      const [best] = judge({ board: state.board, seat, hand: state.hands[seat] }).choices;
      return best ? worth(state, scale * best.value) : null;
    },
  };
}

export const expert: SearchSettings<TenPennies> = {
  problemAt,
  searchesByDefault: false,
  movesAUnit: 20,
  caution: 1.6,
  unit: 'points',
  allowance: 2.5,
};
