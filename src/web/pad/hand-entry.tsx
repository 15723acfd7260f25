// The two ways to enter a hand: tapping its cards, or typing its points and count.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parseRank, type RankName } from '../../core/card.ts';
import type { Leftover } from '../../games/ten-pennies/ledger.ts';
import { NumberBox } from '../controls/number-box.tsx';
import { nameRank, RankCard } from '../learn/card-pictures.tsx';
import { t } from '../messages/pad/index.ts';
import { Button } from '../widgets/button.tsx';
import { PAD_LIMITS } from './model/pad-game.ts';

const KEYPAD: readonly RankName[] = ['3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A', '2', 'JK'];
/** The 1 of a typed "10" means nothing, so its 0 can be the ten. */
const KEYS: Record<string, RankName> = { '0': 'T', '*': 'JK', w: 'JK' };

interface EntryProps<Hand> {
  readonly hand: Hand;
  readonly onChange: (hand: Hand) => void;
}

export function TappedHand({ hand, onChange }: EntryProps<readonly RankName[]>): JSX.Element {
  const add = (rank: RankName): unknown => hand.length < PAD_LIMITS.cards && onChange([...hand, rank]);
  const dropLast = (): void => onChange(hand.slice(0, -1));

  useLayoutEffect(() => {
    const type = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const rank = KEYS[event.key.toLowerCase()] ?? parseRank(event.key);
      if (rank) add(rank);
      else if (event.key === 'Backspace') dropLast();
    };
    addEventListener('keydown', type);
    return () => removeEventListener('keydown', type);
  });

  return (
    <>
      <div class="cloth pad-tray" ref={(tray) => tray?.scrollTo(tray.scrollWidth, 0)}>
        {hand.length === 0 && <span>{t.tapCards}</span>}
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

export function TypedHand({ hand, onChange }: EntryProps<Leftover>): JSX.Element {
  return (
    <div class="pad-typed">
      {(['points', 'cards'] as const).map((field) => {
        const label = field === 'points' ? t.columns.points : t.columns.cardsLeft;
        return (
          <div class="field" key={field}>
            <span aria-hidden="true">{label}</span>
            <NumberBox
              label={label}
              value={hand[field]}
              min={0}
              max={PAD_LIMITS[field]}
              onChange={(count) => onChange({ ...hand, [field]: count })}
            />
          </div>
        );
      })}
    </div>
  );
}
