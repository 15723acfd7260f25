import { type Card, cardOf, RANKS, type RankName, SUITS, suitOf } from '../../core/card.ts';
import type { SixesRules } from './house-rules.ts';
import { type Masks, noCards } from './masks.ts';

/** The columns' ranks and opening card under the chosen house rules. */
export interface Layout {
  /** A column's ranks, lowest first. */
  readonly ranks: readonly number[];
  readonly opener: number;
  /** The card that starts a round. */
  readonly lead: Card;
  /** By rank: the bits of the ranks directly above and below it. */
  readonly neighbours: readonly number[];
  readonly pack: readonly Card[];
}

const COLUMNS = { 40: 'A234567JQK', 48: 'A23456789JQK', 52: 'A23456789TJQK' };
const rankNamed = (name: string): number => RANKS.indexOf(name as RankName);

function makeLayout(rules: SixesRules): Layout {
  const ranks = [...COLUMNS[rules.deck]].map(rankNamed);
  const bitAt = (place: number): number => (place in ranks ? 1 << ranks[place] : 0);
  const opener = rankNamed(rules.opener);
  return {
    ranks,
    opener,
    lead: cardOf(opener, SUITS.indexOf(rules.leadSuit)),
    neighbours: RANKS.map((_, rank) => {
      const place = ranks.indexOf(rank);
      return place < 0 ? 0 : bitAt(place - 1) | bitAt(place + 1);
    }),
    pack: ranks.flatMap((rank) => SUITS.map((_, suit) => cardOf(rank, suit))),
  };
}

const layouts: Record<string, Layout> = {};

export function layoutOf(rules: SixesRules): Layout {
  const key = rules.deck + rules.opener + rules.leadSuit;
  layouts[key] ??= makeLayout(rules);
  return layouts[key];
}

/** Whether the round's first card is on the table. */
export const isLed = (played: Readonly<Masks>, { lead }: Layout): boolean => played[suitOf(lead)] !== 0;

/** The cards that could go on the table next, whoever holds them. */
export function playableOn(played: Readonly<Masks>, layout: Layout): Masks {
  const playable = noCards();
  if (!isLed(played, layout)) playable[suitOf(layout.lead)] = 1 << layout.opener;
  else for (let suit = 0; suit < 4; suit++) playable[suit] = playableIn(played[suit], layout);
  return playable;
}

/** The ranks that extend one column, or open it. */
export function playableIn(column: number, { opener, neighbours }: Layout): number {
  if (column === 0) return 1 << opener;
  return (neighbours[31 - Math.clz32(column)] | neighbours[31 - Math.clz32(column & -column)]) & ~column;
}
