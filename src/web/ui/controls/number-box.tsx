import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../messages/house-rules/index.ts';
import './controls.css';

export interface NumberBoxProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** The typed text. It is shown until the value is changed from outside. */
interface Typed {
  readonly text: string;
  readonly value: number;
  readonly refused: boolean;
}

/**
 * A whole number. Anything else leaves the number as it was before the typing, and stays in the box, marked, so that
 * its form cannot be sent. A box that is left empty shows the number again.
 */
export function NumberBox({ label, value, min, max, onChange }: NumberBoxProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const before = useRef(value);
  const [last, setTyped] = useState<Typed | null>(null);
  const typed = last?.value === value ? last : null;
  const fault = typed?.refused ? t.wholeNumber(min, max) : '';
  useLayoutEffect(() => box.current?.setCustomValidity(fault), [fault]);
  useLayoutEffect(() => setTyped(typed), [value]);

  function read({ value: text, valueAsNumber: number, validity }: HTMLInputElement): void {
    const fits = Number.isInteger(number) && number >= min && number <= max;
    // Typing a refused 500 sets 5 and then 50, so the earlier value is put back.
    const meant = fits ? number : before.current;
    setTyped({ text, value: meant, refused: !fits && (text !== '' || validity.badInput) });
    if (meant !== value) onChange(meant);
  }

  return (
    <input
      ref={box}
      class="number-box"
      type="number"
      // A phone's keypad for digits has no minus.
      inputMode={min < 0 ? undefined : 'numeric'}
      aria-label={label}
      aria-invalid={fault !== ''}
      title={fault || undefined}
      min={min}
      max={max}
      value={typed?.text ?? value}
      onFocus={({ currentTarget }) => {
        before.current = value;
        currentTarget.select();
      }}
      onInput={({ currentTarget }) => read(currentTarget)}
      onBlur={() => fault || setTyped(null)}
    />
  );
}
