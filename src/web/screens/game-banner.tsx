import type { ComponentChildren, JSX } from 'preact';
import type { GameId } from '../../games/index.ts';
import { PlayingCard } from '../ui/playing-card.tsx';
import { partsOf } from './game-parts.ts';
import './game-banner.css';

interface GameBannerProps {
  readonly game: GameId;
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** A heading on the cloth, beside the game's picture. */
export const GameBanner = ({ game, title, children }: GameBannerProps): JSX.Element => (
  <div class="cloth game-banner">
    <div aria-hidden="true">
      {partsOf(game).picture.cards.map((card) => (
        <PlayingCard card={card} wild={card === 'JK'} />
      ))}
    </div>
    <div>
      <h2>{title}</h2>
      {children}
    </div>
  </div>
);
