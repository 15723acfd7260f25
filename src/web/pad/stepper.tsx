import type { JSX } from 'preact';
import { t } from '../messages/house-rules/index.ts';
import { Avatar } from '../widgets/avatar.tsx';
import { Button } from '../widgets/button.tsx';

export interface StepperProps {
  readonly seat: number;
  readonly name: string;
  readonly count: number;
  readonly min?: number;
  readonly max?: number;
  readonly onStep: (by: 1 | -1) => void;
}

/** One player's count of something, between a minus and a plus. */
export function Stepper({
  seat,
  name,
  count,
  min = 0,
  max = Number.POSITIVE_INFINITY,
  onStep,
}: StepperProps): JSX.Element {
  return (
    <div class="pad-stepper">
      <Avatar seat={seat} name={name} />
      <span>{name}</span>
      <Button
        icon="minus"
        label={t.less(name)}
        aria-disabled={count <= min}
        onClick={() => count > min && onStep(-1)}
      />
      <output aria-label={name}>{count}</output>
      <Button icon="plus" label={t.more(name)} aria-disabled={count >= max} onClick={() => count < max && onStep(1)} />
    </div>
  );
}
