// The two ways to enter a hand: tapping its cards, or typing its points and count.

import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parseRank, type RankName } from '../../../../core/card.ts';
import type { TypedHand } from '../../../../pad/games/ten-pennies/scoring.ts';
import { PAD_LIMITS } from '../../../../pad/pad-game.ts';
import { t } from '../../../messages/pad/index.ts';
import { nameRank, RankCard } from '../../../screens/learn/card-pictures.tsx';
import { Button } from '../../../ui/button.tsx';
import { typedKey } from '../../../ui/typed-key.ts';
import { FIGURES, type Figure, readFigure } from './typed-hand.ts';

const KEYPAD: readonly RankName[] = ['3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A', '2', 'JK'];
/** Typing "10" gives one ten: the 1 is ignored, and the 0 stands for it. */
const KEYS: Record<string, RankName> = { '0': 'T', '*': 'JK', w: 'JK' };

interface EntryProps<Hand> {
  readonly hand: Hand;
  readonly onChange: (hand: Hand) => void;
}

/** `hint` is shown until there are cards. */
export function CardKeys({
  hand,
  hint,
  onChange,
}: EntryProps<readonly RankName[]> & { readonly hint: string }): JSX.Element {
  const add = (rank: RankName): unknown => hand.length < PAD_LIMITS.cards && onChange([...hand, rank]);
  const dropLast = (): unknown => hand.length > 0 && onChange(hand.slice(0, -1));

  useLayoutEffect(() => {
    const type = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const rank = KEYS[typedKey(event)] ?? parseRank(typedKey(event));
      if (rank) add(rank);
      else if (event.key === 'Backspace') dropLast();
    };
    addEventListener('keydown', type);
    return () => removeEventListener('keydown', type);
  });

  return (
    <>
      <div class="cloth pad-tray" ref={(tray) => tray?.scrollTo(tray.scrollWidth, 0)}>
        {hand.length === 0 && <span>{hint}</span>}
        {hand.map((rank, place) => (
          <button
            type="button"
            aria-label={t.removeCard(nameRank(rank))}
            onClick={() => onChange(hand.filter((_, other) => other !== place))}
          >
            <RankCard rank={rank} />
          </button>
        ))}
      </div>
      <div class="pad-keys">
        {KEYPAD.map((rank) => (
          <Button label={nameRank(rank)} onClick={() => add(rank)}>
            <RankCard rank={rank} />
          </Button>
        ))}
        <Button icon="undo" label={t.removeLast} onClick={dropLast} />
      </div>
    </>
  );
}

interface FigureBoxesProps extends EntryProps<TypedHand> {
  /** The box that was refused, if any. */
  readonly refused: Figure | undefined;
  /** For Enter in the last box. */
  readonly onDone: () => void;
}

/** Text boxes, since a browser's number box silently drops what it cannot read, and takes no sums. */
export function FigureBoxes({ hand, refused, onChange, onDone }: FigureBoxesProps): JSX.Element {
  function press(event: TargetedKeyboardEvent<HTMLInputElement>, figure: Figure): void {
    const count = readFigure(hand, figure);
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by && count !== null) onChange({ ...hand, [figure]: `${Math.max(0, count + by)}` });
    else if (event.key !== 'Enter' || event.repeat) return;
    else if (figure === 'cards') onDone();
    else event.currentTarget.closest('.pad-typed')?.querySelector<HTMLElement>('[name=cards]')?.focus();
    event.preventDefault();
  }

  return (
    <div class="pad-typed">
      {FIGURES.map((figure) => (
        <label class="field" key={figure}>
          <span>{figure === 'points' ? t.columns.points : t.columns.cardsLeft}</span>
          <input
            name={figure}
            role="spinbutton"
            aria-valuenow={readFigure(hand, figure) ?? undefined}
            aria-invalid={refused === figure}
            // A phone's keys for telephone numbers have a plus sign.
            inputMode={figure === 'points' ? 'tel' : 'numeric'}
            enterKeyHint="next"
            autocomplete="off"
            placeholder="0"
            value={hand[figure]}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => onChange({ ...hand, [figure]: currentTarget.value })}
            onKeyDown={(event) => press(event, figure)}
          />
        </label>
      ))}
    </div>
  );
}
