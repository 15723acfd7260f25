import type { ComponentChildren } from 'preact';
import type { TableLink } from '../data/table-link.ts';

export interface TableScreenProps {
  /** To a table that has started. */
  readonly link: TableLink;
  /** Buttons for the top bar: the menu, chat. */
  readonly tools?: ComponentChildren;
  /** A strip that covers no cards: a lesson, a lost connection, an absent player. */
  readonly notice?: ComponentChildren;
  /** Shown beside the game while it goes on: the chat. */
  readonly panel?: ComponentChildren;
  /** Shown in each round's summary and at the end: the deal check. */
  readonly footnote?: ComponentChildren;
  /** What the button that leaves a round's summary says, where no round follows. */
  readonly nextLabel?: string;
  /** Shown first at the end of the game: how someone else did with these cards. */
  readonly endNote?: ComponentChildren;
  /** Buttons for the end of the game: rematch, replay, review, home. */
  readonly endActions?: ComponentChildren;
}
