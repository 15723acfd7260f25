import type { JSX } from 'preact';
import { makeCard } from '../../../../core/card.ts';
import { nameCard } from '../../../messages/cards/index.ts';
import { t as table } from '../../../messages/table/index.ts';
import { t } from '../../../messages/ten-pennies/index.ts';
import { MoveDialog } from '../../../table/move-dialog.tsx';
import { Button } from '../../../ui/button.tsx';
import { CardFan } from '../../../ui/card-fan.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { PlayingCard } from '../../../ui/playing-card.tsx';
import type { Group } from './staging.ts';
import type { Turn } from './use-turn.ts';
import { look, nameRanks, type View } from './words.ts';

/** The sets that would take every one of these cards. */
export const setsFittingAll = (turn: Turn, cards: Group): number[] =>
  cards.length === 0
    ? []
    : turn.setsFitting(cards[0]).filter((set) => cards.every((card) => turn.setsFitting(card).includes(set)));

function StagedActions({ turn }: { readonly turn: Turn }): JSX.Element {
  return (
    <>
      <Button aria-keyshortcuts="X" data-act="take-back" onClick={() => turn.restage([])}>
        {t.takeBack}
      </Button>
      {turn.picked.length > 0 ? (
        <Button kind="primary" aria-keyshortcuts="M" data-act="stage" onClick={() => turn.stage(turn.picked)}>
          {t.addToSets}
        </Button>
      ) : (
        <Button kind="primary" icon="check" aria-keyshortcuts="M" data-act="lay-down" data-guard onClick={turn.layDown}>
          {t.layDown}
        </Button>
      )}
    </>
  );
}

/** The buttons that suit the cards picked. The likeliest is the red one. */
export function TurnActions({ turn }: { readonly turn: Turn }): JSX.Element {
  const { picked, staged, suggested, sight } = turn;
  if (staged.length > 0) return <StagedActions turn={turn} />;
  const sets = setsFittingAll(turn, picked);
  const swappable = sets.find((set) => turn.swapsOn(picked, set).length > 0);
  const fitting = swappable ?? sets.at(0);
  const many = picked.length > 1;
  // A second card of a rank may be the start of a set or a change of mind, so both have a button.
  const last = picked.slice(-1);
  return (
    <>
      {fitting !== undefined && (
        <Button
          kind="primary"
          aria-keyshortcuts="L"
          data-act="lay-off"
          data-guard
          onClick={() => turn.playOn(picked, fitting)}
        >
          {swappable === undefined ? t.layOffOn(nameRanks(sight.board.sets[fitting].rank)) : t.layOffOrSwap}
        </Button>
      )}
      {many && (
        <Button
          kind={fitting === undefined ? 'primary' : undefined}
          aria-keyshortcuts="M"
          data-act="stage"
          onClick={() => turn.stage(picked)}
        >
          {t.makeSet}
        </Button>
      )}
      {!many && suggested && fitting === undefined && (
        <Button
          kind={picked.length === 0 ? 'primary' : undefined}
          aria-keyshortcuts="M"
          data-act="suggest"
          onClick={() => turn.restage(suggested)}
        >
          {sight.board.down[sight.seat] ? t.makeSet : t.stageContract}
        </Button>
      )}
      <Button
        kind={picked.length === 1 && fitting === undefined ? 'primary' : undefined}
        aria-keyshortcuts="D"
        aria-disabled={picked.length === 0}
        data-act="discard"
        data-guard
        onClick={() => turn.discard(last)}
      >
        {many ? t.discardCard(nameCard(last[0].face)) : t.discard}
      </Button>
    </>
  );
}

export function LayOffOrSwap({ turn, view }: { readonly turn: Turn; readonly view: View }): JSX.Element | null {
  const { picked, choosing: set, sight } = turn;
  if (set === undefined) return null;
  const swaps = turn.swapsOn(picked, set).map((swap) => {
    const words = table.moves.swap(nameCard(swap.card.face), nameCard(makeCard(swap.wild)));
    return [words, () => turn.swap(swap, set)] as const;
  });
  return (
    <MoveDialog
      title={t.layOffOrSwap}
      choices={[...swaps, [t.layOffOn(nameRanks(sight.board.sets[set].rank)), () => turn.layOff(picked, set)]]}
      onClose={turn.stopChoosing}
    >
      <CardFan cards={view.sets[set]} look={look(view)} />
    </MoveDialog>
  );
}

export function ConfirmDiscard({ turn, view }: { readonly turn: Turn; readonly view: View }): JSX.Element | null {
  if (!turn.warned) return null;
  const { card, why } = turn.warned;
  const keep = (): void => turn.restage(turn.staged);
  return (
    <Dialog
      title={t.reallyDiscard(nameCard(card.face))}
      onClose={keep}
      actions={
        <>
          <Button data-act="discard-anyway" onClick={() => turn.discard([card], true)}>
            {t.discardAnyway}
          </Button>
          <Button kind="primary" autofocus data-act="keep" onClick={keep}>
            {t.keep}
          </Button>
        </>
      }
    >
      <p class="doubt">
        <PlayingCard card={card.face} wild={look(view).isWild(card.face)} />
        {t.discardWarnings[why]}
      </p>
    </Dialog>
  );
}
