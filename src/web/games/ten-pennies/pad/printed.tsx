import type { JSX } from 'preact';
import type { TenPenniesLedger } from '../../../../games/ten-pennies/ledger.ts';
import { termsOf, wildRanks } from '../../../../games/ten-pennies/terms.ts';
import { buysMadeBy } from '../../../../pad/games/ten-pennies/scoring.ts';
import { t } from '../../../messages/pad/index.ts';
import { differences } from '../../../screens/house-rules/chosen-rules.ts';
import { describeRules } from '../../../screens/house-rules/describe.ts';
import type { PadProps } from '../../../screens/pad/game-pad.ts';
import { PrintedSheet } from '../../../screens/pad/printed-sheet.tsx';
import { signed } from '../../../screens/pad/words.ts';
import { range } from '../../../ui/controls/choices.tsx';
import { fewestPayments } from './payments.ts';

const MOST_BOXES = 20;

export function Printed({ pad }: PadProps<TenPenniesLedger>): JSX.Element {
  const { saved, names, sheet } = pad;
  const { rules, pennies, rounds } = sheet.ledger;
  const boxes = rules.buys !== null && rules.buys <= MOST_BOXES ? range(1, rules.buys) : null;
  // The contracts and wilds have columns, and the decks are in the heading.
  const { contracts, wildLimits, decks, ...unusual } = differences(saved.game, names.length, rules);
  const payments = sheet.over ? fewestPayments(pennies) : [];

  function wildsIn(round: number): string {
    const terms = termsOf(rules, round);
    return `${wildRanks(terms).join(' ').replace('JK', '★')} (≤${terms.wildLimit})`;
  }

  return (
    <PrintedSheet
      pad={pad}
      rounds={range(1, rules.contracts.length)}
      columns={[
        { heading: t.contract, cell: (round) => termsOf(rules, round).contract.join(' + ') },
        { heading: t.wild, cell: wildsIn },
      ]}
      figures={({ outcome }) => outcome?.scored}
      settlement={payments
        .map(({ from, to, amount }) => `${t.pays(names[from], names[to])}: ${t.pennies(amount)}.`)
        .join(' ')}
      notes={[t.printedKey, ...describeRules(saved.game, { ...unusual, points: rules.points })]}
    >
      <tr>
        <th colSpan={3}>{t.columns.buys}</th>
        {names.map((_, seat) => {
          const made = buysMadeBy(sheet, seat);
          return <td>{boxes ? boxes.map((box) => <i class={box <= made ? 'used' : undefined} />) : made || ''}</td>;
        })}
      </tr>
      <tr>
        <th colSpan={3}>{t.penniesRow}</th>
        {pennies.map((count) => (
          <td>{rounds > 0 && signed(count)}</td>
        ))}
      </tr>
    </PrintedSheet>
  );
}
