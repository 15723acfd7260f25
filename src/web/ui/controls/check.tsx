import type { JSX } from 'preact';

export interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly required?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Check({ label, onChange, ...input }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...input} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
