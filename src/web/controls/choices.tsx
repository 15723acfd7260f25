import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { classes } from '../widgets/classes.ts';
import './controls.css';

export interface ChoicesProps<Value> {
  readonly legend: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly show: (option: Value) => ComponentChildren;
  readonly onChange: (value: Value) => void;
  /** A line about the current choice. */
  readonly help?: string;
}

/** One of a few, as a row of pills. */
export function Choices<Value>({ legend, options, value, show, onChange, help }: ChoicesProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset aria-describedby={help && `${name}-help`}>
      <legend>{legend}</legend>
      <div
        class={classes(
          'choices',
          options.every((option) => typeof option === 'number') ? 'choices-counts' : 'choices-words',
        )}
      >
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {show(option)}
          </label>
        ))}
      </div>
      {help && (
        <p id={`${name}-help`} class="choices-help small muted">
          {help}
        </p>
      )}
    </fieldset>
  );
}

export const range = (min: number, max: number): number[] => Array.from({ length: max - min + 1 }, (_, i) => min + i);
