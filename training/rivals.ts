// Which choices are worth trying beside the one that was made, and how far to trust what a trial finds.
import type { Choice } from '../src/bots/ten-pennies/evaluator.ts';
import type { Random } from '../src/core/random.ts';
import type { TenPenniesBoard } from '../src/games/ten-pennies/board.ts';
import { MOST_RIVALS } from './example.ts';

/** In points. Choices this much worse than the best are seldom tried. */
const CLOSE_CALL = 10;
/**
 * The less luck a gap has in it, the more it weighs, beside 1 for a position's own value. Luck grows with the gap, and
 * doubles by about `doubling` points.
 */
const GAPS = {
  offer: { weight: 14, doubling: 30 },
  apart: { weight: 6, doubling: 15 },
  alike: { weight: 160, doubling: 3 },
  alikeInFastRounds: { weight: 45, doubling: 6 },
};
/** Turns later than this, and decisions with more choices than this, are tried less often, as they would take most of the time. */
const USUAL = { turns: 4, choices: 12 };

/** The best choice once noise of up to `points` is added to each value. */
export function roughlyBest(choices: readonly Choice[], points: number, random: Random): Choice {
  const noisy = choices.map(({ value }) => value + (points * random.below(1000)) / 1000);
  return choices[noisy.indexOf(Math.max(...noisy))];
}

/** `turns` is how many each seat has had. */
export function chanceOfTrial(choices: readonly Choice[], turns: number): number {
  const lead = choices[0].thrown < 0 ? choices[0].value - choices[1].value : 0;
  const plain = lead > CLOSE_CALL ? 0.25 : 1;
  return plain * Math.min(1, USUAL.turns / turns) * Math.min(1, USUAL.choices / choices.length);
}

export function pickRivals(choices: readonly Choice[], choice: Choice, random: Random): Choice[] {
  const rivals: Choice[] = [];
  // Choices of the very same value look alike to the networks, so there is nothing to learn from them.
  const differs = (one: Choice) => (other: Choice) => Math.abs(other.value - one.value) > 1e-3;
  let others = choices.filter(differs(choice));
  while (others.length > 0 && rivals.length < MOST_RIVALS) {
    const rival = roughlyBest(others, random.below(4) === 0 ? 4 * CLOSE_CALL : CLOSE_CALL / 2, random);
    rivals.push(rival);
    others = others.filter(differs(rival));
  }
  return rivals;
}

/** `expected` is the gap that the networks foresaw, in points. */
export function weightOfGap({ phase, terms, rules }: TenPenniesBoard, alike: boolean, expected: number): number {
  const ifAlike = terms.twosWild || rules.turnDraws > 1 ? GAPS.alikeInFastRounds : GAPS.alike;
  const { weight, doubling } = phase === 'offer' ? GAPS.offer : alike ? ifAlike : GAPS.apart;
  return weight / (1 + Math.abs(expected) / doubling) ** 1.5;
}
