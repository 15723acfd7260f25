import type { JSX } from 'preact';
import { Icon } from './icon.tsx';
import { pure } from './pure.ts';
import './avatar.css';

export const seatColour = (seat: number): string => `var(--seat-${seat % 8})`;

export interface AvatarProps {
  readonly seat: number;
  readonly name: string;
  readonly bot?: boolean;
}

/** A disc in the seat's colour, sized by the font. Decoration: put the name beside it. */
export const Avatar = pure(({ seat, name, bot }: AvatarProps): JSX.Element => {
  return (
    <span class="avatar" style={{ background: seatColour(seat) }} aria-hidden="true">
      {bot ? <Icon name="bot" /> : [...name][0]?.toLocaleUpperCase()}
    </span>
  );
});
