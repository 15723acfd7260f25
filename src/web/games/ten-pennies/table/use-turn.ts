// One's own turn: picking cards, staging and laying sets, laying off and discarding.
import { useMemo, useState } from 'preact/hooks';
import { type Card, parseCard } from '../../../../core/card.ts';
import type { Refusal } from '../../../../core/refusal.ts';
import { parseView } from '../../../../core/view.ts';
import type { TenPenniesSight } from '../../../../games/ten-pennies/board.ts';
import { checkSet } from '../../../../games/ten-pennies/check.ts';
import { tenPennies } from '../../../../games/ten-pennies/index.ts';
import { discard, layoff, meld, swap, type TenPenniesMove } from '../../../../games/ten-pennies/move.ts';
import { fits, wildsFreedBy } from '../../../../games/ten-pennies/set.ts';
import { isWild } from '../../../../games/ten-pennies/terms.ts';
import { t as table } from '../../../messages/table/index.ts';
import { t } from '../../../messages/ten-pennies/index.ts';
import type { HeldCard } from '../../../table/hand/hand-order.ts';
import type { PlayerContext } from '../../../table/table-ui.ts';
import { facesOf, type Group, groupsIn, pick, stage, suggestSets, whyNeverASet, without } from './staging.ts';
import { explainRefusal, type View } from './words.ts';

/** Why the player is asked to confirm a discard. */
export type DiscardWarning = 'staged' | 'wild' | 'fits';

interface TurnDraft {
  readonly picked: Group;
  readonly staged: readonly Group[];
  readonly warned?: { readonly card: HeldCard; readonly why: DiscardWarning };
  /** The set on which the picked cards could be laid off or swapped, while the player is asked which. */
  readonly choosing?: number;
}

export interface Swap {
  readonly card: HeldCard;
  readonly wild: Card;
}

export interface Turn extends TurnDraft {
  readonly sight: TenPenniesSight;
  /** Whether cards may be played now. */
  readonly mine: boolean;
  /** Sets that one tap would stage. */
  readonly suggested: readonly Group[] | null;
  /** The sets on the table that this seat could lay a card off on, counted from 0. */
  setsFitting(card: HeldCard): number[];
  pick(card: HeldCard): void;
  stage(cards: Group, onto?: number): void;
  restage(staged: readonly Group[]): void;
  takeBack(card: HeldCard): void;
  layDown(): unknown;
  /** A swap for each face of wild that one of these cards could free from a set. */
  swapsOn(cards: Group, set: number): Swap[];
  /** Lays cards off, or first asks if they could be swapped instead. */
  playOn(cards: Group, set: number): unknown;
  stopChoosing(): void;
  layOff(cards: Group, set: number): unknown;
  swap(swap: Swap, set: number): unknown;
  discard(cards: Group, sure?: boolean): unknown;
  prepare(move: string): void;
}

const BLANK: TurnDraft = { picked: [], staged: [] };

const nonEmpty = (groups: readonly Group[]): Group[] => groups.filter((group) => group.length > 0);

