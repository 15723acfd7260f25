import { RANKS } from '../../../../core/card.ts';
import type { Refusal } from '../../../../core/refusal.ts';
import type { GameView } from '../../../../games/index.ts';
import type { TenPenniesRefusalCode } from '../../../../games/ten-pennies/check.ts';
import type { SetProgress } from '../../../../games/ten-pennies/progress.ts';
import { t as cards, nameCard } from '../../../messages/cards/index.ts';
import { t } from '../../../messages/ten-pennies/index.ts';
import type { CardLook } from '../../../ui/card-fan.tsx';

export type View = GameView<'ten-pennies'>;

export const look = ({ wildRanks }: { readonly wildRanks: readonly string[] }): CardLook => ({
  isWild: (card) => wildRanks.some((rank) => rank === (card === 'JK' ? card : card[0])),
  name: (card) => nameCard(card),
});

export const nameRanks = (rank: number): string => cards.ranksPlural[rank];

export const nameContract = (contract: readonly number[]): string =>
  t.and([...new Set(contract)].map((size) => t.setsOf(contract.filter((other) => other === size).length, size)));

export const describeSet = (set: number, owner: string, faces: readonly string[]): string =>
  t.set(set + 1, owner, faces.map((face) => nameCard(face)).join(', '));

export const describeProgress = (progress: readonly SetProgress[]): string =>
  t.progress(t.and(progress.map(({ cards, size }) => t.outOf(cards.length, size))));

export function describePile({ discards }: View): string {
  const top = discards.at(-1);
  return top ? t.pile(nameCard(top)) : t.emptyPile;
}

export function explainRefusal({ code, details }: Refusal, view: View): string | undefined {
  if (!Object.hasOwn(t.refusals, code)) return undefined;
  const name = (key: string): string => (details[key] ? nameCard(details[key] as string) : '');
  if (code === 'answer-offer' && view.rules.freeDiscard && view.seat === view.turn) return t.takeOrDraw(name('card'));
  return t.refusals[code as TenPenniesRefusalCode]({
    card: name('card'),
    other: name('other'),
    ranks: nameRanks((RANKS as readonly unknown[]).indexOf(details.rank)),
    round: view.round,
    limit: view.wildLimit,
    contract: nameContract(view.contract),
  });
}
