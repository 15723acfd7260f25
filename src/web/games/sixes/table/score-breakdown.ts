import type { RoundView } from '../../../../core/board.ts';
import { seatsWith } from '../../../../core/game.ts';
import type { GameView } from '../../../../games/index.ts';
import { t } from '../../../messages/sixes/index.ts';
import { t as table } from '../../../messages/table/index.ts';
import type { ShownRound } from '../../../table/shown-round.ts';
import type { ScoreBreakdown } from '../../../table/table-ui.ts';

type View = GameView<'sixes'>;

/** What a seat paid, and for what: the cards beside it cost nothing, unless a house rule says so. */
export function explainScore(
  { view: { rules, scores }, events }: ShownRound<View>,
  { hands, out, scored, paid }: RoundView,
  seat: number,
): ScoreBreakdown {
  const passes = events.filter((event) => event.type === 'passed' && event.seat === seat).length;
  const cards = rules.payForCardsLeft ? hands[seat].length : 0;
  const anted = events.some((event) => event.type === 'paid' && event.reason === 'ante' && event.seat === seat);
  const causes = [anted && t.ante, passes > 0 && t.passes(passes), cards > 0 && table.cards(cards)].filter(
    (cause) => cause !== false,
  );
  const lines = [
    seat === out && t.tookPot(t.chips(scored[seat])),
    causes.length > 0 ? t.paidFor(t.chips(paid[seat]), causes) : seat !== out && t.neverPassed,
    causes.length > 0 && scores[seat] === scored[seat] && t.ranOut,
  ];
  return { change: scored[seat] - paid[seat], lines: lines.filter((line) => line !== false) };
}

export function whyOver({ scores, round, lastRound, moves }: View, names: readonly string[]): string {
  // An ante can leave others with no chips too, so the last move says whose pass it was.
  if (lastRound?.round !== round) return t.lastChipPassed([names[Number.parseInt(moves.at(-1) as string, 10)]]);
  const broke = seatsWith(scores, 0).map((seat) => names[seat]);
  return broke.length > 0 ? t.outOfChips(broke) : t.lastRoundPlayed(round);
}
