import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { makeCard } from '../../../../core/card.ts';
import { checkSet } from '../../../../games/ten-pennies/check.ts';
import { contractProgress } from '../../../../games/ten-pennies/progress.ts';
import { t } from '../../../messages/ten-pennies/index.ts';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/icon.tsx';
import { PlayingCard } from '../../../ui/playing-card.tsx';
import { facesOf } from './staging.ts';
import type { Turn } from './use-turn.ts';
import { describeProgress, look, nameContract, type View } from './words.ts';
import './tray.css';

interface Props {
  readonly turn: Turn;
  readonly view: View;
  /** Opens the standing orders, if any can be given. */
  readonly onOrders?: () => void;
}

/** The contract as empty places, filled with the cards of the hand that come nearest to it. */
function Progress({ turn, view, onOrders }: Props): JSX.Element {
  const { isWild } = look(view);
  const progress = useMemo(() => contractProgress(turn.sight.hand, turn.sight.board.terms), [turn.sight]);
  const met = progress.every(({ cards, size }) => cards.length === size);
  const places = progress.reduce((sum, { size }) => sum + size, 0);
  function tap(): void {
    if (turn.suggested && turn.picked.length < 2) turn.restage(turn.suggested);
    else if (onOrders && turn.picked.length === 0) onOrders();
    else turn.stage(turn.picked);
  }
  return (
    <button
      type="button"
      class={classes('tray progress', met && 'met')}
      style={{ '--cards': places }}
      tabIndex={-1}
      aria-label={describeProgress(progress)}
      title={nameContract(view.contract)}
      data-drop="tray"
      data-spot="tray"
      onClick={tap}
    >
      <span class="tray-label">{met ? <Icon name="check" /> : t.yourGoal}</span>
      {progress.map(({ cards, size }) => (
        <span class="tray-set">
          {Array.from({ length: size }, (_, place) => {
            const card = place < cards.length ? makeCard(cards[place]) : null;
            return card ? <PlayingCard card={card} wild={isWild(card)} bold /> : <span class="gap" />;
          })}
        </span>
      ))}
    </button>
  );
}

/** Where sets wait, seen only by their owner, until they are laid down. */
export function Tray({ turn, view, onOrders }: Props): JSX.Element | null {
  const { staged, picked, sight } = turn;
  const { isWild, name } = look(view);
  if (staged.length === 0) {
    if (!view.down[sight.seat]) return <Progress turn={turn} view={view} onOrders={onOrders} />;
    return (
      turn.suggested && (
        <div class="tray spare" data-drop="tray">
          <span class="tray-label">{t.newSet}</span>
        </div>
      )
    );
  }
  return (
    <section
      class="tray staged"
      style={{ '--cards': staged.flat().length }}
      aria-label={t.staged}
      data-drop="tray"
      data-spot="tray"
    >
      {staged.map((group, place) => (
        <div
          class={classes('tray-set', checkSet(facesOf(group), sight.board.terms) === null && 'whole')}
          data-drop={`tray-${place}`}
        >
          {group.map((card) => (
            <button
              key={card.id}
              type="button"
              aria-label={picked.length > 0 ? t.addBeside(name(card.face)) : t.takeBackCard(name(card.face))}
              data-card={card.face}
              data-drag={card.id}
              data-spot={`${card.id} picked-${card.face}`}
              onClick={() => (picked.length > 0 ? turn.stage(picked, place) : turn.takeBack(card))}
            >
              <PlayingCard card={card.face} wild={isWild(card.face)} bold />
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}
