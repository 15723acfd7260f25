import { parseCard } from '../../../../core/card.ts';
import { TAKE } from '../../../../games/ten-pennies/move.ts';
import { contractProgress } from '../../../../games/ten-pennies/progress.ts';
import { termsOf } from '../../../../games/ten-pennies/terms.ts';
import { nameCard } from '../../../messages/cards/index.ts';
import { t } from '../../../messages/ten-pennies/index.ts';
import type { TableUi } from '../../../table/table-ui.ts';
import { Coin } from '../../../ui/coin.tsx';
import { Centre } from './centre.tsx';
import { Cut } from './cut.tsx';
import { feedback } from './feedback.ts';
import { actionIn, summarise } from './moves.ts';
import { isOffered, mayAnswer } from './offer.tsx';
import { explainScore } from './score-breakdown.ts';
import { useControls } from './use-controls.tsx';
import { describePile, describeProgress, describeSet, explainRefusal, look, nameContract, type View } from './words.ts';

function read(view: View, names: readonly string[]): string[] {
  const lines = [
    describePile(view),
    ...view.sets.map((cards, set) => describeSet(set, names[view.setOwners[set]], cards)),
  ];
  if (view.seat !== null && !view.down[view.seat]) {
    lines.push(describeProgress(contractProgress(view.hand.map(parseCard), termsOf(view.rules, view.round))));
  }
  return [...lines, t.stock(view.stockSize, view.restocksLeft)];
}

export const tenPenniesTableUi: TableUi<View> = {
  coin: 'penny',
  usualSort: 'rank',
  lowestWins: true,
  firstScore: () => 0,
  coins: (count) => t.pennies(count),
  score: (count) => t.points(count),
  refusal: explainRefusal,
  look,
  heading: ({ round, rules, contract, wildRanks, wildLimit }) => ({
    round: `${t.round(round, rules.contracts.length)}: ${nameContract(contract)}`,
    terms: t.wilds(wildRanks.includes('A'), wildRanks.includes('2'), wildLimit),
  }),
  turn: ({ turn, toMove }) => (toMove === null ? null : turn),
  offer: ({ phase, discards }) => phase === 'offer' && t.onOffer(nameCard(discards.at(-1) as string)),
  facts({ scores, buysLeft, down }, seat) {
    const buys = buysLeft[seat];
    return {
      shown: (
        <>
          <span>
            {scores[seat]}
            <small class="unit"> {t.pointsMark}</small>
          </span>
          {buys !== null && (
            <span class="coins">
              <Coin kind="penny" />
              {buys}
            </span>
          )}
        </>
      ),
      words: [t.points(scores[seat]), buys !== null && t.buysLeft(buys), down[seat] && t.isDown]
        .filter(Boolean)
        .join(', '),
      down: down[seat],
    };
  },
  needsHand: (snapshot) => snapshot.prompt !== null && (!isOffered(snapshot) || mayAnswer(snapshot, TAKE)),
  summarise,
  actionIn,
  feedback,
  read,
  opening: (view, names, who) => ({
    shown: <Cut view={view} names={names} />,
    words: t.cutWon(who(view.dealer as number)),
  }),
  explainScore,
  whyOver: ({ round }) => t.lastRoundPlayed(round),
  potShare: ({ won, pennies }, seat) => t.potShare(won[seat], won[seat] - pennies[seat]),
  keys: ({ rules }) =>
    Object.fromEntries(
      Object.entries({ ...t.keys, ...(rules.swapWilds && { L: t.layOffOrSwap }) }).filter(
        ([key]) => key !== 'F' || rules.freeDiscard,
      ),
    ),
  Centre,
  useControls,
};