export function useTurn(player: PlayerContext<View>): Turn {
  const { view, hand, snapshot, explain } = player;
  // Who may play what does not depend on how the table got here, and a long round has hundreds of moves to read.
  const sight = useMemo(() => parseView(tenPennies, { ...view, moves: [], lastRound: null }), [view]);
  const { terms, sets } = sight.board;
  const down = sight.board.down[sight.seat] === true;
  const mine = player.asked && view.phase === 'play';

  // A draft lasts for one decision, and is seen only by the seat that made it.
  const owner = `${view.seat} ${snapshot.prompt}`;
  const [saved, save] = useState({ owner, draft: BLANK });
  const draft = saved.owner === owner ? saved.draft : BLANK;
  const { picked, staged } = draft;
  const restage = (groups: readonly Group[]): void => save({ owner, draft: { picked: [], staged: nonEmpty(groups) } });

  const refuse = (refusal: Refusal, cards: Group): void => {
    const about = cards.find(({ face }) => face === refusal.details.card) ?? cards[0];
    explain(explainRefusal(refusal, view) as string, about);
  };

  /** Says why not, if cards cannot be played now. */
  function ready(cards: Group): boolean {
    if (mine) return true;
    const refused = player.asked && tenPennies.check(sight, discard(0));
    if (refused) refuse(refused, cards.slice(0, 1));
    else if (player.playing) explain(table.notYourTurn, cards[0]);
    return false;
  }

  function chosen(cards: Group): boolean {
    if (!ready(cards)) return false;
    if (cards.length === 0) explain(t.pickFirst);
    return cards.length > 0;
  }

  function play(moves: readonly TenPenniesMove[], cards: Group): unknown {
    const refused = moves.map((move) => tenPennies.check(sight, move)).find(Boolean);
    return refused ? refuse(refused, cards) : player.play(moves.map(tenPennies.makeMove), cards);
  }

  const setsFitting = ({ face }: HeldCard): number[] =>
    down ? sets.flatMap((set, place) => (fits(set, parseCard(face), terms) ? [place] : [])) : [];

  function swapsOn(cards: Group, set: number): Swap[] {
    if (!down || !view.rules.swapWilds) return [];
    const freedBy = ({ face }: HeldCard): Card[] => wildsFreedBy(sets[set], parseCard(face), terms);
    const card = cards.find((each) => freedBy(each).length > 0);
    return card ? freedBy(card).map((wild) => ({ card, wild })) : [];
  }

  const layOff = (cards: Group, set: number): unknown =>
    play(
      facesOf(cards).map((card) => layoff(set, card)),
      cards,
    );

  function warningFor(card: HeldCard): DiscardWarning | null {
    if (hand.length === 1) return null;
    if (staged.length > 0) return 'staged';
    if (isWild(parseCard(card.face), terms)) return 'wild';
    return setsFitting(card).length > 0 ? 'fits' : null;
  }

  const stagedWithout = (cards: Group): Group[] => staged.map((group) => without(group, cards));

  const suggested = useMemo(
    () => (mine ? suggestSets(hand, down, terms) : null),
    [mine, sight, hand.map(({ id }) => id).join()],
  );

  return {
    ...draft,
    sight,
    mine,
    suggested,
    setsFitting,
    pick: (card) => ready([card]) && save({ owner, draft: { staged, picked: pick(picked, card, terms) } }),
    stage(cards, onto) {
      if (!chosen(cards)) return;
      const groups = stagedWithout(cards);
      const joined = [...(groups[onto ?? -1] ?? []), ...cards];
      const refused = whyNeverASet(joined, terms);
      if (refused) refuse(refused, cards);
      else if (onto === undefined) restage(stage(nonEmpty(groups), cards, terms));
      else restage(groups.with(onto, joined));
    },
    restage,
    takeBack: (card) => ready([card]) && restage(stagedWithout([card])),
    layDown: () =>
      play([meld(staged.map(facesOf))], staged.find((group) => checkSet(facesOf(group), terms)) ?? staged.flat()),
    swapsOn,
    playOn(cards, set) {
      if (!chosen(cards)) return;
      if (swapsOn(cards, set).length === 0) return layOff(cards, set);
      const others = nonEmpty(stagedWithout(cards));
      return save({ owner, draft: { picked: cards, staged: others, choosing: set } });
    },
    stopChoosing: () => save({ owner, draft: { picked, staged } }),
    layOff,
    swap: ({ card, wild }, set) => play([swap(set, parseCard(card.face), wild)], [card]),
    discard(cards, sure) {
      if (!chosen(cards)) return;
      const [card] = cards;
      if (cards.length > 1) return explain(t.onlyOne, card);
      const why = sure ? null : warningFor(card);
      // Usually the card is picked already, and saving that again would draw the table twice.
      if (why || draft.warned || picked.length !== 1 || picked[0].id !== card.id) {
        save({
          owner,
          draft: { picked: without(cards, staged.flat()), staged, ...(why && { warned: { card, why } }) },
        });
      }
      return why ?? play([discard(parseCard(card.face))], cards);
    },
    prepare(text) {
      const move = tenPennies.parseMove(text);
      if (move.kind === 'meld') restage(groupsIn(hand, move.sets));
      else if ('card' in move) save({ owner, draft: { staged: [], picked: groupsIn(hand, [[move.card]])[0] } });
    },
  };
}
