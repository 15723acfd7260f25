// What both games' rules pages are built from.
import type { ComponentChildren, JSX } from 'preact';
import { nameCard } from '../../messages/cards/index.ts';
import { t } from '../../messages/rules/index.ts';
import { classes } from '../../ui/classes.ts';
import { PlayingCard } from '../../ui/playing-card.tsx';

export interface GameRulesProps<Rules> {
  readonly players: number;
  readonly rules: Rules;
  /** Whether this table departs from the standard game in any of these. */
  readonly changed: (...rules: (keyof Rules)[]) => boolean;
}

interface Holder {
  readonly children: ComponentChildren;
}

export const Section = ({ title, children }: Holder & { readonly title: string }): JSX.Element => (
  <section class="rules-section">
    <h2>{title}</h2>
    {children}
  </section>
);

interface RuleProps extends Holder {
  /** We decided it, where the published rules could not. */
  readonly ours?: boolean;
  /** The table decided it, which outranks us. */
  readonly house?: boolean;
  /** It only explains or repeats a table, and the printed sheet has no room for it. */
  readonly aside?: boolean;
}

export function Rule({ ours, house, aside, children }: RuleProps): JSX.Element {
  if (!ours && !house) return <p>{children}</p>;
  return (
    <p class={classes('ruling', house && 'house', aside && 'rules-screen-only')}>
      <strong class="ruling-mark">{house ? t.house : t.ours}</strong> {children}
    </p>
  );
}

export const Picture = ({ caption, children }: Holder & { readonly caption?: string }): JSX.Element => (
  <figure class="rules-picture cloth">
    <div class="rules-scene">{children}</div>
    {caption && <figcaption>{caption}</figcaption>}
  </figure>
);

interface CardsProps {
  /** In notation, with spaces between. */
  readonly cards: string;
  readonly isWild?: (card: string) => boolean;
}

/** Overlapping, as in a hand. */
export const Cards = ({ cards, isWild }: CardsProps): JSX.Element => (
  <span class="rules-cards">
    {cards.split(' ').map((card) => (
      <PlayingCard card={card} label={nameCard(card)} wild={isWild?.(card)} />
    ))}
  </span>
);
