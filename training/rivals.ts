// Which choices are worth trying beside the one that was made, and how far to trust what a trial finds.
import { type Choice, POINTS_A_UNIT } from '../src/bots/ten-pennies/evaluator.ts';
import { pointScale } from '../src/bots/ten-pennies/point-scale.ts';
import type { Random } from '../src/core/random.ts';
import type { TenPenniesSight } from '../src/games/ten-pennies/board.ts';
import { leftoverOf } from '../src/games/ten-pennies/ledger.ts';
import { MOST_RIVALS } from './example.ts';

/** In points. Choices this much worse than the best are seldom tried. */
const CLOSE_CALL = 10;
/** A buy brings unknown cards, so less luck cancels between the answers to an offer. */
const GAP_WEIGHTS = { offer: Number(process.env.WO ?? 8), play: Number(process.env.WP ?? 40) };
/** In points. A gap that surprises by more than this, beyond what is at stake, is nearly always others' luck. */
const SURPRISE = Number(process.env.SURPRISE ?? 8);
/** With 2s wild, rounds are short, and more hangs on each card. */
const SURPRISE_WHEN_WILD = 2.5;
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

const pointsKept = ({ board, hand }: TenPenniesSight, { plan, thrown }: Choice): number =>
  leftoverOf((plan?.kept ?? hand).toSpliced(thrown, 1), board.rules).points / pointScale(board.rules);

/** What to learn from a trial in which `rival` did better than `choice` by `found` points, and how firmly. */
export function weighGap(
  sight: TenPenniesSight,
  choice: Choice,
  rival: Choice,
  found: number,
): { target: number; weight: number } {
  if (sight.board.phase === 'offer') return { target: found / POINTS_A_UNIT, weight: GAP_WEIGHTS.offer };
  const expected = rival.value - choice.value;
  const points = Math.abs(pointsKept(sight, rival) - pointsKept(sight, choice));
  const stake = Math.abs(expected) + points + (rival.plan === choice.plan ? 0 : CLOSE_CALL);
  const most = SURPRISE * (sight.board.terms.twosWild ? SURPRISE_WHEN_WILD : 1) + 2 * stake;
  const gap = expected + Math.max(-most, Math.min(most, found - expected));
  return { target: gap / POINTS_A_UNIT, weight: GAP_WEIGHTS.play / (1 + stake / 14) };
}
