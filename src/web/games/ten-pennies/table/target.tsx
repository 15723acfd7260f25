import type { ComponentChildren, CSSProperties, JSX } from 'preact';

export interface TargetProps {
  readonly class: string;
  readonly label: string;
  readonly style?: CSSProperties;
  /** Whether Tab stops at it. */
  readonly stop?: boolean;
  readonly onTap?: (tap: MouseEvent) => void;
  readonly children: ComponentChildren;
}

/** Cards on the cloth: a button at a table, and a picture on a board that is only looked at. */
export function Target({ label, stop, onTap, ...rest }: TargetProps): JSX.Element {
  if (!onTap) return <div role="img" aria-label={label} title={label} {...rest} />;
  return <button type="button" aria-label={label} title={label} tabIndex={stop ? 0 : -1} onClick={onTap} {...rest} />;
}
