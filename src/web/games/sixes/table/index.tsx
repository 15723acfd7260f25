import { makeCard } from '../../../../core/card.ts';
import type { GameView } from '../../../../games/index.ts';
import { layoutOf } from '../../../../games/sixes/layout.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { t } from '../../../messages/sixes/index.ts';
import { SUIT_ORDER } from '../../../table/hand/hand-order.ts';
import type { TableUi } from '../../../table/table-ui.ts';
import { Coins } from '../../../ui/coin.tsx';
import { Columns } from './columns.tsx';
import { feedback } from './feedback.ts';
import { look } from './look.ts';
import { actionIn, summarise } from './moves.ts';
import { explainScore, whyOver } from './score-breakdown.ts';
import { needsHand, useControls } from './use-controls.tsx';
import { describeColumn, explainRefusal } from './words.ts';

export const sixesTableUi: TableUi<GameView<'sixes'>> = {
  coin: 'chip',
  usualSort: 'suit',
  lowestWins: false,
  firstScore: ({ rules }) => rules.chips,
  coins: (count) => t.chips(count),
  score: (count) => t.chips(count),
  refusal: explainRefusal,
  look,
  heading: ({ round, rules, played }) => ({
    round: t.round(shell.games.sixes, round, rules.maxRounds),
    terms: played.length === 0 ? t.leads(look().name(makeCard(layoutOf(rules).lead))) : t.terms(rules.opener),
  }),
  turn: ({ toMove }) => toMove,
  facts({ scores }, seat) {
    const words = t.chips(scores[seat]);
    return { shown: <Coins kind="chip" count={scores[seat]} label={words} />, words };
  },
  needsHand,
  summarise,
  actionIn,
  feedback,
  read: (view) => SUIT_ORDER.map((suit) => describeColumn(view, suit)),
  explainScore,
  whyOver,
  keys: ({ rules }) => ({ Enter: t.enterKey, ...(rules.mayPass && { P: t.payToPass }) }),
  Centre: Columns,
  useControls,
};
