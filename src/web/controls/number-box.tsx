import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './controls.css';

export interface NumberBoxProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A whole number. It can be emptied while typing, and settles on the nearest allowed value when left. */
export function NumberBox({ label, value, min, max, onChange }: NumberBoxProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      class="number-box"
      type="number"
      inputMode="numeric"
      aria-label={label}
      min={min}
      max={max}
      value={typed ?? value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={({ currentTarget: box }) => {
        setTyped(box.value);
        if (box.value !== '' && box.validity.valid) onChange(box.valueAsNumber);
      }}
      onBlur={() => {
        const nearest = typed ? Math.min(max, Math.max(min, Math.round(Number(typed)))) : value;
        if (nearest !== value) onChange(nearest);
        setTyped(null);
      }}
    />
  );
}
