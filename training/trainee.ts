// A seat that plays by the networks and learns two things: what its positions came to be worth, by TD(λ), and how its
// choices differ, by trying each for one more turn on the very same cards.
import type { Bot } from '../src/bots/bot.ts';
import { type Choice, type Evaluator, POINTS_A_UNIT } from '../src/bots/ten-pennies/evaluator.ts';
import { sightOf } from '../src/core/game.ts';
import type { Random } from '../src/core/random.ts';
import type { TenPennies, TenPenniesBoard, TenPenniesState } from '../src/games/ten-pennies/board.ts';
import { BUY, type TenPenniesMove } from '../src/games/ten-pennies/move.ts';
import type { Example, Position } from './example.ts';
import { chanceOfTrial, pickRivals, roughlyBest, weightOfGap } from './rivals.ts';
import { gainFromBuy, movesOf, standardMargin, Trial } from './trial.ts';

/** How much of a turn's target comes from what happened later, rather than from the next turn's estimate. */
const LAMBDA = 0.5;
/** In points: the noise that is sometimes added to the values, so that the seat meets positions it would avoid. */
const EXPLORING = 4;

/**
 * Whether another seat buys a discard is most of a trial's luck, so a rival discard is usually tried as if the same card
 * had been offered. These few are not, and teach the cost of throwing what the others want.
 */
const PERCENT_TRIED_APART = 15;

interface Decision {
  /** Empty unless its choices were tried. The first position's target is not known until the round ends. */
  readonly example: readonly Position[];
  readonly lambda: number;
  /** The estimate for the position that was chosen, and for the best choice. */
  readonly chosen: number;
  readonly best: number;
  /** What the others' buys gained the seat between this decision and its next. */
  gained: number;
}

export class Trainee {
  private readonly seat: number;
  private readonly evaluator: Evaluator;
  /** By seat: who plays it while a choice is tried. */
  private readonly opponents: readonly Bot<TenPennies>[];
  private readonly novice: boolean;
  private readonly random: Random;
  private readonly decisions: Decision[] = [];

  constructor(
    seat: number,
    evaluator: Evaluator,
    opponents: readonly Bot<TenPennies>[],
    novice: boolean,
    random: Random,
  ) {
    this.seat = seat;
    this.evaluator = evaluator;
    this.opponents = opponents;
    this.novice = novice;
    this.random = random;
  }

  /** An answer, or a whole turn. */
  moves(state: TenPenniesState): readonly TenPenniesMove[] {
    const { evaluator, random } = this;
    const { board } = state;
    const { best, choices } = evaluator.judge(sightOf(state, this.seat));
    if (choices.length === 0) return [best];
    const laying = this.novice ? choices.filter(({ plan }) => plan !== null) : [];
    const allowed = laying.length > 0 ? laying : choices;
    const choice = roughlyBest(allowed, random.below(8) === 0 ? EXPLORING : 0, random);
    const turns = evaluator.features.situation.beliefs.memory.turns / board.players;
    const rivals = random.below(1000) < 1000 * chanceOfTrial(choices, turns) ? pickRivals(choices, choice, random) : [];
    this.decisions.push({
      chosen: choice.value + (choice.move === BUY ? evaluator.priceOfBuy(board, this.seat) : 0),
      best: allowed[0].value,
      lambda: board.phase === 'offer' ? 0.9 : LAMBDA,
      gained: 0,
      example: rivals.length > 0 ? this.compare(state, choice, rivals) : [],
    });
    return movesOf(choice);
  }

  private compare(state: TenPenniesState, choice: Choice, rivals: readonly Choice[]): Position[] {
    const { evaluator, random } = this;
    const sight = sightOf(state, this.seat);
    const alike = rivals.filter(
      ({ plan, thrown }) => thrown >= 0 && plan === choice.plan && random.below(100) >= PERCENT_TRIED_APART,
    );
    const apart = rivals.filter((rival) => !alike.includes(rival));
    const tried = [choice, ...alike, ...apart];
    const positions = tried.map((each) => ({
      network: evaluator.describe(sight, each, alike.includes(each) ? choice.thrown : each.thrown),
      features: evaluator.features.list.values.slice(),
    }));
    const trial = new Trial(state, tried, evaluator, this.opponents, random);
    const found = [...trial.values(choice, alike), ...apart.flatMap((rival) => trial.values(rival))];
    return positions.map((position, place) => ({
      ...position,
      target: (found[place] - found[0]) / POINTS_A_UNIT,
      weight: place === 0 ? 1 : weightOfGap(state.board, place <= alike.length, tried[place].value - choice.value),
    }));
  }

  noteBuy(board: TenPenniesBoard, buyer: number): void {
    const latest = this.decisions.at(-1);
    if (latest && buyer !== this.seat) latest.gained += gainFromBuy(this.evaluator, board, buyer);
  }

  /** `board` is at the end of the round. */
  examples(board: TenPenniesBoard): Example[] {
    const examples: Example[] = [];
    let points = standardMargin(board, this.seat);
    for (const { example, lambda, chosen, best, gained } of this.decisions.toReversed()) {
      points += gained;
      if (example.length > 0) examples.push(example.with(0, { ...example[0], target: points / POINTS_A_UNIT }));
      points = best + lambda * (points - chosen);
    }
    return examples;
  }
}
