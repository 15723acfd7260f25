import type { Random } from '../../core/random.ts';
import type { TenPennies, TenPenniesBoard, TenPenniesSight, TenPenniesState } from '../../games/ten-pennies/board.ts';
import { legalMoves } from '../../games/ten-pennies/legal-moves.ts';
import { DECLINE, makeMove, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import type { TenPenniesRules } from '../../games/ten-pennies/rules.ts';
import { drawsWithBuy } from '../../games/ten-pennies/rules.ts';
import { contractSize } from '../../games/ten-pennies/terms.ts';
import { Network } from '../network.ts';
import type { Aim, SearchProblem, SearchSettings } from '../search.ts';
import { isStalled } from './answers.ts';
import { buyPrice } from './buy-price.ts';
import { Evaluator } from './evaluator.ts';
import { FEATURE_COUNT } from './features.ts';
import { findPlans, goesOut } from './plans.ts';
import { samplerOf } from './sampler.ts';
import { strong } from './strong.ts';
import { DOWN, WAITING } from './weights.ts';
import { chanceOfWinning, marginOf } from './win-chance.ts';

const evaluator = new Evaluator({
  waiting: new Network(FEATURE_COUNT, WAITING),
  down: new Network(FEATURE_COUNT, DOWN),
});

const MOST_CANDIDATES = 4;
const PLANS_IN_A_PLAY_OUT = 6;
const WORK_A_CHOICE = 6;
const WORK_A_SEAT_DEALT = 8;
/** In points: how far behind the best a move may be, by the networks, and still be searched. */
const TOLERANCE = { offer: 4, discard: 1, otherPlan: 3 };
/** With aces and 2s wild, more is at stake, and the networks' errors are larger. */
const TOLERANCE_WHEN_WILD = 2;
/** The points that winning is worth. Points still count a little, so that play stays sensible in a game that is decided. */
const WIN = 400;

const playsAsStandard = (rules: TenPenniesRules): boolean =>
  rules.turnDraws === 1 &&
  drawsWithBuy(rules, true) === 2 &&
  drawsWithBuy(rules, false) === 2 &&
  rules.buyAfterContract &&
  !rules.freeDiscard &&
  !rules.swapWilds;

/** Whether the round is like those that the networks were trained on. */
function isFamiliar({ terms, rules, players }: TenPenniesBoard): boolean {
  const { sizes, wildLimit, acesWild } = terms;
  const [longest] = sizes;
  const cards = contractSize(terms);
  const usualContract = acesWild ? longest <= 7 && cards <= 10 : longest <= 5 && cards <= 8;
  const usualWilds = 2 * (wildLimit + 1) >= longest && wildLimit < longest;
  const usualPoints = Object.values(rules.points).every((points) => points >= 2 && points <= 60);
  const usualPack = rules.decks === Math.ceil(players / 2) && terms.twosWild === acesWild;
  return usualContract && usualWilds && usualPoints && usualPack && playsAsStandard(rules);
}

interface Evaluation {
  /** The moves worth trying, best first. */
  readonly moves: readonly TenPenniesMove[];
  /** The best move's value, or null if the networks were not needed. */
  readonly value: number | null;
  readonly work: number;
}

function evaluate(sight: TenPenniesSight, mostPlans?: number): Evaluation {
  const { phase, terms } = sight.board;
  if (phase === 'offer' && !evaluator.mightBuy(sight)) return { moves: [DECLINE], value: null, work: 0 };
  const plans = phase === 'offer' ? [] : findPlans(sight, mostPlans);
  if (plans.length > 0 && goesOut(plans[0])) return { moves: [plans[0].moves[0]], value: null, work: WORK_A_CHOICE };
  const choices = evaluator.choices(sight, plans);
  const { value, plan } = choices[0];
  const close = choices.filter((choice) => {
    const tolerance =
      phase === 'offer' ? TOLERANCE.offer : choice.plan === plan ? TOLERANCE.discard : TOLERANCE.otherPlan;
    return choice.value >= value - tolerance * (terms.acesWild ? TOLERANCE_WHEN_WILD : 1);
  });
  return { moves: close.map(({ move }) => move), value, work: WORK_A_CHOICE * (1 + choices.length) };
}

/** The moves to try beside `strong`'s. The networks know only the standard answers to an offer. */
function alternatives(sight: TenPenniesSight): readonly TenPenniesMove[] {
  const { board } = sight;
  if (board.phase !== 'offer' || playsAsStandard(board.rules)) return evaluate(sight).moves;
  return isStalled(board) ? [] : legalMoves(sight);
}

const distinct = (moves: readonly TenPenniesMove[]): TenPenniesMove[] => [
  ...new Map(moves.map((move) => [makeMove(move), move])).values(),
];

/** Every turn takes a card from the stock, or restocks it. */
const isSameTurn = (one: TenPenniesBoard, other: TenPenniesBoard): boolean =>
  one.stockSize === other.stockSize && one.restocksLeft === other.restocksLeft;

function beginsTurn({ toMove, phase, steps }: TenPenniesBoard, seat: number): boolean {
  if (toMove !== seat || phase !== 'play') return false;
  const last = steps?.last ?? 'restock';
  return last === 'restock' || (last.move.kind !== 'meld' && last.move.kind !== 'layoff');
}

/**
 * Plays on to the seat's next turn, and has the networks value that. Under house rules that they have not met, `strong`
 * plays the whole round out.
 */
function problemAt(sight: TenPenniesSight, random: Random, aim: Aim): SearchProblem<TenPennies> {
  const { board, seat } = sight;
  const familiar = isFamiliar(board);
  const moves = alternatives(sight);
  let sample: ((random: Random) => TenPenniesState) | undefined;

  let work = 0;
  // The rest of the seat's own turn is the same in every deal.
  const restOfTurn = new Map<string, TenPenniesMove>();

  function evaluateInPlayOut(next: TenPenniesSight): Evaluation {
    const evaluation = evaluate(next, PLANS_IN_A_PLAY_OUT);
    work += evaluation.work;
    return evaluation;
  }

  function play(next: TenPenniesSight): TenPenniesMove {
    const offer = next.board.phase === 'offer';
    if (next.seat !== seat || !familiar) {
      work += offer ? 2 : next.hand.length;
      return strong(next);
    }
    if (offer || !isSameTurn(next.board, board)) return evaluateInPlayOut(next).moves[0];
    const key = `${next.hand}/${next.board.sets.map(({ cards }) => cards.length)}`;
    const move = restOfTurn.get(key) ?? evaluateInPlayOut(next).moves[0];
    restOfTurn.set(key, move);
    return move;
  }

  function worth(state: TenPenniesState, margin: number | null): number {
    let spent = 0;
    const left = state.board.buysLeft[seat] ?? 0;
    for (let buys = board.buysLeft[seat] ?? 0; buys > left; buys--) spent += buyPrice(board, buys);
    const points = (margin ?? marginOf(state.board, seat)) - spent;
    return aim === 'explain' ? points : points + WIN * chanceOfWinning(state, seat, margin, spent);
  }

  return {
    candidates: distinct(familiar ? moves : [strong(sight), ...moves]).slice(0, MOST_CANDIDATES),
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
      if (!familiar || !beginsTurn(state.board, seat)) return null;
      const { value } = evaluateInPlayOut({ board: state.board, seat, hand: state.hands[seat] });
      return value === null ? null : worth(state, value);
    },
  };
}

export const expert: SearchSettings<TenPennies> = {
  problemAt,
  movesAUnit: 20,
  caution: 1.6,
  unit: 'points',
  allowance: 2.5,
};
