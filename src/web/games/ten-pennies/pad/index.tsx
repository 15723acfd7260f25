import { eachSeat } from '../../../../core/game.ts';
import type { TenPenniesLedger } from '../../../../games/ten-pennies/ledger.ts';
import { packOf } from '../../../../games/ten-pennies/pack.ts';
import { type HandsEntry, scoring, type TypedHands } from '../../../../pad/games/ten-pennies/scoring.ts';
import { countIn } from '../../../../pad/sheet.ts';
import { t } from '../../../messages/pad/index.ts';
import { EntryCounts } from '../../../screens/pad/entry-counts.tsx';
import type { GamePad } from '../../../screens/pad/game-pad.ts';
import { signed } from '../../../screens/pad/words.ts';
import { Coins } from '../../../ui/coin.tsx';
import { HandsDialog } from './hands-dialog.tsx';
import { Printed } from './printed.tsx';
import { Round } from './round.tsx';
import { Settlement } from './settlement.tsx';
import './pad.css';

export const tenPenniesPad: GamePad<TenPenniesLedger, HandsEntry, TypedHands> = {
  scoring,
  coin: 'penny',

  dealerHelp: () => t.cutForDeal,
  describeEquipment: ({ decks, cardsDealt }) =>
    `${t.fetchDecks(decks, packOf(decks).length)} ${t.dealEach(cardsDealt)}`,
  nameEntry: (_, name) => t.acts.buy(name),
  explainRefused: (name, round) => t.buyAside(name, round),
  describeWin({ ledger, leaders }) {
    const pot = ledger.won.reduce((sum, share) => sum + share);
    return [t.wonWithPoints(ledger.scores[leaders[0]], pot)];
  },
  sheetWords: () => ({ about: t.aboutPoints, total: t.columns.total }),

  Round,
  blankEnd: (players) => ({ kind: 'hands', hands: eachSeat(players, []) }),
  EndDialog: HandsDialog,
  CorrectionFields: (props) => <EntryCounts {...props} kind="buy" legend={t.columns.buys} />,
  Cell({ round, seat, crown }) {
    const buys = countIn(round, 'buy', seat);
    return (
      <>
        {crown ?? round.outcome?.scored[seat]}
        <small>{buys > 0 && <Coins kind="penny" count={buys} label={t.buysMade(buys)} />}</small>
      </>
    );
  },
  ExtraTotals: ({ pad }) => (
    <tr class="pad-pennies">
      <th scope="row">{t.penniesRow}</th>
      {pad.sheet.ledger.pennies.map((count) => (
        <td>{signed(count)}</td>
      ))}
    </tr>
  ),
  Settlement,
  Printed,
};
