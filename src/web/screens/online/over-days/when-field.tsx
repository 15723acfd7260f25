import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../messages/over-days/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Choices } from '../../../ui/controls/choices.tsx';
import type { ChosenRules } from '../../house-rules/chosen-rules.ts';
import { describeLength, explainLength, type PlannedTable, shortGameFor } from './length.ts';

export function WhenField(props: {
  readonly value?: boolean;
  readonly onChange: (overDays: boolean) => void;
}): JSX.Element {
  const { value = false, onChange } = props;
  return (
    <Choices
      legend={t.when}
      options={[false, true]}
      value={value}
      show={(overDays) => (overDays ? t.overDays : t.together)}
      onChange={onChange}
      help={value ? t.how : undefined}
    />
  );
}

interface LengthNoteProps {
  readonly table: PlannedTable;
  readonly onShorten: (rules: ChosenRules) => void;
}

/** Over days: how long the game will take, and the offer of a shorter one. */
export function LengthNote({ table, onShorten }: LengthNoteProps): JSX.Element | null {
  const estimate = useRef<HTMLParagraphElement>(null);
  const words = table.overDays && explainLength(table);
  if (!words) return null;
  const short = shortGameFor(table);
  function shorten(rules: ChosenRules): void {
    onShorten(rules);
    // The button is about to go.
    estimate.current?.focus();
  }
  return (
    <div class="note stack">
      {short && (
        <Button size="small" icon="clock" onClick={() => shorten(short)}>
          {t.shortGame(describeLength({ ...table, rules: short }))}
        </Button>
      )}
      <p class="small" role="status" tabIndex={-1} ref={estimate}>
        {words}
      </p>
    </div>
  );
}
