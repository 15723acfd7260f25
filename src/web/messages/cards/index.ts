import { JOKER, parseCard, rankOf, suitOf } from '../../../core/card.ts';
import { catalogue } from '../i18n.ts';
import en from './en.ts';

export const t = catalogue(en, {
  es: () => import('./es.ts'),
  so: () => import('./so.ts'),
  kk: () => import('./kk.ts'),
});

export const nameSuit = (suit: number, spanish = false): string => (spanish ? t.spanishSuits : t.suits)[suit];

export const nameRank = (face: string, spanish = false): string =>
  (spanish && t.spanishRanks[face[0]]) || t.ranks[rankOf(parseCard(face))];

/** "7 of hearts" for `7H`, or "7 of cups" in the Spanish deck. */
export function nameCard(face: string, spanish = false): string {
  const card = parseCard(face);
  const rank = nameRank(face, spanish);
  return card === JOKER ? rank : t.card(rank, nameSuit(suitOf(card), spanish));
}
