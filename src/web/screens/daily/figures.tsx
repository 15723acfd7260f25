import type { JSX } from 'preact';
import './daily.css';

/** One player's result. Two go side by side in a `.daily-pair`. */
export const Figures = ({ who, score, more }: Record<'who' | 'score' | 'more', string>): JSX.Element => (
  <p class="daily-figures">
    <span>{who}</span> <strong>{score}</strong> <small>{more}</small>
  </p>
);
