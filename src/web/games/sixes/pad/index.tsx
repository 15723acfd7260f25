import type { SixesLedger } from '../../../../games/sixes/ledger.ts';
import { type OutEntry, scoring } from '../../../../pad/games/sixes/scoring.ts';
import { t } from '../../../messages/pad/index.ts';
import { differences } from '../../../screens/house-rules/chosen-rules.ts';
import { describeRules } from '../../../screens/house-rules/describe.ts';
import type { GamePad } from '../../../screens/pad/game-pad.ts';
import { PrintedSheet } from '../../../screens/pad/printed-sheet.tsx';
import { signed } from '../../../screens/pad/words.ts';
import { range } from '../../../ui/controls/choices.tsx';
import { CardsLeftDialog } from './cards-left-dialog.tsx';
import { CorrectionFields } from './correction-fields.tsx';
import { Round } from './round.tsx';
import './pad.css';

const BLANK_ROUNDS = 15;
/** More would be too small to read. Chips are running totals, so the earliest rounds can be left out. */
const MOST_PRINTED_ROUNDS = 50;

export const sixesPad: GamePad<SixesLedger, OutEntry> = {
  scoring,
  coin: 'chip',

  describeEquipment: ({ deck, chips }) => t.fetchDeck(deck, chips),
  nameEntry: (kind, name) => (kind === 'lead' ? t.acts.lead(name) : t.acts.pass(name)),
  describeWin: ({ ledger: { scores, pot }, leaders }) => [
    t.wonWithChips(scores[leaders[0]]),
    ...(pot > 0 ? [t.potUnwon(pot)] : []),
  ],
  sheetWords: () => ({ about: t.aboutChips, total: t.columns.chips }),

  Round,
  EndDialog: CardsLeftDialog,
  CorrectionFields,
  Cell({ round: { outcome, paid, totals }, seat, crown }) {
    const gain = (outcome?.scored[seat] ?? 0) - paid[seat];
    return (
      <>
        {outcome && totals[seat]}
        <small>
          {crown} {gain !== 0 && signed(gain)}
        </small>
      </>
    );
  },
  Printed({ pad }) {
    const { game, names, rules } = pad.saved;
    const { over, rounds } = pad.sheet;
    const { maxRounds } = pad.sheet.ledger.rules;
    const toFill = Math.min(Math.max(BLANK_ROUNDS, rounds.length + 4), maxRounds ?? Number.POSITIVE_INFINITY);
    const last = over ? rounds.length : toFill;
    return (
      <PrintedSheet
        pad={pad}
        rounds={range(Math.max(1, last - MOST_PRINTED_ROUNDS + 1), last)}
        figures={({ outcome, totals }) => (outcome || over ? totals : undefined)}
        notes={describeRules(game, differences(game, names.length, rules))}
      />
    );
  },
};
